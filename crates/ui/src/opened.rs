//! The assignment that a page names, and its answers.

use std::rc::Rc;

use turnwise_app::assignment::{Assignment, Budget, Key, Refusal};
use turnwise_app::jobs::teaching::WorkOutKeys;
use turnwise_app::link::AssignmentSource;
use turnwise_app::store::Shelf;
use yew::prelude::*;

use crate::kept::{Kept, use_kept};
use crate::worker::{JobState, use_job};

/// A device has one draft.
#[hook]
pub fn use_draft() -> Kept<Assignment> {
    use_kept(Shelf::Draft, "")
}

/// With no source, it is the teacher's draft.
#[hook]
pub fn use_assignment(source: &Option<AssignmentSource>) -> Result<Rc<Assignment>, Refusal> {
    let draft = use_draft().value;
    let opened = use_memo(source.clone(), |source| {
        source.as_ref().map(|source| Assignment::open(source).map(Rc::new))
    });
    (*opened).clone().unwrap_or(Ok(draft))
}

/// The key of each exercise, as it was set.
#[hook]
pub fn use_keys(assignment: Option<&Assignment>, budget: Budget) -> JobState<Vec<Result<Key, Refusal>>> {
    use_job(
        assignment
            .map(|assignment| WorkOutKeys { questions: assignment.questions().cloned().collect(), budget }),
    )
}

pub fn refusal_notice(refusal: Refusal) -> Html {
    html! { <div class="notice"><p role="alert">{refusal.to_string()}</p></div> }
}
