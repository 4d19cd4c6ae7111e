//! The path of ticks, which leads to each exercise.

use turnwise_app::assignment::Standing;
use turnwise_app::say;
use yew::prelude::*;

use crate::widgets::{Stage, tick};

pub fn path(standings: &[Option<Standing>], shown: usize, go_to: &Callback<usize>) -> Html {
    let stop = |(index, standing): (usize, &Option<Standing>)| {
        let place = index + 1;
        let number = || tick(place, if index == shown { Stage::Next } else { Stage::Later });
        let (mark, standing) = match standing {
            Some(Standing::Right) => (tick(place, Stage::Done), say!(standing_right)),
            Some(Standing::Seen) => (tick(place, Stage::Done), say!(standing_seen)),
            Some(Standing::Missed) => {
                (html! { <span class="tick missed">{"✕"}</span> }, say!(standing_missed))
            }
            Some(Standing::Untried) => (number(), say!(standing_untried)),
            Some(Standing::Playing | Standing::Wrong) | None => (number(), say!(standing_begun)),
        };
        html! {
            <li>
                <button type="button" aria-label={say!(doing_stop, place, standing)} onclick={go_to.reform(move |_| index)}
                    aria-current={(index == shown).then_some("step")}>{mark}</button>
            </li>
        }
    };
    html! { <ol class="stops" aria-label={say!(doing_path)}>{for standings.iter().enumerate().map(stop)}</ol> }
}
