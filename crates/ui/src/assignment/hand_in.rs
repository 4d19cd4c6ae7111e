//! The marks so far, the student's name, and what goes to the teacher.

use turnwise_app::assignment::{Assignment, ExerciseStatus, LONGEST_NAME, Progress, ProgressAction};
use turnwise_app::catalogue::and_list;
use turnwise_app::in_words::assignment::file_name;
use turnwise_app::say;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::student_exercises::StudentExercises;
use crate::browser;
use crate::widgets::{CopyBox, button, waiting};

pub fn marks_so_far(assignment: &Assignment, exercises: &StudentExercises) -> Html {
    let Some(earned) = exercises.marks_earned() else { return waiting(exercises.status) };
    let each = (1..).zip(assignment.questions().zip(&exercises.statuses));
    let open = each.filter(|(_, (question, status))| {
        question.is_marked() && !status.is_some_and(ExerciseStatus::is_over)
    });
    let places: Vec<usize> = open.map(|(place, _)| place).collect();
    let marks = assignment.marks();
    html! {
        <div class="asking">
            <h3 class="headline">{say!(hand_in_heading)}</h3>
            if marks > 0 { <p class="marks-so-far">{say!(hand_in_marks, earned, marks)}</p> }
            if !places.is_empty() {
                <p class="quiet">{say!(hand_in_still_open, count = places.len(), places = and_list(&places))}</p>
            }
        </div>
    }
}

/// A notice for each answer that was typed and not checked, and so is not in the hand-in.
pub fn unchecked_answers(progress: &Progress, exercises: &StudentExercises, go_to: &Callback<usize>) -> Html {
    let is_unchecked = |&place: &usize| {
        let exercise = exercises.each[place].clone().and_then(Result::ok);
        progress.has_unchecked_answer(place, exercise.as_deref())
    };
    let notice = |place: usize| {
        html! {
            <div class="notice">
                <p role="alert">{say!(hand_in_unchecked, place = place + 1)}</p>
                {button(&say!(hand_in_go_and_check), go_to.reform(move |()| place))}
            </div>
        }
    };
    (0..exercises.each.len()).filter(is_unchecked).map(notice).collect()
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: String,
    pub progress: Progress,
    pub is_read_only: bool,
    /// Whether handing in is optional, because a gradebook already has the mark.
    pub is_optional: bool,
    pub change: Callback<ProgressAction>,
}

#[component]
pub fn HandInForm(Props { title, progress, is_read_only, is_optional, change }: &Props) -> Html {
    let text = progress.hand_in_text(title);
    // A teacher may put the whole class's files in one folder.
    let file = file_name("turnwise", progress.name(), "txt");
    // The hand-in text that was last saved, and the message that says how saving went.
    let last_save = use_state_eq(|| None::<(String, String)>);
    let save = Callback::from({
        let (text, last_save) = (text.clone(), last_save.setter());
        move |()| {
            let outcome = match browser::download(&file, &text.as_str().into()) {
                Ok(()) => say!(hand_in_saved, name = file.as_str()),
                Err(error) => browser::message_of(&error),
            };
            last_save.set(Some((text.clone(), outcome)));
        }
    });
    let outcome = last_save.as_ref().filter(|(saved, _)| *saved == text).map(|(_, outcome)| outcome.clone());
    let oninput = change.reform(|event: InputEvent| {
        ProgressAction::Name(event.target_unchecked_into::<HtmlInputElement>().value())
    });
    html! {
        <div class="stack hand-in">
            <label>
                {say!(hand_in_name)}
                <input class="text-input" type="text" dir="auto" autocomplete="name" maxlength={LONGEST_NAME.to_string()}
                    readonly={*is_read_only} value={progress.hand_in.name.clone()} {oninput} />
            </label>
            if progress.name().is_empty() {
                <p class="quiet">{say!(hand_in_needs_name)}</p>
            } else {
                <p>{if *is_optional { say!(gradebook_hand_in) } else { say!(hand_in_how) }}</p>
                <CopyBox label={say!(hand_in_text)} action={say!(hand_in_copy)} {text} rows=5 />
                <div class="row">
                    {button(&say!(hand_in_save), save)}
                    <span class="quiet" aria-live="polite">{outcome}</span>
                </div>
            }
        </div>
    }
}
