//! The student's page: a button for each exercise, above one exercise or the hand-in form.

use std::rc::Rc;

use turnwise_app::assignment::{Assignment, ExerciseStatus, ProgressAction};
use turnwise_app::page::AssignmentSource;
use turnwise_app::say;
use turnwise_app::store::StoreError;
use yew::prelude::*;

use super::course_site::use_course_site;
use super::hand_in::{HandInForm, marks_so_far, unchecked_answers};
use super::path::path;
use super::progress::{ProgressHandle, use_progress};
use super::student_exercises::{StudentExercises, use_student_exercises};
use super::students::OtherStudents;
use crate::browser;
use crate::exercises::{AssignedExerciseView, OpenExercise, asking};
use crate::gradebook::learner;
use crate::navigation::use_step_history;
use crate::open_assignment::{refusal_notice, use_assignment};
use crate::widgets::{button, large_button, plain_button, reveal, waiting};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub source: Option<AssignmentSource>,
}

#[component]
pub fn AssignmentView(props: &Props) -> Html {
    match use_assignment(&props.source) {
        Err(refusal) => refusal_notice(refusal),
        Ok(assignment) if assignment.exercises.is_empty() => {
            html! { <div class="notice"><p role="alert">{say!(doing_empty)}</p></div> }
        }
        Ok(assignment) => {
            let (storage_key, is_read_only) = match learner() {
                Some(learner) => (format!("{}:{}", assignment.id(), learner.id), learner.is_reviewing),
                None => (assignment.id().to_string(), false),
            };
            html! { <Doing key={storage_key.clone()} {assignment} storage_key={storage_key.clone()} {is_read_only} /> }
        }
    }
}

#[derive(Properties, PartialEq)]
struct DoingProps {
    assignment: Rc<Assignment>,
    /// The key under which the progress is stored.
    storage_key: String,
    /// The work can be looked through, and not changed.
    is_read_only: bool,
}

#[component]
fn Doing(&DoingProps { ref assignment, ref storage_key, is_read_only }: &DoingProps) -> Html {
    let handle = use_progress(assignment, storage_key);
    let ProgressHandle { progress, change, .. } = &handle;
    let exercises = use_student_exercises(assignment, progress);
    let course_site = use_course_site(assignment, &handle, &exercises);
    let count = assignment.exercises.len();
    let place = progress.place.min(count);

    // The button that leads to the next exercise disappears when it is pressed, so the card takes the focus.
    let (head, card) = (use_node_ref(), use_node_ref());
    let start_at_top = {
        let (head, card) = (head.clone(), card.clone());
        move || {
            browser::focus(card.cast());
            reveal(&head);
        }
    };
    let go_to = change.reform(ProgressAction::GoTo);
    use_step_history(place, go_to.clone());
    let go_on = go_to.reform({
        let start_at_top = start_at_top.clone();
        move |place| {
            start_at_top();
            place
        }
    });
    let switch_student = handle.switch_student.reform(move |progress| {
        start_at_top();
        progress
    });

    let title = match assignment.title.trim() {
        "" => say!(title_assignment),
        title => title.to_owned(),
    };
    let (label, content) = if place < count {
        let exercise = exercise(assignment, &handle, &exercises, is_read_only);
        let onward = onward(exercises.statuses[place], place + 1 == count, go_on.reform(move |()| place + 1));
        (say!(doing_place, place = place + 1, count), html! { <>{exercise}{onward}</> })
    } else {
        let form = html! {
            <HandInForm title={title.clone()} progress={progress.clone()} {is_read_only} {change}
                is_optional={course_site.has_the_mark} />
        };
        let unchecked = unchecked_answers(progress, &exercises, &go_on);
        (say!(hand_in_heading), html! { <>{marks_so_far(assignment, &exercises)}{unchecked}{form}</> })
    };
    let is_shared = !course_site.knows_the_student && (progress.has_work() || !handle.set_aside.is_empty());
    html! {
        <div class="stack doing">
            <div class="doing-head" ref={head}>
                <h2 dir="auto">{title}</h2>
                if place < count { {button(&say!(hand_in_open), go_on.reform(move |()| count))} }
                {path(&exercises.statuses, place, &go_to)}
            </div>
            {course_site.news}
            <section class="card" ref={card} tabindex="-1" aria-label={label}>
                <div class="stack" key={format!("{}-{place}", progress.hand_in.student_seed.0)}>{content}</div>
            </section>
            <div class="row middle">
                if !progress.name().is_empty() { <p class="quiet">{say!(students_present, name = progress.name())}</p> }
                {saving(handle.trouble, is_read_only)}
                if is_shared { <OtherStudents {assignment} set_aside={handle.set_aside.clone()} {switch_student} /> }
            </div>
        </div>
    }
}

fn exercise(
    assignment: &Assignment,
    handle: &ProgressHandle,
    exercises: &StudentExercises,
    is_read_only: bool,
) -> Html {
    let place = handle.progress.place;
    let assigned = &assignment.exercises[place];
    let body = match &exercises.each[place] {
        Some(Ok(student_exercise)) => {
            let exercise =
                OpenExercise::new(&handle.progress, place, student_exercise.clone(), &handle.change);
            html! { <AssignedExerciseView exercise={OpenExercise { explains: assignment.explains, is_read_only, ..exercise }} /> }
        }
        Some(Err(refusal)) => refusal_notice(*refusal),
        None => waiting(exercises.status),
    };
    html! { <>{asking(&assigned.question, &assigned.prompt)}{body}</> }
}

/// The button that leads to the next exercise. It is prominent only once this exercise is over.
fn onward(status: Option<ExerciseStatus>, is_last: bool, go: Callback<()>) -> Html {
    let is_over = status.is_some_and(ExerciseStatus::is_over);
    let button = match (is_over, is_last) {
        (true, true) => large_button(&say!(doing_finish), go),
        (true, false) => large_button(&say!(doing_next), go),
        (false, _) => plain_button(&say!(doing_skip), go),
    };
    html! { <><div key={is_over.to_string()} class="onward settling">{button}</div></> }
}

fn saving(trouble: Option<StoreError>, is_read_only: bool) -> Html {
    let warning = match trouble {
        _ if is_read_only => return html! { <p class="quiet">{say!(doing_read_only)}</p> },
        // Safari keeps a frame's storage only until it quits.
        None if browser::is_framed() => return html! { <p class="quiet">{say!(doing_saved_in_frame)}</p> },
        None => return html! { <p class="quiet">{say!(doing_saved)}</p> },
        Some(StoreError::Newer { version }) => say!(work_is_newer, version),
        Some(StoreError::Damaged) => say!(work_is_damaged),
        Some(StoreError::Refused) => say!(doing_not_saved),
    };
    html! { <p class="notice">{warning}</p> }
}
