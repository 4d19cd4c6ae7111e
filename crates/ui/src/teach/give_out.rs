//! The ways to give an assignment out. None works until every answer is proved.

use std::rc::Rc;

use turnwise_app::assignment::Assignment;
use turnwise_app::in_words::assignment::title_or_untitled;
use turnwise_app::page::{AssignmentSource, Page, TeachingSetup, TeachingTool};
use turnwise_app::say;
use yew::prelude::*;

use crate::gradebook::ScormButton;
use crate::navigation::{OtherPage, page_link, use_page_context};
use crate::widgets::{plain_button, primary_button, primary_tool_button, tool_button, waiting_words};
use crate::worker::WorkerStatus;

#[derive(PartialEq)]
pub enum Readiness {
    Ready,
    Waiting(WorkerStatus),
    /// The assignment cannot be given out, for this reason.
    Refused(String),
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub assignment: Rc<Assignment>,
    pub source: Option<AssignmentSource>,
    pub readiness: Readiness,
}

#[component]
pub fn WaysToGiveOut(Props { assignment, source, readiness }: &Props) -> Html {
    let context = use_page_context();
    let hindrance = match readiness {
        Readiness::Ready => None,
        Readiness::Waiting(status) => {
            Some(html! { <p class="quiet">{waiting_words(*status, say!(set_checking))}</p> })
        }
        Readiness::Refused(reason) => Some(html! { <p class="form-problem" role="alert">{reason}</p> }),
    };
    if let Some(hindrance) = hindrance {
        let others = [say!(scorm_package), say!(set_worksheet), say!(title_marks)];
        return html! {
            <div class="stack">
                <div class="row">
                    {primary_tool_button(&say!(set_link), false, Callback::noop())}
                    {for others.iter().map(|name| tool_button(name, false, Callback::noop()))}
                </div>
                {hindrance}
            </div>
        };
    }

    // Even a draft's links hold the whole assignment, so that they still work once the draft has changed or gone.
    let source = source.clone().unwrap_or_else(|| assignment.pack());
    let title = title_or_untitled(assignment);
    let page = |tool| Page::Teaching(TeachingSetup::new(tool, Some(source.clone())));
    let share = |tool| {
        let other = OtherPage { page: page(tool), title: title.clone() };
        context.share.reform(move |()| other.clone())
    };
    html! {
        <div class="stack">
            <div class="row">
                {primary_button(&say!(set_link), share(TeachingTool::Assignment))}
                <ScormButton source={source.clone()} title={title.clone()} identifier={assignment.name_in_gradebooks()} />
                {page_link("button", &say!(set_worksheet), page(TeachingTool::Worksheet))}
                {page_link("button", &say!(title_marks), page(TeachingTool::Marks))}
            </div>
            <div class="row spread">
                <p class="quiet">{for assignment.room_in_link().ok().map(|room| say!(set_room_in_link, room))}</p>
                <div class="row">
                    {page_link("button plain", &say!(set_key), page(TeachingTool::Key))}
                    {plain_button(&say!(set_own_link), share(TeachingTool::Teach))}
                </div>
            </div>
        </div>
    }
}
