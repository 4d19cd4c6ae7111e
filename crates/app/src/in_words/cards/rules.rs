//! A card game's rules in words.

use turnwise_core::cards::shared_or_each;
use turnwise_core::{CardRules, Loss};

use crate::catalogue::{comma_list, sentences};
use crate::say;

pub fn rules_in_words(rules: &CardRules) -> String {
    let players = rules.players();
    let mut said = Vec::new();
    if do_players_differ(rules) {
        for (player, (&cards, &reds)) in (1usize..).zip(rules.turns().iter().zip(rules.goals())) {
            said.push(say!(cards_own_in_words, player, cards, reds));
        }
    } else {
        said.push(say!(cards_turns_in_words, players, cards = rules.turns()[0]));
        said.push(say!(cards_goal_in_words, reds = rules.goals()[0]));
    }
    match rules.loss() {
        Loss::InOneTurn => said.push(say!(cards_in_a_turn_in_words)),
        Loss::InARow => said.push(say!(cards_in_a_row_in_words)),
        _ => {}
    }
    if rules.has_own_order() {
        said.push(say!(cards_order_in_words, order = comma_list(rules.order())));
    }
    sentences(said)
}

pub fn do_players_differ(rules: &CardRules) -> bool {
    [rules.turns(), rules.goals()].iter().any(|values| shared_or_each(values).len() > 1)
}
