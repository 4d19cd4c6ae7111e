//! Tells a student what became of their mark.

use turnwise_app::gradebook::GradebookStatus;
use turnwise_app::say;
use yew::prelude::*;

use crate::widgets::button;

pub fn news(delivery: GradebookStatus, send_again: Option<Callback<()>>) -> Html {
    let percent = |score: f64| (score * 100.0).round() as usize;
    let all_is_well = |words: String| html! { <p class="quiet centred" aria-live="polite">{words}</p> };
    let warning = |words: String, remedy: Option<Html>| {
        html! { <div class="notice of-gradebook"><p role="alert">{words}</p>{remedy}</div> }
    };
    match delivery {
        GradebookStatus::Connected => all_is_well(say!(gradebook_connected)),
        GradebookStatus::Recorded(score) => all_is_well(say!(gradebook_recorded, percent = percent(score))),
        GradebookStatus::Sent(score) => all_is_well(say!(gradebook_sent, percent = percent(score))),
        GradebookStatus::Review => all_is_well(say!(gradebook_review)),
        GradebookStatus::Newer { version } => warning(say!(gradebook_newer, version), None),
        GradebookStatus::NotFound => warning(say!(gradebook_not_found), None),
        GradebookStatus::Refused => {
            warning(say!(gradebook_refused), send_again.map(|send| button(&say!(gradebook_send_again), send)))
        }
    }
}
