//! The assignment that a page names, and its answers.

use std::rc::Rc;

use turnwise_app::assignment::{AnswerKey, Assignment, Refusal, SearchBudget};
use turnwise_app::in_words::assignment::{size_in_words, title_or_untitled};
use turnwise_app::jobs::teaching::WorkOutKeys;
use turnwise_app::marking::Inbox;
use turnwise_app::page::{AssignmentSource, Page, TeachingSetup, TeachingTool};
use turnwise_app::say;
use turnwise_app::work::Work;
use yew::prelude::*;

use crate::navigation::page_link;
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

/// A link to the marks of each wanted assignment that has hand-ins on this device, other than `own`.
pub fn gathered_hand_ins(
    work: &Work,
    own: Option<&Assignment>,
    is_wanted: impl Fn(&Assignment) -> bool,
) -> Vec<Html> {
    let link = |inbox: &Inbox| {
        let assignment = inbox.assignment().filter(&is_wanted)?;
        let page = Page::Teaching(TeachingSetup::new(TeachingTool::Marks, inbox.source()));
        let words =
            say!(marks_gathered, title = title_or_untitled(&assignment), size = size_in_words(&assignment));
        Some(html! { <p>{page_link("button", &words, page)}</p> })
    };
    let own_key = own.map(|own| own.id().to_string()).unwrap_or_default();
    work.assignments.other_inboxes(&own_key).filter_map(link).collect()
}
