//! A game in plain words: its task, each move of a demonstration, and why it was won.

use turnwise_core::sequence::{Position, Threat};
use turnwise_core::{Board, Game, Player, Rules, Sequence};

use super::variant::rule_of;
use crate::catalogue::{and_list, or_list, sentences, side_name};
use crate::page::{Seat, Seats};
use crate::say;

/// The largest step in an example, which is enough to show that the numbers need not be neighbours.
const EXAMPLE_STEP: usize = 3;

/// A sequence to show a newcomer: in the middle of a line, and past the end of a circle.
pub fn example(rules: Rules) -> Sequence {
    let with_small_steps = || rules.sequences().take_while(|sequence| sequence.step() <= EXAMPLE_STEP);
    let wrapping = with_small_steps().find(|sequence| sequence.step() > 1 && sequence.wraps());
    wrapping.unwrap_or_else(|| {
        let step = with_small_steps().map(Sequence::step).max();
        let widest: Vec<Sequence> =
            with_small_steps().filter(|sequence| Some(sequence.step()) == step).collect();
        widest[widest.len() / 2]
    })
}

/// What someone who plays the computer is to do, as a headline.
pub fn task(rules: Rules, person: Player) -> String {
    let count = say!(count_in_words, count = rules.k());
    if rules.variant().builds(person) { say!(intro_create, count) } else { say!(intro_break, count) }
}

/// A sentence that gives a sequence which `person` could still make, or else must still stop. It is empty if there
/// is none.
pub fn example_in(position: &Position, person: Player) -> String {
    let rules = position.rules();
    let builder = if rules.variant().builds(person) { person } else { person.opponent() };
    let blocked = position.owned_by(builder.opponent());
    let is_open = |sequence: &Sequence| sequence.numbers().all(|number| !blocked.contains(number));
    let skipping = rules.sequences().filter(|sequence| sequence.step() > 1);
    let open = [example(rules)].into_iter().chain(skipping).chain(rules.sequences()).find(is_open);
    open.map(example_sentence).unwrap_or_default()
}

fn example_sentence(sequence: Sequence) -> String {
    let numbers = and_list(sequence.numbers());
    if sequence.wraps() { say!(intro_like_circle, numbers) } else { say!(intro_like, numbers) }
}

pub fn task_in_detail(rules: Rules, person: Player) -> String {
    let turns = rule_of(rules).unwrap_or_else(|| match person {
        Player::Creator => say!(intro_create_turns),
        Player::Breaker => say!(intro_break_turns),
    });
    sentences([example_sentence(example(rules)), turns])
}

/// The rules, as a list of paragraphs in which `**` marks bold words.
pub fn how_to_play(rules: Rules) -> Vec<String> {
    if rules.variant().builds(Player::Breaker) {
        return vec![
            say!(how_turns),
            sentences(rule_of(rules).into_iter().chain([example_sentence(example(rules))])),
            say!(how_tie),
        ];
    }
    let count = say!(count_in_words, count = rules.k());
    let numbers = and_list(example(rules).numbers());
    [say!(how_turns), say!(how_creator, count, numbers), say!(how_breaker)]
        .into_iter()
        .chain(rule_of(rules))
        .collect()
}

/// Says how many numbers are left in the turn. It is empty unless a person is to move for a side that takes several.
pub fn left_in_turn(game: &Game, seats: Seats) -> String {
    let takes_several = |side| seats.of(side) == Seat::Human && game.variant().turn_length(side) > 1;
    let Some(side) = game.to_move().filter(|&side| takes_several(side)) else { return String::new() };
    let count = game.left_in_turn();
    if seats == Seats::HUMANS { say!(status_left, side, count) } else { say!(status_left_for_you, count) }
}

pub fn steps(sequence: Sequence, rules: Rules) -> String {
    let numbers = and_list(sequence.numbers());
    let step = sequence.step();
    if sequence.wraps() {
        say!(steps_round, numbers, step, n = rules.n())
    } else {
        say!(steps_up, numbers, step)
    }
}

/// What Creator's last move but one threatened. `None` unless Creator has won a standard game.
pub fn how_it_was_won(game: &Game, is_against_computer: bool) -> Option<String> {
    if game.winner()? != Player::Creator || !game.variant().is_standard() {
        return None;
    }
    let before_the_block = game.rewound(game.moves().len() - 2);
    let number = *before_the_block.moves().last()?;
    let threats = before_the_block.position().threats();
    let made = match threats.0[..] {
        [] => return None,
        [Threat { needs, .. }] => return Some(say!(won_unblocked, number, needs)),
        [first, second] => say!(won_double, number, first = first.needs, second = second.needs),
        _ => say!(won_many, number, numbers = or_list(threats.numbers().iter())),
    };
    let defence = if is_against_computer { say!(won_computer_blocks) } else { say!(won_breaker_blocks) };
    Some(sentences([made, defence]))
}

/// Describes the last move of a game that is being watched.
pub fn caption(game: &Game) -> String {
    let Some(&number) = game.moves().last() else { return say!(caption_start) };
    let played = game.moves().len();
    let threats = game.position().threats();
    let side = game.mover(played - 1);
    if game.winner() == Some(side) {
        return say!(caption_wins, side = side_name(game.variant(), side), number);
    }
    // The captions below assume the standard game, in which Breaker has one move to block Creator's threats.
    if !game.variant().is_standard() {
        return say!(caption_takes, side = side_name(game.variant(), side), number);
    }
    if side == Player::Breaker {
        let has_blocked = game.rewound(played - 1).position().threats().numbers().contains(number);
        return match (has_blocked, threats.0.first()) {
            (true, Some(threat)) => say!(caption_blocks_one, number, needs = threat.needs),
            (true, None) => say!(caption_blocks, number),
            (false, _) => say!(caption_takes, side, number),
        };
    }
    match threats.0[..] {
        [] => say!(caption_takes, side, number),
        [Threat { needs, sequence }] => say!(caption_threat, number, needs, sequence),
        [first, second] => say!(caption_double, number, first = first.needs, second = second.needs),
        _ => say!(caption_many, number, numbers = or_list(threats.numbers().iter())),
    }
}

pub fn goal(rules: Rules) -> String {
    match rules.board() {
        Board::Wrap => say!(goal_circle, k = rules.k()),
        _ => say!(goal_line, k = rules.k()),
    }
}
