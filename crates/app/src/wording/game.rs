//! A game in plain words: its task, each move of a demonstration, and why it was won.

use turnwise_core::sequence::{Position, Threat};
use turnwise_core::{Board, Game, Player, Rules, Sequence};

use crate::say;
use crate::words::{and_list, sentences};

/// Wide enough to show that the numbers need not be neighbours.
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
    match person {
        Player::Creator => say!(intro_create, count),
        Player::Breaker => say!(intro_break, count),
    }
}

/// The example, as a sentence.
pub fn like(rules: Rules) -> String {
    let numbers = and_list(example(rules).numbers());
    match rules.board() {
        Board::Wrap => say!(intro_like_circle, numbers),
        _ => say!(intro_like, numbers),
    }
}

pub fn task_in_detail(rules: Rules, person: Player) -> String {
    let turns = match person {
        Player::Creator => say!(intro_create_turns),
        Player::Breaker => say!(intro_break_turns),
    };
    sentences([like(rules), turns])
}

/// A paragraph each, in which stars make words bold.
pub fn how_to_play(rules: Rules) -> Vec<String> {
    let count = say!(count_in_words, count = rules.k());
    let numbers = and_list(example(rules).numbers());
    vec![say!(how_turns), say!(how_creator, count, numbers), say!(how_breaker)]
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

/// What Creator's last move but one threatened. `None` unless Creator has won.
pub fn how_it_was_won(game: &Game, is_against_computer: bool) -> Option<String> {
    if game.outcome()?.winner() != Player::Creator {
        return None;
    }
    let before_the_block = game.rewound(game.moves().len() - 2);
    let number = *before_the_block.moves().last()?;
    Some(match Position::from(&before_the_block).threats().0[..] {
        [] => return None,
        [Threat { needs, .. }] => say!(won_unblocked, number, needs),
        [Threat { needs: first, .. }, Threat { needs: second, .. }, ..] => {
            let defence =
                if is_against_computer { say!(won_computer_blocks) } else { say!(won_breaker_blocks) };
            sentences([say!(won_double, number, first, second), defence])
        }
    })
}

/// The last move of a game that is being watched.
pub fn caption(game: &Game) -> String {
    let Some(&number) = game.moves().last() else { return say!(caption_start) };
    let played = game.moves().len();
    let threats = Position::from(game).threats();
    let side = game.mover(played - 1);
    if game.outcome().is_some() {
        return say!(caption_wins, side, number);
    }
    if side == Player::Breaker {
        let has_blocked = Position::from(&game.rewound(played - 1)).threats().numbers().contains(number);
        return match (has_blocked, threats.0.first()) {
            (true, Some(threat)) => say!(caption_blocks_one, number, needs = threat.needs),
            (true, None) => say!(caption_blocks, number),
            (false, _) => say!(caption_takes, side, number),
        };
    }
    match threats.0[..] {
        [] => say!(caption_takes, side, number),
        [Threat { needs, sequence }] => say!(caption_threat, number, needs, sequence),
        [first, second, ..] => say!(caption_double, number, first = first.needs, second = second.needs),
    }
}

pub fn goal(rules: Rules) -> String {
    match rules.board() {
        Board::Wrap => say!(goal_circle, k = rules.k()),
        _ => say!(goal_line, k = rules.k()),
    }
}
