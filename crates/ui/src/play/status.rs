//! The game's state in words.

use turnwise_app::link::{Hints, Seat};
use turnwise_app::say;
use turnwise_app::words::{Gap, or_list, sentences};
use turnwise_app::work::Session;
use turnwise_core::sequence::{Position, Threats};
use turnwise_core::solver::Level;
use turnwise_core::{Board, Outcome, Player};
use yew::prelude::*;

use crate::figures::board::{THREATS_DRAWN, owner_class};
use crate::forms::goal;
use crate::widgets::sentence;
use crate::worker::WorkerStatus;

pub fn shown_threats(session: &Session) -> Threats {
    let are_shown = session.hints != Hints::Off && session.game.outcome().is_none();
    if are_shown { Position::from(&session.game).threats() } else { Threats::default() }
}

/// What a locked exercise asks for. It does not say whether that is possible.
pub fn task(session: &Session) -> String {
    let rules = session.game.rules();
    let n = rules.n();
    let k = rules.k();
    match (session.seats.only_human(), rules.board()) {
        (Some(Player::Creator), Board::Wrap) => say!(task_create_circle, n, k),
        (Some(Player::Creator), _) => say!(task_create_line, n, k),
        (Some(Player::Breaker), Board::Wrap) => say!(task_break_circle, n, k),
        (Some(Player::Breaker), _) => say!(task_break_line, n, k),
        (None, Board::Wrap) => say!(task_explore_circle, n, k),
        (None, _) => say!(task_explore_line, n, k),
    }
}

/// It has a gap for the name of the winner, or of the side to move.
fn headline(session: &Session, threats: &Threats, computer: WorkerStatus) -> String {
    let side = Gap(0);
    let mover = match (session.game.outcome(), session.game.to_move()) {
        (Some(Outcome::CreatorWins(sequence)), _) => return say!(status_wins_with, side, sequence),
        (_, None) => return say!(status_wins, side),
        (_, Some(mover)) => mover,
    };
    if session.side_against_friend() == Some(mover) {
        return match session.game.moves().last() {
            Some(number) => say!(status_they_took, side, number),
            None => say!(status_you_start, side),
        };
    }
    match (&threats.0[..], mover, session.seats.of(mover)) {
        ([first, second, ..], Player::Breaker, _) => {
            say!(status_double_threat, side, first = first.needs, second = second.needs)
        }
        ([threat], Player::Breaker, _) => say!(status_threat, side, number = threat.needs),
        (_, _, Seat::Human) => say!(status_your_turn, side),
        (_, _, Seat::Friend) => say!(status_friend, side),
        _ if session.computer_job().is_none() => say!(status_to_move, side),
        _ => match computer {
            WorkerStatus::Ready => say!(status_thinking, side),
            WorkerStatus::Loading => say!(status_loading, side),
            WorkerStatus::Down => say!(status_to_move, side),
        },
    }
}

fn last_move(session: &Session) -> String {
    let Some(number) = session.game.moves().last() else { return String::new() };
    let side = session.game.mover(session.shown() - 1);
    let is_perfect = session.seats.of(side) == Seat::Computer(Level::Perfect);
    let is_unproved = session.last_choice.is_some_and(|choice| !choice.proved);
    if is_perfect && is_unproved {
        say!(status_guessed, side, number)
    } else {
        say!(status_took, side, number)
    }
}

fn outlook(session: &Session, threats: &Threats) -> String {
    let rules = session.game.rules();
    match session.game.outcome() {
        Some(Outcome::CreatorWins(sequence)) if sequence.wraps() => {
            say!(status_steps_round, step = sequence.step(), n = rules.n())
        }
        Some(Outcome::CreatorWins(sequence)) => say!(status_steps, step = sequence.step()),
        Some(_) => say!(status_blocked),
        None if threats.0.is_empty() => goal(rules),
        None => say!(status_can_finish, numbers = or_list(threats.numbers().iter().take(THREATS_DRAWN))),
    }
}

pub fn status(session: &Session, threats: &Threats, computer: WorkerStatus) -> Html {
    let side = session.game.outcome().map(Outcome::winner).or(session.game.to_move());
    let name = side.map(|value| say!(value_alone, value));
    let coloured_name = html! { <span class={owner_class(side)}>{name}</span> };
    html! {
        <div class="status" role="status">
            <p class="headline">{sentence(&headline(session, threats, computer), &[coloured_name])}</p>
            {" "}
            <p class="quiet">{sentences([last_move(session), outlook(session, threats)])}</p>
        </div>
    }
}
