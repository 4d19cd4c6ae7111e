//! The work of whoever is at this device, where no gradebook names them.

use std::cell::RefCell;
use std::rc::Rc;

use turnwise_app::assignment::{Assignment, HandIn, Progress, ProgressAction, StudentAction, WorkId};
use turnwise_app::gradebook::{GradeReport, GradebookStatus, SavedInGradebook};
use turnwise_app::say;
use yew::prelude::*;

use super::doing::Doing;
use super::progress::{SavedStudents, fresh_progress, use_saved_students};
use super::sign_in::SignIn;
use crate::gradebook::{news, use_splice};
use crate::widgets::{Confirm, plain_button};
use crate::{browser, who_is_working};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub assignment: Rc<Assignment>,
    /// Why a SCORM package has no gradebook.
    pub scorm_failure: Option<GradebookStatus>,
}

#[component]
pub fn OnDevice(Props { assignment, scorm_failure }: &Props) -> Html {
    let id = assignment.id();
    let saved = use_saved_students(id.to_string());
    let students = saved.shown();
    who_is_working::use_departure(id);
    let redraw = use_force_update();
    // Nothing goes to a host page until the student has answered something on this visit.
    let has_answered = use_mut_ref(|| false);
    let is_someone_else = use_state_eq(|| false);
    let set_student = Callback::from({
        let has_answered = has_answered.clone();
        move |work: Option<WorkId>| {
            who_is_working::set(id, work);
            has_answered.replace(false);
            redraw.force_update();
        }
    });
    let splice = use_splice(assignment, on_saved_in_host(id, &saved, &set_student, &has_answered));
    let session = splice.session.borrow();
    let failure = scorm_failure.map(|status| news(status, None));

    let Some(progress) = who_is_working::get(id).and_then(|work| students.get(work)) else {
        let on_name = set_student.reform({
            let (saved, assignment) = (saved.clone(), assignment.clone());
            move |name: String| {
                Some(saved.change(|students| students.sign_in(fresh_progress(&assignment, &name))))
            }
        });
        let on_continue = set_student.reform({
            let saved = saved.clone();
            move |hand_in: HandIn| Some(saved.change(|students| students.take_up(hand_in)))
        });
        let latest = students.latest().filter(|_| !*is_someone_else).cloned();
        let on_someone_else = Callback::from(move |()| is_someone_else.set(true));
        return html! {
            <SignIn {assignment} {latest} students={students.clone()} {on_name} {on_continue} {on_someone_else}>
                {failure}{saved.warning()}
            </SignIn>
        };
    };

    let work = progress.id();
    let change = saved.actions_for(work).reform({
        let has_answered = has_answered.clone();
        move |action| {
            if matches!(action, ProgressAction::Do(_, _, StudentAction::Give(_))) {
                has_answered.replace(true);
            }
            action
        }
    });
    let on_report = Callback::from({
        let (report, session, change) = (splice.report.clone(), splice.session.clone(), change.clone());
        move |latest: GradeReport| {
            if *has_answered.borrow() {
                report.emit(latest);
                let has_host = session.borrow().has_answered();
                if has_host {
                    change.emit(ProgressAction::NoteSent);
                }
            }
        }
    });
    let is_name_taken = Callback::from({
        let students = students.clone();
        move |name: String| students.is_name_taken(&name, work)
    });
    let leave = set_student.reform(move |()| {
        is_someone_else.set(true);
        None
    });
    let status = session.status(&progress.hand_in);
    html! {
        <Doing key={format!("{work:?}")} student={student(progress.name(), &leave)}
            {assignment} progress={progress.clone()} {change} {on_report} {is_name_taken}
            gradebook={status} news={failure.or(status.map(|status| news(status, None)))}>
            {footer(progress, &saved, &leave)}
        </Doing>
    }
}

/// Deals with what a SPLICE host holds for the student who is signed in to it.
fn on_saved_in_host(
    assignment: u32,
    saved: &SavedStudents,
    set_student: &Callback<Option<WorkId>>,
    has_answered: &Rc<RefCell<bool>>,
) -> Callback<SavedInGradebook> {
    let (saved, set_student, has_answered) = (saved.clone(), set_student.clone(), has_answered.clone());
    Callback::from(move |held: SavedInGradebook| {
        let working = who_is_working::get(assignment);
        let was_sent = saved.change(|students| {
            if let Some(hand_in) = held.work() {
                students.take_up(hand_in.clone());
            }
            working.and_then(|work| students.get(work)).is_some_and(|progress| progress.was_sent)
        });
        // If the host has other work, or has none of work that it was sent, someone else may have signed in to it.
        let is_in_doubt = held.work().map_or(was_sent, |hand_in| Some(hand_in.work) != working);
        if is_in_doubt && !*has_answered.borrow() {
            set_student.emit(None);
        }
    })
}

/// It stands above the work, so that someone who sits down at an open page sees that it is not theirs.
fn student(name: &str, leave: &Callback<()>) -> Html {
    html! {
        <div class="doing-student">
            if !name.is_empty() { <p class="quiet">{say!(students_present, name)}</p> }
            {plain_button(&say!(students_other), leave.clone())}
        </div>
    }
}

fn footer(progress: &Progress, saved: &SavedStudents, leave: &Callback<()>) -> Html {
    let name = progress.name();
    let forget = leave.reform({
        let (saved, work) = (saved.clone(), progress.id());
        move |()| saved.change(|students| students.forget(work))
    });
    let question = if name.is_empty() { say!(students_forget_unnamed) } else { say!(students_forget, name) };
    // Safari keeps a frame's storage only until it quits.
    let saving = if browser::is_framed() { say!(doing_saved_in_frame) } else { say!(doing_saved) };
    html! { <>
        {saved.warning().unwrap_or_else(|| html! { <p class="quiet">{saving}</p> })}
        <Confirm action={say!(forget_my_work)} {question} yes={say!(forget_yes)} no={say!(forget_no)} on_yes={forget} />
    </> }
}
