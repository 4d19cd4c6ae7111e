//! The assignment that a page names, and its answers.

use std::rc::Rc;

use turnwise_app::assignment::{AnswerKey, Assignment, Drafts, Refusal, SearchBudget};
use turnwise_app::jobs::teaching::WorkOutKeys;
use turnwise_app::link::Link;
use turnwise_app::page::{AssignmentSource, Page};
use turnwise_app::store::{Shelf, StoreError};
use yew::prelude::*;

use crate::browser;
use crate::kept::{Kept, use_kept};
use crate::storage::open_store;
use crate::worker::{JobState, use_job};

const OFFER: &str = "offer";

#[hook]
pub fn use_drafts() -> Kept<Drafts> {
    use_kept(Shelf::Draft, "")
}

/// Leaves a page's link for Teach to make an exercise of. Share's program knows nothing of assignments.
pub fn offer(page: Page) -> Result<(), StoreError> {
    open_store().save(Shelf::Draft, OFFER, &Link::from(page).to_string(), browser::now())
}

#[hook]
pub fn use_offer() -> Kept<Option<String>> {
    use_kept(Shelf::Draft, OFFER)
}

/// With no source, it is the teacher's draft.
#[hook]
pub fn use_assignment(source: &Option<AssignmentSource>) -> Result<Rc<Assignment>, Refusal> {
    let drafts = use_drafts().value;
    let opened = use_memo(source.clone(), |source| {
        source.as_ref().map(|source| Assignment::open(source).map(Rc::new))
    });
    (*opened).clone().unwrap_or_else(|| Ok(Rc::new(drafts.current.assignment.clone())))
}

/// The key of each exercise, as it was set.
#[hook]
pub fn use_keys(
    assignment: Option<&Assignment>,
    budget: SearchBudget,
) -> JobState<Vec<Result<AnswerKey, Refusal>>> {
    use_job(
        assignment
            .map(|assignment| WorkOutKeys { questions: assignment.questions().cloned().collect(), budget }),
    )
}

pub fn refusal_notice(refusal: Refusal) -> Html {
    html! { <div class="notice"><p role="alert">{refusal.to_string()}</p></div> }
}
