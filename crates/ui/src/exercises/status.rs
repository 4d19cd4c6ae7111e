//! The game's state in words.

use turnwise_app::link::{Hints, Seat};
use turnwise_app::playable::Playable;
use turnwise_app::say;
use turnwise_app::wording::game;
use turnwise_app::words::{Fill, Gap, or_list, sentences};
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
pub fn task<G: Playable>(session: &Session<G>) -> String {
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

/// What the status says of a game, whatever its rules.
pub struct StatusWords {
    /// The headline for someone who is about to begin.
    pub welcome: Option<String>,
    /// It has a gap for the name of the winner, or of the side to move.
    pub state: String,
    pub detail: String,
    pub is_watched: bool,
    pub shows_the_slip: bool,
}

impl StatusWords {
    pub fn view<G: Playable>(self, session: &Session<G>) -> Html {
        let side = session.game.winner().or(session.game.to_move());
        let name = side.map(|value| say!(value_alone, value));
        let state = sentence(&self.state, &[html! { <span class={owner_class(side)}>{name}</span> }]);
        let (class, headline) = if session.person_has_won() {
            (Some("victory"), html! { <>{say!(status_you_win)}<span class="unseen">{" "}{state}</span></> })
        } else if session.person_has_lost() {
            (None, html! { <>{say!(status_computer_wins)}<span class="unseen">{" "}{state}</span></> })
        } else if self.shows_the_slip {
            (None, say!(status_review).into())
        } else if session.is_rewound() && !self.is_watched && session.seat_to_move() != Some(Seat::Human) {
            (
                None,
                say!(status_looking_back, shown = session.shown(), moves = session.line.moves().len()).into(),
            )
        } else if let Some(welcome) = self.welcome {
            (Some("welcome"), welcome.into())
        } else {
            (None, state)
        };
        html! {
            <div class={classes!("status", class)} role="status">
                <p class="headline">{headline}</p>
                {" "}
                <p class="detail-line">{self.detail}</p>
            </div>
        }
    }
}

impl Status<'_> {
    pub fn view(&self) -> Html {
        let session = self.session;
        let newcomer =
            session.person_about_to_begin().filter(|_| !self.has_task && self.threats.0.is_empty());
        let words = StatusWords {
            welcome: newcomer.map(|person| game::task(session.game.rules(), person)),
            state: self.state_with_gap(),
            detail: self.detail(),
            is_watched: session.is_watched(),
            shows_the_slip: self.shows_the_slip,
        };
        words.view(session)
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
            return whose_turn(session, mover, self.computer);
        }
        match (&self.threats.0[..], mover) {
            ([first, second, ..], Player::Breaker) => {
                say!(status_double_threat, side, first = first.needs, second = second.needs)
            }
            ([threat], Player::Breaker) => say!(status_threat, side, number = threat.needs),
            _ if session.is_demonstration() => say!(status_to_move, side),
            _ => whose_turn(session, mover, self.computer),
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

/// It has a gap for the name of the side to move.
pub fn whose_turn<G: Playable>(session: &Session<G>, mover: Player, computer: WorkerStatus) -> String {
    let side = Gap(0);
    if session.side_against_friend() == Some(mover) {
        return match session.game.moves().last() {
            None => say!(status_you_start, side),
            Some(_) if session.game.mover(session.shown() - 1) == mover => say!(status_your_turn, side),
            Some(number) => say!(status_they_took, side, number),
        };
    }
    let is_against_computer = session.seats.person_and_computer().is_some();
    match session.seats.of(mover) {
        _ if session.is_showing_line => say!(status_to_move, side),
        Seat::Human if is_against_computer => say!(status_your_turn_alone),
        Seat::Human => say!(status_your_turn, side),
        Seat::Friend => say!(status_friend, side),
        _ if session.computer_job().is_none() => say!(status_to_move, side),
        Seat::Computer(_) => match computer {
            WorkerStatus::Ready if is_against_computer => say!(status_computer_thinking),
            WorkerStatus::Ready => say!(status_thinking, side),
            WorkerStatus::Loading if is_against_computer => say!(status_computer_loading),
            WorkerStatus::Loading => say!(status_loading, side),
            WorkerStatus::Down => say!(status_to_move, side),
        },
    }
}

fn last_move(session: &Session) -> String {
    let Some(number) = session.game.moves().last() else { return String::new() };
    took(session, session.game.mover(session.shown() - 1), number)
}

/// The last turn, in which `side` took `number`, or a list of them.
pub fn took<G: Playable>(session: &Session<G>, side: Player, number: &dyn Fill) -> String {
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
    match outcome {
        Outcome::CreatorWins(sequence) => game::steps(sequence, session.game.rules()),
        _ => blocked(session),
    }
}

/// Why Breaker has won.
pub fn blocked<G: Playable>(session: &Session<G>) -> String {
    let count = say!(count_in_words, count = session.game.rules().k());
    match session.seats.person_and_computer() {
        Some((Player::Breaker, _)) => say!(status_no_way, count),
        Some((Player::Creator, _)) => say!(status_no_way_for_you, count),
        None => say!(status_blocked),
    }
}

/// Empty if there are no threats.
pub fn can_finish(side: Player, threats: &Threats) -> String {
    if threats.0.is_empty() {
        return String::new();
    }
    say!(status_can_finish, side, numbers = or_list(threats.numbers().iter().take(THREATS_DRAWN)))
}

fn outlook(session: &Session, threats: &Threats) -> String {
    let rules = session.game.rules();
    let count = say!(count_in_words, count = rules.k());
    if !threats.0.is_empty() {
        return can_finish(Player::Creator, threats);
    }
    match session.seats.person_and_computer() {
        Some((Player::Creator, _)) => say!(status_you_need, count),
        Some((Player::Breaker, _)) => say!(status_it_needs, count),
        None => goal(rules),
    }
}
