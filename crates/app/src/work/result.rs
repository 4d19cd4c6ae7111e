//! What a student hands in. It tells what happened, whatever the settings say now.

use crate::link::{Page, PlaySetup, Seat, Seats};
use crate::words::join;
use turnwise_core::{Game, Outcome, Player};

use super::record::{Help, Source};
use super::{Attempt, Session};

/// `None` until the game is over. `address_of` gives the whole address of a page.
pub fn game_result(session: &Session, address_of: impl Fn(Page) -> String) -> Option<String> {
    let game = &session.game;
    let record = &session.record;
    let outcome = match game.outcome()? {
        Outcome::CreatorWins(sequence) => format!("Creator wins with {sequence}"),
        _ => "Breaker wins".to_owned(),
    };
    let mut lines = vec![
        format!("Turnwise: {}", game.rules()),
        format!(
            "Creator: {}. Breaker: {}.",
            who_played(session, Player::Creator),
            who_played(session, Player::Breaker)
        ),
    ];
    let from_link = record.sources.iter().take_while(|&&source| source == Source::Link).count();
    if from_link < game.moves().len() {
        let hints = help_in_words(record.help_used);
        lines.push(format!("Hints: {hints}. Undos: {}. Attempt: {}.", record.undos, record.attempt));
    }
    lines.push(format!("Result: {outcome}"));
    let moves = join(game.moves(), "-");
    lines.push(match session.start {
        0 => format!("Moves: {moves}"),
        1 => format!("Moves: {moves} (the first was set)"),
        set => format!("Moves: {moves} (the first {set} were set)"),
    });
    if from_link > session.start {
        lines.push(format!(
            "The link already held the game up to move {from_link}, so that part was not seen here."
        ));
    }
    let replay = address_of(Page::Play(PlaySetup::new(game.clone(), Seats::HUMANS)));
    lines.push(format!("Replay: {replay}"));
    Some(lines.join("\n"))
}

/// Everyone who moved for a side, in order.
fn who_played(session: &Session, side: Player) -> String {
    let mut names: Vec<&str> = Vec::new();
    for (index, source) in session.record.sources.iter().enumerate() {
        let name = match source {
            Source::Link => continue,
            Source::Human => "human",
            Source::Easy => "computer, easy",
            Source::Medium => "computer, medium",
            Source::Perfect => "computer, perfect",
            Source::Explanation => "the solver’s line",
        };
        if session.line.mover(index) == side && names.last() != Some(&name) {
            names.push(name);
        }
    }
    if !names.is_empty() {
        return names.join(", then ");
    }
    match session.seats.of(side) {
        Seat::Friend => "friend".into(),
        Seat::Human if session.side_against_friend().is_some() => "human".into(),
        _ => "made no move here".into(),
    }
}

fn help_in_words(help: Help) -> String {
    let kinds = [(help.threats, "threats"), (help.values, "who wins"), (help.explanations, "explanations")];
    let used: Vec<&str> = kinds.into_iter().filter(|&(is_used, _)| is_used).map(|(_, name)| name).collect();
    if used.is_empty() { "off".into() } else { used.join(", ") }
}

/// `link` is the puzzle's whole address.
pub fn puzzle_result(task: &str, game: &Game, attempt: &Attempt, is_solved: bool, link: &str) -> String {
    format!(
        "Turnwise puzzle: {task} ({})\nResult: {}\nTried: {}. Hint: {}.\nPuzzle: {link}",
        game.rules(),
        if is_solved { "solved" } else { "not solved" },
        attempt.tries.join(", "),
        if attempt.has_used_hint { "used" } else { "not used" },
    )
}
