//! The game's state in words.

use turnwise_app::link::{Hints, Seat};
use turnwise_app::say;
use turnwise_app::wording::game;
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

pub struct Status<'a> {
    pub session: &'a Session,
    pub threats: &'a Threats,
    pub computer: WorkerStatus,
    /// The task is stated above, so the headline need not.
    pub has_task: bool,
    pub shows_the_slip: bool,
}

impl Status<'_> {
    pub fn view(&self) -> Html {
        let session = self.session;
        let newcomer =
            session.person_about_to_begin().filter(|_| !self.has_task && self.threats.0.is_empty());
        let (class, headline) = if session.person_has_won() {
            (
                Some("victory"),
                html! { <>{say!(status_you_win)}<span class="unseen">{" "}{self.state()}</span></> },
            )
        } else if session.person_has_lost() {
            (None, html! { <>{say!(status_computer_wins)}<span class="unseen">{" "}{self.state()}</span></> })
        } else if self.shows_the_slip {
            (None, say!(status_review).into())
        } else if session.is_rewound() && !session.is_watched() && session.seat_to_move() != Some(Seat::Human)
        {
            (
                None,
                say!(status_looking_back, shown = session.shown(), moves = session.line.moves().len()).into(),
            )
        } else if let Some(person) = newcomer {
            (Some("welcome"), game::task(session.game.rules(), person).into())
        } else {
            (None, self.state())
        };
        html! {
            <div class={classes!("status", class)} role="status">
                <p class="headline">{headline}</p>
                {" "}
                <p class="detail-line">{self.detail()}</p>
            </div>
        }
    }

    fn state(&self) -> Html {
        let game = &self.session.game;
        let side = game.outcome().map(Outcome::winner).or(game.to_move());
        let name = side.map(|value| say!(value_alone, value));
        sentence(&self.state_with_gap(), &[html! { <span class={owner_class(side)}>{name}</span> }])
    }

    /// The gap is for the name of the winner, or of the side to move.
    fn state_with_gap(&self) -> String {
        let session = self.session;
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
        let is_against_computer = session.seats.person_and_computer().is_some();
        match (&self.threats.0[..], mover, session.seats.of(mover)) {
            ([first, second, ..], Player::Breaker, _) => {
                say!(status_double_threat, side, first = first.needs, second = second.needs)
            }
            ([threat], Player::Breaker, _) => say!(status_threat, side, number = threat.needs),
            _ if session.is_watched() => say!(status_to_move, side),
            (_, _, Seat::Human) if is_against_computer => say!(status_your_turn_alone),
            (_, _, Seat::Human) => say!(status_your_turn, side),
            (_, _, Seat::Friend) => say!(status_friend, side),
            _ if session.computer_job().is_none() => say!(status_to_move, side),
            _ => match self.computer {
                WorkerStatus::Ready if is_against_computer => say!(status_computer_thinking),
                WorkerStatus::Ready => say!(status_thinking, side),
                WorkerStatus::Loading if is_against_computer => say!(status_computer_loading),
                WorkerStatus::Loading => say!(status_loading, side),
                WorkerStatus::Down => say!(status_to_move, side),
            },
        }
    }

    fn detail(&self) -> String {
        let session = self.session;
        let rules = session.game.rules();
        match (session.person_about_to_begin(), session.game.outcome()) {
            (Some(person), _) if session.shown() == 0 => game::task_in_detail(rules, person),
            (Some(_), _) if self.threats.0.is_empty() => sentences([game::like(rules), last_move(session)]),
            (_, Some(outcome)) if session.person_has_won() => ending(session, outcome),
            (_, Some(outcome)) => sentences([ending(session, outcome), last_move(session)]),
            _ if session.is_watched() => game::caption(&session.game),
            _ if self.shows_the_slip => last_move(session),
            _ => sentences([last_move(session), outlook(session, self.threats)]),
        }
    }
}

fn last_move(session: &Session) -> String {
    let Some(number) = session.game.moves().last() else { return String::new() };
    let side = session.game.mover(session.shown() - 1);
    let is_perfect = session.seats.of(side) == Seat::Computer(Level::Perfect);
    let is_guess = is_perfect && session.last_choice.is_some_and(|choice| !choice.proved);
    match (session.seats.person_and_computer(), is_guess) {
        (Some((person, _)), _) if person == side => say!(status_you_took, number),
        (Some(_), true) => say!(status_computer_guessed, number),
        (Some(_), false) => say!(status_computer_took, number),
        (None, true) => say!(status_guessed, side, number),
        (None, false) => say!(status_took, side, number),
    }
}

fn ending(session: &Session, outcome: Outcome) -> String {
    let rules = session.game.rules();
    let count = say!(count_in_words, count = rules.k());
    match (outcome, session.seats.person_and_computer()) {
        (Outcome::CreatorWins(sequence), _) => game::steps(sequence, rules),
        (_, Some((Player::Breaker, _))) => say!(status_no_way, count),
        (_, Some((Player::Creator, _))) => say!(status_no_way_for_you, count),
        (_, None) => say!(status_blocked),
    }
}

fn outlook(session: &Session, threats: &Threats) -> String {
    let rules = session.game.rules();
    let count = say!(count_in_words, count = rules.k());
    if !threats.0.is_empty() {
        return say!(status_can_finish, numbers = or_list(threats.numbers().iter().take(THREATS_DRAWN)));
    }
    match session.seats.person_and_computer() {
        Some((Player::Creator, _)) => say!(status_you_need, count),
        Some((Player::Breaker, _)) => say!(status_it_needs, count),
        None => goal(rules),
    }
}
