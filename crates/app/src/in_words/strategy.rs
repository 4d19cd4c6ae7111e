//! A strategy in words: the whole of it, as lines that unfold, and one move at a time.

use serde::{Deserialize, Serialize};
use turnwise_core::coach::{
    Argument, Branch, Reason, Strategy, StrategyReply, VariantAnswer, side_with_a_strategy,
};
use turnwise_core::sequence::{GameResult, NumberSet, Variant};
use turnwise_core::{Board, Game, Number, Player, Rules};

use super::coach::argument;
use crate::catalogue::{and_list, runs, sentences, side_name};
use crate::say;

/// More mirror images than this are counted, and not listed.
const IMAGES_NAMED: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outline {
    /// In the Markdown of [`crate::in_words::markdown`].
    pub text: String,
    pub inside: Vec<Outline>,
}

/// `strategy` is `None` where it was too long to find.
pub fn outline(strategy: Option<&Strategy>) -> Outline {
    let Some(strategy) = strategy else {
        return Outline { text: say!(outline_too_long), inside: Vec::new() };
    };
    let &Strategy { rules, winner, .. } = strategy;
    Outline {
        text: say!(outline_head, winner, rules, loser = winner.opponent()),
        inside: outlines(&strategy.branches, strategy),
    }
}

fn outlines(branches: &[Branch], strategy: &Strategy) -> Vec<Outline> {
    let outline =
        |branch| Outline { text: advice(branch, strategy), inside: outlines(&branch.then, strategy) };
    branches.iter().map(outline).collect()
}

fn advice(branch: &Branch, strategy: &Strategy) -> String {
    let &Branch { replies, alike, answer, .. } = branch;
    let mut said = Vec::new();
    if replies.is_empty() {
        said.push(say!(outline_opening, answer));
    } else {
        said.push(say!(outline_reply, loser = strategy.winner.opponent(), replies = listed(replies), answer));
    }
    if branch.argument != Argument::OnlySearch {
        said.push(argument(&branch.argument, Variant::Standard, strategy.winner, answer));
    }
    if !alike.is_empty() {
        said.push(images(alike, strategy.rules));
    }
    sentences(said)
}

fn images(alike: NumberSet, rules: Rules) -> String {
    let sum = rules.n() + 1;
    let count = alike.len();
    let are_many = count > IMAGES_NAMED;
    match rules.board() {
        Board::Line if are_many => say!(outline_mirror_many, count, sum),
        Board::Line => say!(outline_mirror, numbers = listed(alike), sum),
        _ if are_many => say!(outline_turned_many, count),
        _ => say!(outline_turned, numbers = listed(alike)),
    }
}

fn listed(numbers: NumberSet) -> String {
    runs(numbers.iter().map(Number::get))
}

/// The strategy's latest move and its reason, in the Markdown of [`crate::in_words::markdown`].
pub fn answer_in_words(answer: &StrategyReply, &Strategy { rules, winner, .. }: &Strategy) -> String {
    let &StrategyReply { reply, like, number, ref reason } = answer;
    let mut said = vec![match reply {
        Some(reply) => say!(follow_answer, loser = winner.opponent(), reply, winner, number),
        None => say!(follow_opening, winner, number),
    }];
    said.push(match *reason {
        Reason::Plain(ref plain) => argument(plain, Variant::Standard, winner, number),
        Reason::Partner(_) => say!(follow_partner),
        Reason::Blocks(sequence) => say!(follow_blocks, sequence),
        Reason::Searched(count) if winner == Player::Creator => say!(follow_builds, count),
        Reason::Searched(count) => say!(follow_spoils, count),
    });
    said.extend(like.map(|like| match rules.board() {
        Board::Line => say!(follow_mirror, like, sum = rules.n() + 1),
        _ => say!(follow_turned, like),
    }));
    sentences(said)
}

/// What a variant's strategy will do.
pub fn variant_strategy_in_words(rules: Rules, result: GameResult) -> String {
    let side = side_with_a_strategy(rules, result);
    let [side, other] = [side, side.opponent()].map(|side| side_name(rules.variant(), side));
    match result {
        GameResult::Tie => say!(follow_variant_ties, side, other),
        GameResult::Wins(_) => say!(follow_variant_wins, side, other),
    }
}

/// What a person who plays against the strategy of `side` should do next, or how the game has ended.
pub fn progress_in_words(game: &Game, side: Player) -> String {
    let name = |side| side_name(game.variant(), side);
    match game.result() {
        Some(GameResult::Wins(winner)) => say!(follow_won, winner = name(winner)),
        Some(GameResult::Tie) => say!(follow_tied),
        None => say!(follow_pick, loser = name(side.opponent())),
    }
}

pub fn variant_answer_in_words(VariantAnswer { numbers, explanation }: &VariantAnswer) -> String {
    let side = side_name(explanation.variant, explanation.mover);
    sentences([say!(follow_takes, side, numbers = and_list(numbers)), super::coach::explanation(explanation)])
}
