//! What a student hands in. It tells what happened, whatever the settings say now.

use turnwise_core::sequence::GameResult;
use turnwise_core::{Game, Player};

use super::play_log::{Help, MoveSource};
use super::practice::Practice;
use super::session::Session;
use crate::catalogue::{comma_list, join};
use crate::page::{Page, PlaySetup, Seat, Seats};
use crate::say;

/// Describes a finished game, or returns `None` if it is not over. `address_of` gives the whole address of a page.
pub fn game_result(session: &Session, address_of: impl Fn(Page) -> String) -> Option<String> {
    let game = &session.shown_game;
    let log = &session.log;
    let outcome = match (game.result()?, game.winning_sequence()) {
        (GameResult::Wins(side), Some(sequence)) => say!(result_wins_with, side, sequence),
        (GameResult::Wins(_), None) => say!(result_breaker_wins),
        (GameResult::Tie, _) => say!(result_tie),
    };
    let creator = who_played(session, Player::Creator);
    let breaker = who_played(session, Player::Breaker);
    let mut lines = vec![say!(result_game, rules = game.rules()), say!(result_players, creator, breaker)];
    let from_link = log.sources.iter().take_while(|&&source| source == MoveSource::Link).count();
    if from_link < game.moves().len() {
        let hints = help_in_words(log.help_used);
        lines.push(say!(result_help, hints, undos = log.undos, attempt = log.attempt));
    }
    lines.push(outcome);
    lines.push(say!(result_moves, moves = join(game.moves(), "-"), set = session.start));
    if from_link > session.start {
        lines.push(say!(result_from_link, place = from_link));
    }
    let link = address_of(Page::Play(PlaySetup::new(game.clone(), Seats::HUMANS)));
    lines.push(say!(result_replay, link));
    Some(lines.join("\n"))
}

/// Everyone who moved for a side, in order.
fn who_played(session: &Session, side: Player) -> String {
    let mut sources = Vec::new();
    for (index, &source) in session.log.sources.iter().enumerate() {
        if session.whole_game.mover(index) == side && sources.last() != Some(&source) {
            sources.push(source);
        }
    }
    let names = sources.into_iter().filter_map(name_of);
    let seen_playing = names.reduce(|earlier, later| say!(played_in_turn, earlier, later));
    seen_playing.unwrap_or_else(|| match session.seats.of(side) {
        Seat::Friend => say!(played_friend),
        Seat::Human if session.side_against_friend().is_some() => say!(played_human),
        _ => say!(played_nobody),
    })
}

fn name_of(source: MoveSource) -> Option<String> {
    Some(match source {
        MoveSource::Link => return None,
        MoveSource::Human => say!(played_human),
        MoveSource::Easy => say!(played_easy),
        MoveSource::Medium => say!(played_medium),
        MoveSource::Perfect => say!(played_perfect),
        MoveSource::Explanation => say!(played_explanation),
    })
}

fn help_in_words(help: Help) -> String {
    if help == Help::default() {
        return say!(help_none);
    }
    let kinds = [
        help.threats.then(|| say!(help_threats)),
        help.values.then(|| say!(help_values)),
        help.explanations.then(|| say!(help_explanations)),
    ];
    comma_list(kinds.into_iter().flatten())
}

/// `link` is the puzzle's whole address.
pub fn puzzle_result(task: &str, game: &Game, attempt: &Practice, is_solved: bool, link: &str) -> String {
    let tries = comma_list(&attempt.tries);
    let lines = [
        say!(result_puzzle, task, rules = game.rules()),
        if is_solved { say!(result_solved) } else { say!(result_unsolved) },
        if attempt.has_used_hint { say!(result_tries_hinted, tries) } else { say!(result_tries, tries) },
        say!(result_puzzle_link, link),
    ];
    lines.join("\n")
}
