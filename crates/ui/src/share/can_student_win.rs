//! Whether the student can win the game that is being shared.

use turnwise_app::jobs::search::FindWinner;
use turnwise_app::page::PlaySetup;
use turnwise_app::say;
use turnwise_core::Player;
use turnwise_core::sequence::GameResult;
use yew::prelude::*;

use crate::widgets::{button, waiting_words};
use crate::worker::use_job;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: PlaySetup,
    /// Whether to answer without being asked. Someone who sets an exercise needs to know, but someone who shares their
    /// own game may not want to.
    pub unasked: bool,
}

#[component]
pub fn CanStudentWin(Props { setup, unasked }: &Props) -> Html {
    let is_asked = use_state_eq(|| false);
    let is_wanted = *is_asked || *unasked;
    let state = use_job(is_wanted.then(|| FindWinner { game: setup.shown() }));
    let words = match state.answer.as_deref() {
        _ if !is_wanted => String::new(),
        _ if setup.shown().is_over() => say!(prospects_over),
        Some(&result) => verdict(result, setup.seats.only_human()),
        None => waiting_words(state.status, say!(prospects_waiting)),
    };
    html! {
        <div class="row">
            if !is_wanted {
                {button(&say!(prospects_ask), Callback::from(move |()| is_asked.set(true)))}
            }
            <b aria-live="polite">{words}</b>
        </div>
    }
}

fn verdict(result: Option<GameResult>, student: Option<Player>) -> String {
    match (result, student) {
        (None, _) => say!(prospects_unknown),
        (Some(GameResult::Tie), _) => say!(prospects_tie),
        (Some(GameResult::Wins(side)), None) => say!(prospects_winner, side),
        (Some(GameResult::Wins(winner)), Some(side)) if winner == side => say!(prospects_student_wins, side),
        (Some(GameResult::Wins(_)), Some(side)) => say!(prospects_student_loses, side),
    }
}
