//! The game's state in words, and on the board.

use turnwise_app::link::{Hints, Seat};
use turnwise_app::words::list;
use turnwise_app::work::Session;
use turnwise_core::sequence::{Position, Threats};
use turnwise_core::solver::Level;
use turnwise_core::{Board, Outcome, Player};
use yew::prelude::*;

use crate::figures::board::{THREATS_DRAWN, owner_class};
use crate::forms::goal;
use crate::worker::WorkerStatus;

pub fn shown_threats(session: &Session) -> Threats {
    let shown = session.hints != Hints::Off && session.game.outcome().is_none();
    if shown { Position::from(&session.game).threats() } else { Threats::default() }
}

/// What a locked exercise asks for. It does not say whether that is possible.
pub fn task(session: &Session) -> String {
    let rules = session.game.rules();
    let sequence = format!(
        "{} equally spaced numbers from 1 to {}{}",
        rules.k(),
        rules.n(),
        if rules.board() == Board::Wrap { ", on a circle" } else { "" }
    );
    match session.seats.only_human() {
        Some(Player::Creator) => format!("Your task: as Creator, try to get {sequence}."),
        Some(Player::Breaker) => {
            format!("Your task: as Breaker, try to stop Creator from getting {sequence}.")
        }
        None => format!("Your task: find out whether Creator can get {sequence}."),
    }
}

/// The words before a player's name, the player, and the words after.
fn headline(session: &Session, threats: &Threats, worker: WorkerStatus) -> (&'static str, Player, String) {
    let mover = match (session.game.outcome(), session.game.to_move()) {
        (Some(Outcome::CreatorWins(sequence)), _) => {
            return ("", Player::Creator, format!(" wins with {sequence}"));
        }
        (_, None) => return ("", Player::Breaker, " wins".into()),
        (_, Some(mover)) => mover,
    };
    if session.side_against_friend() == Some(mover) {
        let last = session.game.moves().last();
        return (
            "You are ",
            mover,
            last.map_or(", and you start".into(), |number| format!("; they took {number}")),
        );
    }
    match (&threats.0[..], mover, session.seats.of(mover)) {
        ([first, second, ..], Player::Breaker, _) => {
            ("Double threat: ", mover, format!(" can’t stop both {} and {}", first.needs, second.needs))
        }
        ([threat], Player::Breaker, _) => ("Threat: ", mover, format!(" must take {}", threat.needs)),
        (_, _, Seat::Human) => ("Your turn, ", mover, String::new()),
        (_, _, Seat::Friend) => ("Your friend moves next, as ", mover, String::new()),
        _ => match session.computer_job().map(|_| worker) {
            Some(WorkerStatus::Ready) => ("", mover, " is thinking…".into()),
            Some(WorkerStatus::Loading) => ("", mover, " is loading…".into()),
            Some(WorkerStatus::Down) | None => ("", mover, " is to move".into()),
        },
    }
}

fn detail(session: &Session, threats: &Threats) -> String {
    let game = &session.game;
    let last = game.moves().last().map_or(String::new(), |number| {
        let mover = game.mover(session.shown() - 1);
        let is_guess = session.seats.of(mover) == Seat::Computer(Level::Perfect)
            && session.last_choice.is_some_and(|choice| !choice.proved);
        format!("{mover} took {number}{}. ", if is_guess { " (best guess)" } else { "" })
    });
    last + &match game.outcome() {
        Some(Outcome::CreatorWins(sequence)) if sequence.wraps() => {
            format!("Steps of {}, round past {}.", sequence.step(), game.rules().n())
        }
        Some(Outcome::CreatorWins(sequence)) => format!("Steps of {}.", sequence.step()),
        Some(_) => "Every sequence is blocked.".into(),
        None if !threats.0.is_empty() => {
            format!("Creator can finish with {}.", list(threats.numbers().iter().take(THREATS_DRAWN), "or"))
        }
        None => goal(game.rules()),
    }
}

pub fn status(session: &Session, threats: &Threats, worker: WorkerStatus) -> Html {
    let (before, player, after) = headline(session, threats, worker);
    html! {
        <div class="status" role="status">
            <p class="headline">{before}<span class={owner_class(Some(player))}>{player.to_string()}</span>{after}</p>
            {" "}
            <p class="quiet">{detail(session, threats)}</p>
        </div>
    }
}
