//! The assignment that a page names, and its answers.

use std::rc::Rc;

use turnwise_app::assignment::{AnswerKey, Assignment, Refusal, SearchBudget};
use turnwise_app::jobs::teaching::WorkOutKeys;
use turnwise_app::page::AssignmentSource;
use yew::prelude::*;

use crate::work::use_work;
use crate::worker::{JobState, use_job};

/// Opens the assignment in `source`, or the teacher's draft if there is no source.
#[hook]
pub fn use_assignment(source: &Option<AssignmentSource>) -> Result<Rc<Assignment>, Refusal> {
    let drafts = use_work().work.assignments.drafts.clone();
    let opened = use_memo(source.clone(), |source| {
        source.as_ref().map(|source| Assignment::open(source).map(Rc::new))
    });
    (*opened).clone().unwrap_or_else(|| Ok(Rc::new(drafts.current.assignment.clone())))
}

/// Works out the answer key of each exercise, in the version that the teacher set.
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
