//! The work of the student whom a SCORM gradebook has named.

use std::rc::Rc;

use turnwise_app::assignment::{Assignment, Progress, ProgressAction, WorkId};
use turnwise_app::gradebook::scorm::{Mode, Visit};
use turnwise_app::gradebook::{GradeReport, GradebookStatus};
use turnwise_app::say;
use yew::prelude::*;

use super::doing::Doing;
use super::progress::{SavedStudents, fresh_progress, use_saved_students};
use crate::gradebook::{choose_work, news, use_scorm};
use crate::view_memory;
use crate::widgets::{Confirm, plain_button};

/// The work is chosen once for each session, though the view is drawn afresh when the language changes.
const CHOSEN_WORK: &str = "scorm-work";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub assignment: Rc<Assignment>,
    pub visit: Visit,
}

#[component]
pub fn InGradebook(Props { assignment, visit }: &Props) -> Html {
    let saved = use_saved_students(format!("{}:{}", assignment.id(), visit.student_id));
    let students = saved.shown();
    let chosen = view_memory::recall::<WorkId>(CHOSEN_WORK).and_then(|id| students.get(id));
    use_effect_with(chosen.is_none(), {
        let (saved, assignment, name) = (saved.clone(), assignment.clone(), visit.student_name.clone());
        move |&has_none| {
            if has_none {
                saved.change(|students| {
                    let chosen = choose_work(students, fresh_progress(&assignment, &name));
                    chosen.inspect(|&id| view_memory::remember(CHOSEN_WORK, id));
                });
            }
        }
    });
    let report = use_state_eq(|| None::<GradeReport>);
    let (status, send_again) = use_scorm((*report).clone());
    let change = chosen.map(|progress| saved.actions_for(progress.id())).unwrap_or_default();
    let is_sent = matches!(status, Some(GradebookStatus::Connected | GradebookStatus::Sent(_)));
    use_effect_with((is_sent, chosen.map(Progress::id)), {
        let change = change.clone();
        move |&(is_sent, _)| {
            if is_sent {
                change.emit(ProgressAction::NoteSent);
            }
        }
    });

    let Some(progress) = chosen else { return Html::default() };
    let is_read_only = visit.mode == Mode::Review;
    let can_finish = !is_read_only && report.as_ref().is_some_and(|report| !report.is_complete);
    let finish = html! {
        <Confirm action={say!(gradebook_finish)} question={say!(gradebook_finish_question)} is_prominent=true
            yes={say!(gradebook_finish_yes)} no={say!(gradebook_finish_no)} on_yes={change.reform(|()| ProgressAction::Finish)} />
    };
    let earlier = students.latest_first().find(|other| other.has_answers());
    let earlier = earlier.filter(|_| !is_read_only && !progress.has_answers());
    html! {
        <Doing key={progress.id().seed.0} {assignment} progress={progress.clone()} change={change.clone()} {is_read_only}
            on_report={Callback::from(move |latest| report.set(Some(latest)))}
            gradebook={status} news={status.map(|status| news(status, Some(&send_again)))}
            finish={can_finish.then_some(finish)}>
            if is_read_only { <p class="quiet">{say!(doing_read_only)}</p> }
            if let Some(earlier) = earlier { {way_back(&saved, earlier)} }
            if !is_sent && !is_read_only { {saved.warning()} }
        </Doing>
    }
}

/// A gradebook that never got an attempt's work opens it as a new one. The student can then still deliver that work.
fn way_back(saved: &SavedStudents, earlier: &Progress) -> Html {
    let (saved, hand_in) = (saved.clone(), earlier.hand_in.clone());
    let go_back = Callback::from(move |()| {
        saved.change(|students| view_memory::remember(CHOSEN_WORK, students.take_up(hand_in.clone())));
    });
    html! { <><p class="quiet">{say!(gradebook_new_attempt)}</p>{plain_button(&say!(gradebook_earlier_work), go_back)}</> }
}
