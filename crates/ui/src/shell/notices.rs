//! What the shell has to tell, above the view.

use turnwise_app::link::{Page, Problem};
use turnwise_app::store::StoreError;
use turnwise_app::work::Action;
use yew::prelude::*;

use crate::widgets::button;

fn notice(text: Html, label: &str, on_press: Callback<()>) -> Html {
    html! { <div class="notice"><div role="alert">{text}</div>{button(label, on_press)}</div> }
}

pub fn link_problems(problems: &[Problem], on_dismiss: Callback<()>) -> Html {
    let lines = problems.iter().map(|problem| html! { <p>{problem.to_string()}</p> });
    notice(lines.collect(), "Dismiss", on_dismiss)
}

pub fn worker_failure(reason: &str, on_retry: Callback<()>) -> Html {
    let text = format!("The computer cannot work: {reason}. Nothing is lost, and two people can still play.");
    notice(text.into(), "Try again", on_retry)
}

pub fn missing_book(reason: &str, on_dismiss: Callback<()>) -> Html {
    let text = format!(
        "The computer’s opening book did not load: {reason}. It plays on without it, more slowly, and will try \
         again at its next move."
    );
    notice(text.into(), "Dismiss", on_dismiss)
}

pub fn unreadable_work(error: StoreError, on_dismiss: Callback<()>) -> Html {
    let text = match error {
        StoreError::Newer { version } => format!(
            "A newer Turnwise saved work from this link, in format version {version}. It is left as it is, so what \
             you do here may not be saved."
        ),
        _ => "Some work that was saved from this link is damaged, and cannot be shown.".to_owned(),
    };
    notice(text.into(), "Dismiss", on_dismiss)
}

/// Where a link that resumes by itself has got to.
#[derive(Clone, PartialEq)]
pub enum Resumption {
    Resumed,
    /// With the page that was left.
    StartedAfresh(Page),
}

pub fn resumption(resumption: &Resumption, opened: &Page, act: &Callback<Action>) -> Html {
    let (text, label, action) = match resumption {
        Resumption::Resumed => {
            ("Resumed where you left off.", "Start afresh", Action::StartAfresh(opened.clone()))
        }
        Resumption::StartedAfresh(left) => {
            ("Started afresh.", "Go back to my work", Action::TakeUpAgain(left.clone()))
        }
    };
    html! {
        <p class="resumed">
            <span aria-live="polite">{text}</span>{" "}
            <button type="button" class="text-button" onclick={act.reform(move |_| action.clone())}>{label}</button>
        </p>
    }
}
