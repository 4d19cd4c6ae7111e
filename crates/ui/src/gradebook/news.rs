//! Tells a student what became of their mark.

use turnwise_app::gradebook::Delivery;
use turnwise_app::say;
use yew::prelude::*;

use crate::widgets::button;

pub fn news(delivery: Delivery, send_again: Option<Callback<()>>) -> Html {
    let percent = |score: f64| (score * 100.0).round() as usize;
    let all_is_well = |words: String| html! { <p class="quiet centred" aria-live="polite">{words}</p> };
    let warning = |words: String, remedy: Option<Html>| {
        html! { <div class="notice of-gradebook"><p role="alert">{words}</p>{remedy}</div> }
    };
    match delivery {
        Delivery::Connected => all_is_well(say!(gradebook_connected)),
        Delivery::Recorded(score) => all_is_well(say!(gradebook_recorded, percent = percent(score))),
        Delivery::Sent(score) => all_is_well(say!(gradebook_sent, percent = percent(score))),
        Delivery::Review => all_is_well(say!(gradebook_review)),
        Delivery::Newer { version } => warning(say!(gradebook_newer, version), None),
        Delivery::NotFound => warning(say!(gradebook_not_found), None),
        Delivery::Refused => {
            warning(say!(gradebook_refused), send_again.map(|send| button(&say!(gradebook_send_again), send)))
        }
    }
}
