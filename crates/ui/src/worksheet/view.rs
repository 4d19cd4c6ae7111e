//! The sheet, and the ways to print it and to leave it.

use turnwise_app::assignment::{Assignment, PosedQuestion, StudentSeed};
use turnwise_app::page::{PAPER_VERSIONS, Page, TeachingSetup, TeachingTool};
use turnwise_app::say;
use turnwise_app::work::HistoryUpdate;
use yew::prelude::*;

use super::exercise::PaperExercise;
use crate::navigation::{page_link, use_page_context};
use crate::open_assignment::{refusal_notice, use_assignment};
use crate::widgets::{PrintWhenReady, labelled, primary_tool_button, segmented};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: TeachingSetup,
}

#[component]
pub fn WorksheetView(Props { setup }: &Props) -> Html {
    let context = use_page_context();
    let (may, is_key) = (context.may, setup.tool == TeachingTool::Key);
    let wants_to_print = use_state_eq(|| false);
    let assignment = match use_assignment(&setup.source) {
        Ok(assignment) => assignment,
        Err(refusal) => return refusal_notice(refusal),
    };
    if is_key && !may.see_answers {
        return html! { <div class="notice"><p>{say!(sheet_key_locked)}</p></div> };
    }
    let setter = wants_to_print.setter();
    let want_to_print = Callback::from(move |wanted| setter.set(wanted));
    let link = |tool: TeachingTool, words: String| {
        let versions = if tool.is_on_paper() { setup.versions } else { 1 };
        page_link("button", &words, Page::Teaching(TeachingSetup { tool, versions, ..setup.clone() }))
    };
    let choose_versions = context.open.reform({
        let setup = setup.clone();
        move |versions| (Page::Teaching(TeachingSetup { versions, ..setup.clone() }), HistoryUpdate::Replace)
    });
    let counts: Vec<(usize, String)> = PAPER_VERSIONS.map(|count| (count, count.to_string())).collect();
    let has_exercises = !assignment.exercises.is_empty();
    html! {
        <div class="worksheet">
            <div class="row not-printed">
                {primary_tool_button(&say!(print), has_exercises, want_to_print.reform(|()| true))}
                if may.leave {
                    if is_key {
                        {link(TeachingTool::Worksheet, say!(sheet_to_worksheet))}
                    } else {
                        {link(TeachingTool::Key, say!(sheet_to_key))}
                    }
                    {link(TeachingTool::Teach, say!(sheet_to_teach))}
                }
            </div>
            if may.leave && has_exercises && assignment.varies {
                <div class="not-printed">
                    {labelled(&say!(sheet_versions), segmented(&say!(sheet_versions), counts, setup.versions, choose_versions))}
                </div>
            }
            if *wants_to_print {
                <div class="not-printed"><PrintWhenReady on_done={want_to_print.reform(|()| false)} /></div>
            }
            if has_exercises {
                {all_sheets(&assignment, setup.versions, is_key)}
            } else {
                <p class="card">{say!(sheet_empty)}</p>
            }
        </div>
    }
}

/// The exercises of each version. Where one sheet serves the whole class, it has the positions as the teacher placed them.
fn sheets(assignment: &Assignment, versions: usize) -> Vec<Vec<PosedQuestion>> {
    let has_own_numbers = assignment.exercises.iter().any(|each| !each.variation.versions().is_empty());
    if assignment.varies && (versions > 1 || has_own_numbers) {
        (0..versions).map(|version| assignment.posed_on_paper(version)).collect()
    } else {
        vec![assignment.posed(StudentSeed::AS_SET)]
    }
}

fn all_sheets(assignment: &Assignment, versions: usize, is_key: bool) -> Html {
    let title = if assignment.title.is_empty() { say!(title_worksheet) } else { assignment.title.clone() };
    let title = if is_key { say!(sheet_key_title, title) } else { title };
    let sheets = sheets(assignment, versions);
    let is_lettered = sheets.len() > 1;
    let exercise = |(index, posed): (usize, PosedQuestion)| {
        let prompt = assignment.prompt_for(index, &posed);
        html! { <PaperExercise place={index + 1} {posed} {prompt} {is_key} /> }
    };
    let sheet = |(letter, exercises): (char, Vec<PosedQuestion>)| {
        html! {
            <div class="card sheet">
                <h2>{&title}</h2>
                if is_lettered { <p><b>{say!(sheet_version, letter = letter.to_string())}</b></p> }
                if !is_key { <p class="to-write-on">{say!(sheet_name)}</p> }
                {for exercises.into_iter().enumerate().map(exercise)}
            </div>
        }
    };
    ('A'..).zip(sheets).map(sheet).collect()
}
