//! The sheet, and the ways to print it and to leave it.

use turnwise_app::assignment::{Assignment, Exercise, PosedQuestion, StudentSeed};
use turnwise_app::page::{AssignmentSource, Page, TeachingSetup, TeachingTool};
use turnwise_app::say;
use yew::prelude::*;

use super::exercise::PaperExercise;
use crate::navigation::{page_link, use_page_context};
use crate::open_assignment::{refusal_notice, use_assignment};
use crate::widgets::{PrintWhenReady, primary_tool_button};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub source: Option<AssignmentSource>,
    pub is_key: bool,
}

#[component]
pub fn WorksheetView(props: &Props) -> Html {
    let may = use_page_context().may;
    let wants_to_print = use_state_eq(|| false);
    let assignment = match use_assignment(&props.source) {
        Ok(assignment) => assignment,
        Err(refusal) => return refusal_notice(refusal),
    };
    if props.is_key && !may.see_answers {
        return html! { <div class="notice"><p>{say!(sheet_key_locked)}</p></div> };
    }
    let setter = wants_to_print.setter();
    let want_to_print = Callback::from(move |wanted| setter.set(wanted));
    let link = |tool, words: String| {
        page_link("button", &words, Page::Teaching(TeachingSetup { tool, source: props.source.clone() }))
    };
    let has_exercises = !assignment.exercises.is_empty();
    html! {
        <div class="worksheet">
            <div class="row not-printed">
                {primary_tool_button(&say!(print), has_exercises, want_to_print.reform(|()| true))}
                if may.leave {
                    if props.is_key {
                        {link(TeachingTool::Worksheet, say!(sheet_to_worksheet))}
                    } else {
                        {link(TeachingTool::Key, say!(sheet_to_key))}
                    }
                    {link(TeachingTool::Teach, say!(sheet_to_teach))}
                }
            </div>
            if *wants_to_print {
                <div class="not-printed"><PrintWhenReady on_done={want_to_print.reform(|()| false)} /></div>
            }
            if has_exercises {
                {sheet(&assignment, props.is_key)}
            } else {
                <p class="card">{say!(sheet_empty)}</p>
            }
        </div>
    }
}

/// The whole class gets the same sheet, so it has the exercises as the teacher set them.
fn sheet(assignment: &Assignment, is_key: bool) -> Html {
    let title = if assignment.title.is_empty() { say!(title_worksheet) } else { assignment.title.clone() };
    let exercises = (1..).zip(assignment.exercises.iter().zip(assignment.posed(StudentSeed::AS_SET)));
    let exercise = |(place, (exercise, posed)): (usize, (&Exercise, PosedQuestion))| {
        html! { <PaperExercise {place} {posed} prompt={exercise.prompt.clone()} {is_key} /> }
    };
    html! {
        <div class="card">
            if is_key {
                <h2>{say!(sheet_key_title, title)}</h2>
            } else {
                <h2>{title}</h2>
                <p class="to-write-on">{say!(sheet_name)}</p>
            }
            {for exercises.map(exercise)}
        </div>
    }
}
