//! Tells a student what became of their mark.

use turnwise_app::gradebook::GradebookStatus;
use turnwise_app::say;
use yew::prelude::*;

use super::scorm::reopen;
use crate::widgets::{button, primary_button};

pub fn news(status: GradebookStatus, send_again: Option<&Callback<()>>) -> Html {
    let all_is_well =
        |words: String| html! { <p class="quiet gradebook-news" aria-live="polite">{words}</p> };
    let warning = |words: String, remedy: Option<Html>| {
        html! { <div class="notice of-gradebook"><p role="alert">{words}</p>{remedy}</div> }
    };
    match status {
        GradebookStatus::Connected => all_is_well(say!(gradebook_connected)),
        GradebookStatus::Sent(score) => {
            all_is_well(say!(gradebook_sent, percent = (score * 100.0).round() as usize))
        }
        // Preview is Moodle's first button, so a student must see this before they do any work.
        GradebookStatus::Preview => {
            html! { <p class="gradebook-news of-preview">{say!(gradebook_preview)}</p> }
        }
        GradebookStatus::Review => all_is_well(say!(gradebook_review)),
        GradebookStatus::Offline => warning(say!(gradebook_offline), None),
        GradebookStatus::Stale => {
            warning(say!(gradebook_stale), Some(primary_button(&say!(gradebook_reopen), reopen())))
        }
        GradebookStatus::SomeoneElses => warning(say!(gradebook_someone_elses), None),
        GradebookStatus::Newer { version } => warning(say!(gradebook_newer, version), None),
        GradebookStatus::NotFound => warning(say!(gradebook_not_found), None),
        GradebookStatus::Refused => {
            let remedy = send_again.map(|send| button(&say!(gradebook_send_again), send.clone()));
            warning(say!(gradebook_refused), remedy)
        }
    }
}
