//! A card game's rules in words.

use turnwise_core::CardRules;
use turnwise_core::cards::shared_or_each;

use crate::say;
use crate::words::sentences;

pub fn rules_in_words(rules: &CardRules) -> String {
    let players = rules.players();
    if !do_players_differ(rules) {
        let turn = say!(cards_turns_in_words, players, cards = rules.turns()[0]);
        return sentences([turn, say!(cards_goal_in_words, reds = rules.goals()[0])]);
    }
    let own = |seat: usize| {
        say!(cards_own_in_words, player = seat + 1, cards = rules.turns()[seat], reds = rules.goals()[seat])
    };
    sentences((0..players).map(own))
}

pub fn do_players_differ(rules: &CardRules) -> bool {
    [rules.turns(), rules.goals()].iter().any(|values| shared_or_each(values).len() > 1)
}
