//! The marks so far, the student's name, and what goes to the teacher.

use turnwise_app::assignment::{Assignment, LONGEST_NAME, Mark, Progress, ProgressAction};
use turnwise_app::catalogue::and_list;
use turnwise_app::gradebook::GradebookStatus;
use turnwise_app::in_words::assignment::file_name;
use turnwise_app::say;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::student_exercises::StudentExercises;
use crate::browser;
use crate::widgets::{CopyBox, button, waiting};

pub fn marks_so_far(assignment: &Assignment, exercises: &StudentExercises) -> Html {
    let Some(standings) = exercises.all_standings() else { return waiting(exercises.status) };
    let earned: Mark = standings.iter().map(|standing| standing.mark).sum();
    let each = (1..).zip(assignment.questions().zip(&standings));
    let open = each.filter(|(_, (question, standing))| question.is_marked() && !standing.status.is_over());
    let places: Vec<usize> = open.map(|(place, _)| place).collect();
    let marks = assignment.marks();
    html! {
        <div class="asking">
            <h3 class="headline">{say!(hand_in_heading)}</h3>
            if marks > Mark::ZERO { <p class="marks-so-far">{say!(hand_in_marks, earned, marks)}</p> }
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
    pub change: Callback<ProgressAction>,
    pub gradebook: Option<GradebookStatus>,
    /// Whether another student on this device has a name. Without it, the name cannot be changed.
    pub is_name_taken: Option<Callback<String, bool>>,
}

#[component]
pub fn HandInForm(Props { title, progress, change, gradebook, is_name_taken }: &Props) -> Html {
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

    // The field may hold a name that cannot be used. The work then keeps the name that it had when the form opened.
    let first_name = use_state(|| progress.name().to_owned());
    let is_name_fixed = is_name_taken.is_none() && !first_name.is_empty();
    let typed = use_state_eq(|| progress.name().to_owned());
    let is_name_taken_now = is_name_taken.clone().unwrap_or_else(|| Callback::from(|_| false));
    let problem = name_problem(&typed, &is_name_taken_now);
    let oninput = change.reform({
        let typed = typed.setter();
        move |event: InputEvent| {
            let name = event.target_unchecked_into::<HtmlInputElement>().value();
            typed.set(name.clone());
            let is_fit = name_problem(&name, &is_name_taken_now).is_none();
            ProgressAction::Name(if is_fit { name } else { (*first_name).clone() })
        }
    });
    let advice = match gradebook {
        Some(GradebookStatus::Sent(_) | GradebookStatus::Review) => say!(gradebook_hand_in),
        Some(GradebookStatus::Connected | GradebookStatus::Offline | GradebookStatus::Stale) => {
            say!(gradebook_hand_in_too)
        }
        _ => say!(hand_in_how),
    };
    html! {
        <div class="stack hand-in">
            <label>
                {say!(hand_in_name)}
                <input class="text-input" type="text" dir="auto" autocomplete="off" maxlength={LONGEST_NAME.to_string()}
                    readonly={is_name_fixed} value={(*typed).clone()} {oninput} />
            </label>
            if let Some(problem) = problem {
                <p class="form-problem" aria-live="polite">{problem}</p>
            } else {
                <p>{advice}</p>
                <CopyBox label={say!(hand_in_text)} action={say!(hand_in_copy)} {text} rows=5 />
                <div class="row">
                    {button(&say!(hand_in_save), save)}
                    <span class="quiet" aria-live="polite">{outcome}</span>
                </div>
            }
        </div>
    }
}

fn name_problem(name: &str, is_taken: &Callback<String, bool>) -> Option<String> {
    if name.trim().is_empty() {
        Some(say!(hand_in_needs_name))
    } else {
        is_taken.emit(name.to_owned()).then(|| say!(hand_in_name_taken))
    }
}
