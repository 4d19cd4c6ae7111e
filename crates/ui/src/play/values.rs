//! The "Who wins" hints: each move's value, as the results arrive.

use turnwise_app::jobs::search::FindValues;
use turnwise_core::coach::{Length, MoveValue, MoveValues};
use turnwise_core::{Game, Number};
use yew::prelude::*;

use crate::figures::board::Caption;
use crate::widgets::{button, progress, waiting_words};
use crate::worker::{WorkerStatus, use_job};

/// The last press of Stop or Keep thinking, with what was known then.
struct Pressed {
    game: Game,
    values: MoveValues,
    thinks_on: bool,
}

/// The captions, and the line that goes under the board. `game` is `None` while no hints are wanted.
#[hook]
pub fn use_values(game: Option<Game>) -> (Vec<Caption>, Html) {
    let last_press = use_state(|| None::<Pressed>);
    let pressed = last_press.as_ref().filter(|pressed| Some(&pressed.game) == game.as_ref());
    let is_stopped = pressed.is_some_and(|pressed| !pressed.thinks_on);
    let found_before = pressed.map(|pressed| pressed.values.clone());
    let job = game
        .clone()
        .filter(|_| !is_stopped)
        .map(|game| FindValues { game, found_before: found_before.clone() });
    let state = use_job(job);
    let Some(game) = game else { return Default::default() };
    let values = match state.answer.as_deref() {
        Some(values) => values.clone(),
        _ => found_before.unwrap_or_default(),
    };
    let is_thinking = !is_stopped && !state.done;
    let (decided, free) = (values.decided(), game.rules().n() - game.moves().len());
    let (captions, is_complete) = (values.0.iter().filter_map(caption).collect(), values.is_complete());
    let words = match (is_complete, decided == free) {
        _ if is_thinking && state.status != WorkerStatus::Ready => waiting_words(state.status, "".into()),
        (true, _) => "✓ wins, in so many of your moves. ✕ loses against best play. All proved.".to_owned(),
        (false, true) => "✓ wins, ✕ loses: all proved. How soon is not all known yet.".to_owned(),
        (false, false) => format!("✓ wins, ✕ loses: {decided} of {free} moves are proved."),
    };
    let on_press = Callback::from(move |()| {
        last_press.set(Some(Pressed { game: game.clone(), values: values.clone(), thinks_on: !is_thinking }));
    });
    let line = html! {
        <div class={classes!("row", is_thinking.then_some("late"))}>
            <span class="quiet">{words}</span>
            if !is_complete { {button(if is_thinking { "Stop" } else { "Keep thinking" }, on_press)} }
            if is_thinking { {progress("Moves proved", decided, free)} }
        </div>
    };
    (captions, line)
}

pub fn caption(&(number, value): &(Number, MoveValue)) -> Option<Caption> {
    let (words, brief) = match value {
        MoveValue::Unknown => return None,
        MoveValue::Loses => ("loses".into(), String::new()),
        MoveValue::Wins(Length::Unknown) => ("wins".into(), String::new()),
        MoveValue::Wins(Length::AtMost(moves)) => (format!("win in ≤{moves}"), format!("≤{moves}")),
        MoveValue::Wins(Length::Exactly(moves)) => (format!("win in {moves}"), moves.to_string()),
    };
    Some(Caption { number, is_good: value != MoveValue::Loses, words, brief })
}
