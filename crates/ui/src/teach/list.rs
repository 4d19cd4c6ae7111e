//! The whole assignment: its title, a row for each exercise, its settings, and the ways to give it out.

use std::rc::Rc;

use turnwise_app::assignment::{
    Assignment, Draft, Edit, Exercise, ExerciseForm, MOST_EXERCISES, Question, Refusal,
};
use turnwise_app::catalogue::sentences;
use turnwise_app::in_words::assignment::{heading, size_in_words, summary, title_or_untitled};
use turnwise_app::jobs::teaching::CheckQuestions;
use turnwise_app::page::AssignmentSource;
use turnwise_app::say;
use yew::prelude::*;

use super::focus::in_row;
use super::give_out::{Readiness, WaysToGiveOut};
use super::picture::picture;
use super::settings::{settings, title_field};
use crate::exercises::TryOut;
use crate::navigation::use_page_context;
use crate::open_assignment::gathered_hand_ins;
use crate::widgets::{button, plain_button, primary_button, sign_button, tool_button, unfolding_button};
use crate::work::use_work;
use crate::worker::{WorkerStatus, use_job};

/// What to do to the draft.
pub type DraftChange = Box<dyn FnOnce(&mut Draft)>;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub assignment: Rc<Assignment>,
    pub source: Option<AssignmentSource>,
    pub on_change: Callback<DraftChange>,
    pub on_edit: Callback<Edit>,
    pub focus: Callback<String>,
}

/// For each exercise: `None` until its answer has been worked out.
type Checks = Vec<Option<Result<(), Refusal>>>;

/// Checks each exercise. Earlier results are kept while the list is checked again, so that no row or button flickers.
#[hook]
fn use_checks(assignment: &Assignment) -> (Checks, WorkerStatus) {
    let questions: Vec<Question> = assignment.all_questions().collect();
    let keys = use_job(Some(CheckQuestions { questions, scoring: assignment.scoring }));
    let known = use_mut_ref(Vec::<(Exercise, Result<(), Refusal>)>::new);
    if let Some(keys) = &keys.answer {
        let mut checks = vec![Ok(()); assignment.exercises.len()];
        for (place, key) in assignment.exercise_of_each_question().zip(keys.iter()) {
            checks[place] = checks[place].and(key.clone().map(drop));
        }
        known.replace(assignment.exercises.iter().cloned().zip(checks).collect());
    }
    let check = |exercise: &Exercise| {
        let asks_the_same =
            |other: &Exercise| other.question == exercise.question && other.variation == exercise.variation;
        known.borrow().iter().find(|(other, _)| asks_the_same(other)).map(|&(_, check)| check)
    };
    (assignment.exercises.iter().map(check).collect(), keys.status)
}

fn readiness(assignment: &Assignment, checks: &Checks, status: WorkerStatus) -> Readiness {
    if let Err(refusal) = assignment.room_in_link() {
        Readiness::Refused(refusal.to_string())
    } else if let Some(place) = checks.iter().position(|check| matches!(check, Some(Err(_)))) {
        Readiness::Refused(say!(set_mend_first, number = place + 1))
    } else if checks.contains(&None) {
        Readiness::Waiting(status)
    } else {
        Readiness::Ready
    }
}

#[component]
pub fn Overview(props: &Props) -> Html {
    let Props { assignment, source, on_change, on_edit, focus } = props;
    let may = use_page_context().may;
    let (checks, status) = use_checks(assignment);
    let tried = use_state_eq(|| None::<Exercise>);
    let removed = use_state(Vec::<(usize, Exercise)>::new);
    // What was removed from the draft does not belong in an assignment that a link then opens.
    use_effect_with(source.clone(), {
        let removed = removed.setter();
        move |source| {
            if source.is_some() {
                removed.set(Vec::new());
            }
        }
    });

    let is_earlier_version = |other: &Assignment| other.title == assignment.title;
    let earlier_marks = gathered_hand_ins(&use_work().work, Some(assignment), is_earlier_version);
    let count = assignment.exercises.len();
    let row = |(place, exercise): (usize, &Exercise)| {
        let is_tried = tried.as_ref() == Some(exercise)
            && assignment.exercises.iter().position(|other| other == exercise) == Some(place);
        let on_try = Callback::from({
            let (tried, next) = (tried.setter(), (!is_tried).then(|| exercise.clone()));
            move |()| tried.set(next.clone())
        });
        let refusal = checks[place].and_then(Result::err);
        html! {
            <li key={place} class="set-row" data-place={place.to_string()}>
                <span class="set-number">{place + 1}</span>
                {picture(&exercise.question)}
                {description(assignment, exercise, refusal.filter(|_| may.see_answers))}
                if may.change_settings {
                    <div class="set-tools" role="group" aria-label={say!(set_exercise, number = place + 1)}>
                        if refusal.is_none() { {unfolding_button(&say!(set_try), is_tried, on_try)} }
                        {row_tools(props, place, &removed)}
                    </div>
                }
                if is_tried {
                    <div class="set-trial stack">
                        <p class="quiet">{say!(set_trying)}</p>
                        <TryOut assignment={assignment.clone()} {place} />
                    </div>
                }
            </li>
        }
    };
    let mut rows: Vec<Html> = assignment.exercises.iter().enumerate().map(row).collect();
    if let Some((place, _)) = removed.last() {
        rows.insert(count.min(*place), undo_row(&removed, on_change, focus));
    }
    let on_add = on_edit.reform(|()| Edit::default());
    let on_assignment =
        on_change.reform(|changed| -> DraftChange { Box::new(|draft| draft.assignment = changed) });
    html! {
        <section class="card set-overview" aria-label={say!(title_teach)}>
            <div class="row spread">
                if may.change_settings {
                    {title_field(assignment, &on_assignment)}
                } else {
                    <h2 class="headline">{title_or_untitled(assignment)}</h2>
                }
                <span class="quiet">{size_in_words(assignment)}</span>
            </div>
            if rows.is_empty() {
                <p>{say!(set_is_empty)}</p>
            } else {
                <ul class="set-list">{for rows}</ul>
            }
            if may.change_settings {
                <div class="row set-add">
                    if count == 0 {
                        {primary_button(&say!(set_add), on_add)}
                    } else {
                        {tool_button(&say!(set_add), count < MOST_EXERCISES, on_add)}
                    }
                    if count >= MOST_EXERCISES {
                        <span class="quiet">{Refusal::TooManyExercises { most: MOST_EXERCISES }.to_string()}</span>
                    }
                </div>
                {settings(assignment, &on_assignment)}
                if !earlier_marks.is_empty() {
                    <div class="notice of-marks"><p>{say!(set_has_earlier_marks)}</p><>{for earlier_marks}</></div>
                }
                if count > 0 {
                    <WaysToGiveOut assignment={assignment.clone()} source={source.clone()}
                        readiness={readiness(assignment, &checks, status)} />
                }
            }
            <p class="set-caution"><b>{say!(set_homework)}</b>{" "}{say!(set_homework_why)}</p>
        </section>
    }
}

fn description(assignment: &Assignment, exercise: &Exercise, refusal: Option<Refusal>) -> Html {
    let Exercise { question, prompt, weight, variation } = exercise;
    let versions = Some(variation.versions().len()).filter(|&count| count > 0 && assignment.varies);
    let worth = (*weight > 1 && question.is_marked()).then(|| say!(doing_worth, most = weight));
    let details = sentences(worth.into_iter().chain(versions.map(|count| say!(set_versions_in_list, count))));
    html! {
        <div class="set-words">
            <b>{heading(question)}</b>
            <p class="quiet">{summary(question)}</p>
            if !details.is_empty() { <p class="quiet">{details}</p> }
            if !prompt.is_empty() { <p class="set-prompt" dir="auto">{question.fill(prompt)}</p> }
            if let Some(refusal) = refusal { <p class="form-problem">{refusal.to_string()}</p> }
        </div>
    }
}

type Removed = UseStateHandle<Vec<(usize, Exercise)>>;

fn row_tools(
    Props { assignment, on_change, on_edit, focus, .. }: &Props,
    place: usize,
    removed: &Removed,
) -> Html {
    let exercise = assignment.exercises[place].clone();
    let edit = Edit { place: Some(place), form: ExerciseForm::from(&exercise) };
    let move_to = |other: usize, class: &'static str| {
        let focus = focus.clone();
        on_change.reform(move |()| -> DraftChange {
            focus.emit(in_row(other, class));
            Box::new(move |draft| {
                if place.max(other) < draft.assignment.exercises.len() {
                    draft.assignment.exercises.swap(place, other);
                }
            })
        })
    };
    let on_remove = on_change.reform({
        let (removed, focus) = (removed.clone(), focus.clone());
        move |()| -> DraftChange {
            removed.set([&removed[..], &[(place, exercise.clone())]].concat());
            focus.emit(".set-undo button".to_owned());
            Box::new(move |draft| {
                if place < draft.assignment.exercises.len() {
                    draft.assignment.exercises.remove(place);
                }
            })
        }
    });
    let is_last = place + 1 == assignment.exercises.len();
    html! { <>
        <span class="set-edit">{plain_button(&say!(set_edit), on_edit.reform(move |()| edit.clone()))}</span>
        <span class="set-up">
            {sign_button("↑", &say!(set_move_up), place > 0, move_to(place.saturating_sub(1), "set-up"))}
        </span>
        <span class="set-down">
            {sign_button("↓", &say!(set_move_down), !is_last, move_to(place + 1, "set-down"))}
        </span>
        {sign_button("✕", &say!(set_remove), true, on_remove)}
    </> }
}

/// The row that undoes a removal. It takes the exercise's place, so that a double tap does not remove another.
fn undo_row(removed: &Removed, on_change: &Callback<DraftChange>, focus: &Callback<String>) -> Html {
    let Some((place, exercise)) = removed.last().cloned() else { return Html::default() };
    let words = say!(set_removed, number = place + 1, kind = heading(&exercise.question));
    let (removed, focus) = (removed.clone(), focus.clone());
    let on_undo = on_change.reform(move |()| -> DraftChange {
        removed.set(removed[..removed.len() - 1].to_vec());
        focus.emit(in_row(place, "set-edit"));
        let exercise = exercise.clone();
        Box::new(move |draft| {
            let exercises = &mut draft.assignment.exercises;
            exercises.insert(place.min(exercises.len()), exercise);
        })
    });
    html! { <li key="undo" class="set-undo">{button(&say!(set_undo), on_undo)}<p role="alert">{words}</p></li> }
}
