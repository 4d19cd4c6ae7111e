//! A row of buttons, one for each exercise, which show its status and lead to it.

use turnwise_app::assignment::{ExerciseStatus, Standing};
use turnwise_app::say;
use yew::prelude::*;

use crate::widgets::{TickState, tick};

pub fn path(standings: &[Option<Standing>], shown: usize, go_to: &Callback<usize>) -> Html {
    let stop = |(index, standing): (usize, &Option<Standing>)| {
        let place = index + 1;
        let number = || tick(place, if index == shown { TickState::Next } else { TickState::Later });
        let (mark, status) = match standing.map(|standing| standing.status) {
            Some(ExerciseStatus::Right) => (tick(place, TickState::Done), say!(standing_right)),
            Some(ExerciseStatus::Seen) => (tick(place, TickState::Done), say!(standing_seen)),
            Some(ExerciseStatus::Missed) => {
                (html! { <span class="tick missed">{"✕"}</span> }, say!(standing_missed))
            }
            Some(ExerciseStatus::Untried) => (number(), say!(standing_untried)),
            Some(ExerciseStatus::Playing | ExerciseStatus::Wrong) | None => (number(), say!(standing_begun)),
        };
        html! {
            <li>
                <button type="button" aria-label={say!(doing_stop, place, status)} onclick={go_to.reform(move |_| index)}
                    aria-current={(index == shown).then_some("step")}>{mark}</button>
            </li>
        }
    };
    html! { <ol class="stops" aria-label={say!(doing_path)}>{for standings.iter().enumerate().map(stop)}</ol> }
}
