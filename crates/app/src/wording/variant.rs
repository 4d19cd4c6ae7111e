//! A variant's game in plain words.

use turnwise_core::variants::{Variant, VariantGame};
use turnwise_core::{Player, Rules};

use super::game;
use crate::link::{Seat, Seats};
use crate::say;
use crate::words::{and_list, sentences};

/// What sets the variant apart. `count` is the length of a sequence, in words or as a letter.
pub fn rule(variant: Variant, count: &str) -> String {
    match variant {
        Variant::BOTH => say!(goal_both, count),
        _ => say!(goal_breaker_takes, count = variant.breaker_takes()),
    }
}

/// A paragraph each, in which stars make words bold.
pub fn how_to_play(variant: Variant, rules: Rules) -> Vec<String> {
    let rule = rule(variant, &say!(count_in_words, count = rules.k()));
    if variant == Variant::BOTH {
        return vec![say!(how_turns), sentences([rule, game::like(rules)]), say!(how_tie)];
    }
    let mut lines = game::how_to_play(rules);
    lines.push(rule);
    lines
}

/// Who took the last number, and all that they took in that turn.
pub fn last_turn(game: &VariantGame) -> Option<(Player, String)> {
    let played = game.moves().len();
    let side = game.mover(played.checked_sub(1)?);
    let length = (0..played).rev().take_while(|&index| game.mover(index) == side).count();
    Some((side, and_list(&game.moves()[played - length..])))
}

/// Empty unless a person is to move for a Breaker who takes several numbers a turn.
pub fn left_in_turn(game: &VariantGame, seats: Seats) -> String {
    let has_several = game.to_move() == Some(Player::Breaker) && game.variant() != Variant::BOTH;
    if !has_several || seats.breaker != Seat::Human {
        return String::new();
    }
    let count = game.left_in_turn();
    if seats == Seats::HUMANS { say!(status_left, count) } else { say!(status_left_for_you, count) }
}
