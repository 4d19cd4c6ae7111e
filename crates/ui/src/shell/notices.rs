//! The notices that the shell shows above the view.

use turnwise_app::catalogue::sentences;
use turnwise_app::link::Problem;
use turnwise_app::page::Page;
use turnwise_app::say;
use turnwise_app::store::StoreError;
use turnwise_app::work::Action;
use yew::prelude::*;

use super::language::LanguageRequest;
use crate::browser;
use crate::widgets::button;

fn notice(text: Html, label: &str, on_press: Callback<()>) -> Html {
    html! { <div class="notice"><div role="alert">{text}</div>{button(label, on_press)}</div> }
}

pub fn link_problems(problems: &[Problem], on_dismiss: Callback<()>) -> Html {
    let lines = problems.iter().map(|problem| html! { <p>{problem.to_string()}</p> });
    notice(lines.collect(), &say!(dismiss), on_dismiss)
}

pub fn worker_failure(reason: &str, on_retry: Callback<()>) -> Html {
    let text = sentences([say!(worker_failed), reason.to_owned(), say!(worker_failed_advice)]);
    notice(text.into(), &say!(try_again), on_retry)
}

pub fn missing_book(reason: &str, on_dismiss: Callback<()>) -> Html {
    let text = sentences([say!(book_missing), reason.to_owned(), say!(book_missing_advice)]);
    notice(text.into(), &say!(dismiss), on_dismiss)
}

pub fn missing_language(
    request: &LanguageRequest,
    cause: &str,
    on_retry: &Callback<LanguageRequest>,
) -> Html {
    let language = browser::host().language_name(&request.language);
    let request = request.clone();
    notice(
        say!(language_missing, language, cause).into(),
        &say!(try_again),
        on_retry.reform(move |()| request.clone()),
    )
}

pub fn unreadable_work(error: StoreError, on_dismiss: Callback<()>) -> Html {
    let text = match error {
        StoreError::Newer { version } => say!(work_is_newer, version),
        _ => say!(work_is_damaged),
    };
    notice(text.into(), &say!(dismiss), on_dismiss)
}

/// What has happened at a link that resumes saved work by itself.
#[derive(Clone, PartialEq)]
pub enum Resumption {
    Resumed,
    /// The person started afresh. The page that they left is kept, so that they can return to it.
    StartedAfresh(Box<Page>),
}

pub fn resumption(resumption: &Resumption, opened: &Page, act: &Callback<Action>) -> Html {
    let (text, label, action) = match resumption {
        Resumption::Resumed => (say!(resumed), say!(start_afresh), Action::StartAfresh(opened.clone())),
        Resumption::StartedAfresh(left) => {
            (say!(started_afresh), say!(take_up_again), Action::TakeUpAgain(Page::clone(left)))
        }
    };
    html! {
        <p class="resumed">
            <span aria-live="polite">{text}</span>{" "}
            <button type="button" class="text-button" onclick={act.reform(move |_| action.clone())}>{label}</button>
        </p>
    }
}
