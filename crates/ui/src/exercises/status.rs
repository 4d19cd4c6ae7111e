//! The game's state in words.

use turnwise_app::catalogue::{Gap, and_list, or_list, sentences, side_name};
use turnwise_app::in_words::game;
use turnwise_app::in_words::variant::rule_of;
use turnwise_app::page::{Hints, Seat};
use turnwise_app::say;
use turnwise_app::work::Session;
use turnwise_core::sequence::{ByPlayer, GameResult, PLAYERS, Threats};
use turnwise_core::solver::Level;
use turnwise_core::{Board, Player};
use yew::prelude::*;

use crate::figures::board::owner_class;
use crate::widgets::sentence;
use crate::worker::WorkerStatus;

/// What a locked exercise asks for. It does not say whether that is possible.
pub fn task(session: &Session) -> String {
    let rules = session.shown_game.rules();
    let (n, k) = (rules.n(), rules.k());
    if rules.variant().builds(Player::Breaker) {
        return say!(task_both, k, n);
    }
    let task = match (session.seats.only_human(), rules.board()) {
        (Some(Player::Creator), Board::Wrap) => say!(task_create_circle, n, k),
        (Some(Player::Creator), _) => say!(task_create_line, n, k),
        (Some(Player::Breaker), Board::Wrap) => say!(task_break_circle, n, k),
        (Some(Player::Breaker), _) => say!(task_break_line, n, k),
        (None, Board::Wrap) => say!(task_explore_circle, n, k),
        (None, _) => say!(task_explore_line, n, k),
    };
    sentences([task].into_iter().chain(rule_of(rules)))
}

pub struct Status<'a> {
    pub session: &'a Session,
    pub computer: WorkerStatus,
    /// Whether the task is stated above, so that the headline need not repeat it.
    pub has_task: bool,
    /// The board shows the move at which a review says that the game was lost.
    pub shows_losing_move: bool,
}

/// Each side's threats, as far as the hints show them.
type ShownThreats = ByPlayer<Threats>;

fn are_none(threats: &ShownThreats) -> bool {
    PLAYERS.into_iter().all(|side| threats[side].0.is_empty())
}

impl Status<'_> {
    pub fn view(&self) -> Html {
        let session = self.session;
        let are_shown = session.hints != Hints::Off && !session.shown_game.is_over();
        let threats = ByPlayer::from_fn(|side| {
            if are_shown { session.shown_game.position().threats_of(side) } else { Threats::default() }
        });
        let (class, headline) = self.headline(&threats);
        html! {
            <div class={classes!("status", class)} role="status">
                <p class="headline">{headline}</p>
                {" "}
                <p class="detail-line">{self.detail(&threats)}</p>
            </div>
        }
    }

    /// The headline's CSS class, and the headline.
    fn headline(&self, threats: &ShownThreats) -> (Option<&'static str>, Html) {
        let session = self.session;
        let side = session.shown_game.winner().or(session.shown_game.to_move());
        let name = side.map(|side| side_name(session.shown_game.variant(), side));
        let state = sentence(
            &self.state_with_gap(threats),
            &[html! { <span class={owner_class(side)}>{name}</span> }],
        );
        let is_looking_back =
            session.is_rewound() && !session.is_watched() && session.seat_to_move() != Some(Seat::Human);
        let newcomer = session.person_about_to_begin().filter(|_| !self.has_task && are_none(threats));
        if session.person_has_won() {
            (Some("victory"), html! { <>{say!(status_you_win)}<span class="unseen">{" "}{state}</span></> })
        } else if session.person_has_lost() {
            (None, html! { <>{say!(status_computer_wins)}<span class="unseen">{" "}{state}</span></> })
        } else if self.shows_losing_move {
            (None, say!(status_review).into())
        } else if is_looking_back {
            let moves = session.whole_game.moves().len();
            (None, say!(status_looking_back, shown = session.moves_shown(), moves).into())
        } else if let Some(person) = newcomer {
            (Some("welcome"), game::task(session.shown_game.rules(), person).into())
        } else {
            (None, state)
        }
    }

    /// The state of the game as a sentence, with a gap for the name of the winner or of the side to move.
    fn state_with_gap(&self, threats: &ShownThreats) -> String {
        let session = self.session;
        let side = Gap(0);
        match (session.shown_game.result(), session.shown_game.winning_sequence()) {
            (Some(_), Some(sequence)) => return say!(status_wins_with, side, sequence),
            (Some(GameResult::Wins(_)), None) => return say!(status_wins, side),
            (Some(GameResult::Tie), None) => return say!(status_tie),
            (None, _) => {}
        }
        let mover = session.shown_game.position().to_move();
        // In a variant, Breaker may have several blocks, or something better to do than block.
        let must_block = mover == Player::Breaker
            && session.shown_game.variant().is_standard()
            && session.side_against_friend() != Some(mover);
        match threats.creator.0[..] {
            [_, _, _, ..] if must_block => {
                say!(status_many_threats, side, numbers = and_list(threats.creator.numbers().iter()))
            }
            [first, second] if must_block => {
                say!(status_double_threat, side, first = first.needs, second = second.needs)
            }
            [threat] if must_block => say!(status_threat, side, number = threat.needs),
            _ if session.is_demonstration() => say!(status_to_move, side),
            _ => whose_turn(session, mover, self.computer),
        }
    }

    fn detail(&self, threats: &ShownThreats) -> String {
        let session = self.session;
        let rules = session.shown_game.rules();
        let left_in_turn = game::left_in_turn(&session.shown_game, session.seats);
        match session.person_about_to_begin() {
            Some(person) if session.moves_shown() == 0 => game::task_in_detail(rules, person),
            Some(person) if are_none(threats) => sentences([
                game::example_in(&session.shown_game.position(), person),
                last_turn(session),
                left_in_turn,
            ]),
            _ if session.person_has_won() => ending(session),
            _ if session.shown_game.is_over() => sentences([ending(session), last_turn(session)]),
            _ if session.is_watched() => game::caption(&session.shown_game),
            _ if self.shows_losing_move => last_turn(session),
            _ => {
                let can_finish =
                    PLAYERS.map(|side| can_finish(&side_name(rules.variant(), side), &threats[side]));
                let news = sentences([left_in_turn].into_iter().chain(can_finish));
                sentences([last_turn(session), if news.is_empty() { goal(session) } else { news }])
            }
        }
    }
}

/// A sentence that says whose turn it is, with a gap for the name of that side.
fn whose_turn(session: &Session, mover: Player, computer: WorkerStatus) -> String {
    let side = Gap(0);
    if session.side_against_friend() == Some(mover) {
        return match session.shown_game.moves().last() {
            None => say!(status_you_start, side),
            Some(_) if session.shown_game.mover(session.moves_shown() - 1) == mover => {
                say!(status_your_turn, side)
            }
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

/// A sentence that says what was taken in the last turn. It is empty before the first move.
fn last_turn(session: &Session) -> String {
    let Some((side, numbers)) = session.shown_game.last_turn() else { return String::new() };
    let number = and_list(numbers);
    let is_guess = session.is_last_turn_a_guess && session.seats.of(side) == Seat::Computer(Level::Perfect);
    let name = side_name(session.shown_game.variant(), side);
    match (session.seats.person_and_computer(), is_guess) {
        (Some((person, _)), _) if person == side => say!(status_you_took, number),
        (Some(_), true) => say!(status_computer_guessed, number),
        (Some(_), false) => say!(status_computer_took, number),
        (None, true) => say!(status_guessed, side = name, number),
        (None, false) => say!(status_took, side = name, number),
    }
}

/// Why a finished game has ended.
fn ending(session: &Session) -> String {
    let game = &session.shown_game;
    if let Some(sequence) = game.winning_sequence() {
        return game::steps(sequence, game.rules());
    }
    let count = say!(count_in_words, count = game.rules().k());
    match session.seats.person_and_computer() {
        _ if game.result() == Some(GameResult::Tie) => say!(status_tie_reason, count),
        Some((Player::Breaker, _)) => say!(status_no_way, count),
        Some((Player::Creator, _)) => say!(status_no_way_for_you, count),
        None => say!(status_blocked),
    }
}

/// A sentence that names the numbers which would finish a side's sequence. It is empty if there are none.
fn can_finish(side: &str, threats: &Threats) -> String {
    if threats.0.is_empty() {
        return String::new();
    }
    say!(status_can_finish, side, numbers = or_list(threats.numbers().iter()))
}

/// A reminder of the goal, for when there is nothing else to say. In a variant it gives the special rule instead, which
/// is the thing most easily forgotten.
fn goal(session: &Session) -> String {
    let rules = session.shown_game.rules();
    let count = say!(count_in_words, count = rules.k());
    rule_of(rules).unwrap_or_else(|| match session.seats.person_and_computer() {
        Some((Player::Creator, _)) => say!(status_you_need, count),
        Some((Player::Breaker, _)) => say!(status_it_needs, count),
        None => game::goal(rules),
    })
}
