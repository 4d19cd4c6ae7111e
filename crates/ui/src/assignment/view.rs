//! Opens a student's link, and chooses where their work is kept.

use std::rc::Rc;

use turnwise_app::assignment::Assignment;
use turnwise_app::gradebook::GradebookStatus;
use turnwise_app::gradebook::scorm::Mode;
use turnwise_app::page::AssignmentSource;
use turnwise_app::say;
use yew::prelude::*;

use super::doing::Doing;
use super::in_gradebook::InGradebook;
use super::on_device::OnDevice;
use super::progress::fresh_progress;
use crate::browser;
use crate::exercises::use_unsaved_progress;
use crate::gradebook::{news, scorm_visit};
use crate::open_assignment::{refusal_notice, use_assignment};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub source: Option<AssignmentSource>,
}

#[component]
pub fn AssignmentView(props: &Props) -> Html {
    let assignment = match use_assignment(&props.source) {
        Err(refusal) => return refusal_notice(refusal),
        Ok(assignment) if assignment.exercises.is_empty() => {
            return html! { <div class="notice"><p role="alert">{say!(doing_empty)}</p></div> };
        }
        Ok(assignment) => assignment,
    };
    match browser::is_package().then(|| scorm_visit(&assignment)) {
        Some(Ok(visit)) if visit.mode == Mode::Preview => {
            html! { <Preview {assignment} name={visit.student_name} /> }
        }
        Some(Ok(visit)) => html! { <InGradebook {assignment} {visit} /> },
        no_gradebook => {
            let scorm_failure = no_gradebook.and_then(Result::err);
            html! { <OnDevice key={assignment.id()} assignment={assignment.clone()} {scorm_failure} /> }
        }
    }
}

#[derive(Properties, PartialEq)]
struct PreviewProps {
    assignment: Rc<Assignment>,
    name: String,
}

/// The assignment, with nothing saved anywhere.
#[component]
fn Preview(PreviewProps { assignment, name }: &PreviewProps) -> Html {
    let (progress, change) = use_unsaved_progress(|| fresh_progress(assignment, name));
    html! { <Doing {assignment} {progress} {change} news={news(GradebookStatus::Preview, None)} /> }
}
