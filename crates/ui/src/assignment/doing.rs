//! One student's work: a button for each exercise, above one exercise or the hand-in form.

use std::rc::Rc;

use turnwise_app::assignment::{Assignment, Progress, ProgressAction, Standing};
use turnwise_app::gradebook::{GradeReport, GradebookStatus};
use turnwise_app::in_words::assignment::title_or_untitled;
use turnwise_app::say;
use yew::prelude::*;

use super::hand_in::{HandInForm, marks_so_far, unchecked_answers};
use super::path::path;
use super::student_exercises::{StudentExercises, use_student_exercises};
use crate::exercises::{AssignedExerciseView, OpenExercise, asking};
use crate::gradebook::reopen;
use crate::navigation::use_step_history;
use crate::open_assignment::refusal_notice;
use crate::widgets::{button, large_button, plain_button, reveal, waiting};
use crate::{browser, presses};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub assignment: Rc<Assignment>,
    pub progress: Progress,
    pub change: Callback<ProgressAction>,
    /// The work can be looked through, and not changed.
    #[prop_or_default]
    pub is_read_only: bool,
    /// Called with the result at the start, and after each change to it.
    #[prop_or_default]
    pub on_report: Callback<GradeReport>,
    #[prop_or_default]
    pub gradebook: Option<GradebookStatus>,
    /// What to tell the student about the gradebook.
    #[prop_or_default]
    pub news: Option<Html>,
    /// The way to finish early, where a gradebook waits for that.
    #[prop_or_default]
    pub finish: Option<Html>,
    /// Whether another student on this device has a name. Without it, the name cannot be changed.
    #[prop_or_default]
    pub is_name_taken: Option<Callback<String, bool>>,
    /// Whose work this is, and the way to let someone else work.
    #[prop_or_default]
    pub student: Option<Html>,
    /// What stands under the work.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Doing(props: &Props) -> Html {
    let Props { assignment, progress, change, gradebook, .. } = props;
    let exercises = use_student_exercises(assignment, progress);
    let report =
        exercises.all_standings().map(|standings| GradeReport::new(assignment, progress, &standings));
    use_effect_with(report, {
        let on_report = props.on_report.clone();
        move |report| report.iter().for_each(|report| on_report.emit(report.clone()))
    });
    let count = assignment.exercises.len();
    let place = progress.place.min(count);

    // The button that leads to the next exercise disappears when it is pressed, so the card takes the focus.
    let (head, card) = (use_node_ref(), use_node_ref());
    use_effect_with((head.clone(), card.clone()), |(head, card)| {
        if presses::was_just_pressed() {
            browser::take_idle_focus(card.cast());
            if browser::document().active_element() == card.cast() {
                reveal(head);
            }
        }
    });
    let go_to = change.reform(ProgressAction::GoTo);
    use_step_history(place, go_to.clone());
    let go_on = go_to.reform({
        let (head, card) = (head.clone(), card.clone());
        move |place| {
            browser::focus(card.cast());
            reveal(&head);
            place
        }
    });

    let title = title_or_untitled(assignment);
    let (label, content) = if place < count {
        let onward = if *gradebook == Some(GradebookStatus::Stale) {
            html! { <div class="onward">{large_button(&say!(gradebook_reopen_to_send), reopen())}</div> }
        } else {
            onward(exercises.standings[place], place + 1 == count, go_on.reform(move |()| place + 1))
        };
        (
            say!(doing_place, place = place + 1, count),
            html! { <>{exercise(props, &exercises)}<>{onward}</></> },
        )
    } else {
        let content = html! { <>
            {marks_so_far(assignment, &exercises)}
            {unchecked_answers(progress, &exercises, &go_on)}
            <>{props.finish.clone()}</>
            <HandInForm title={title.clone()} progress={progress.clone()} {change} gradebook={*gradebook}
                is_name_taken={props.is_name_taken.clone()} />
        </> };
        (say!(hand_in_heading), content)
    };
    html! {
        <div class="stack doing">
            <div class="doing-head" ref={head}>
                <>{props.student.clone()}</>
                <h2 dir="auto">{title}</h2>
                if place < count { {button(&say!(hand_in_open), go_on.reform(move |()| count))} }
                {path(&exercises.standings, place, &go_to)}
            </div>
            <>{props.news.clone()}</>
            <section class="card" ref={card} tabindex="-1" aria-label={label}>
                <div class="stack" key={place}>{content}</div>
            </section>
            <div class="row middle doing-foot">{props.children.clone()}</div>
        </div>
    }
}

fn exercise(
    Props { assignment, progress, change, is_read_only, .. }: &Props,
    exercises: &StudentExercises,
) -> Html {
    let place = progress.place;
    let posed = &exercises.posed[place];
    let body = match &exercises.each[place] {
        Some(Ok(student_exercise)) => {
            let exercise = OpenExercise {
                explains: assignment.explains,
                is_read_only: *is_read_only,
                ..OpenExercise::new(progress, place, student_exercise.clone(), change)
            };
            html! { <AssignedExerciseView {exercise} /> }
        }
        Some(Err(refusal)) => refusal_notice(*refusal),
        None => waiting(exercises.status),
    };
    html! { <>{asking(&posed.question, &assignment.prompt_for(place, posed))}{body}</> }
}

/// The button that leads to the next exercise. It is prominent only once this exercise is over.
fn onward(standing: Option<Standing>, is_last: bool, go: Callback<()>) -> Html {
    let is_over = standing.is_some_and(|standing| standing.status.is_over());
    let button = match (is_over, is_last) {
        (true, true) => large_button(&say!(doing_finish), go),
        (true, false) => large_button(&say!(doing_next), go),
        (false, _) => plain_button(&say!(doing_skip), go),
    };
    html! { <div key={is_over.to_string()} class="onward settling">{button}</div> }
}
