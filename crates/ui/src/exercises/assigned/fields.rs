//! The questions whose answers are typed.

use turnwise_app::assignment::{Answer, AnswerKey, ExerciseStatus, Question, StudentAction, StudentExercise};
use turnwise_app::catalogue::sentences;
use turnwise_app::in_words::answer_feedback::wrong_gaps;
use turnwise_app::in_words::assignment::answer_in_words;
use turnwise_app::say;
use turnwise_core::cards::Deck;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::open_exercise::OpenExercise;
use crate::exercises::count_exercise::LONGEST_ANSWER;
use crate::figures::gapped::gapped_triangle;
use crate::widgets::{large_button, on_enter, relay, use_revealed};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub exercise: OpenExercise,
    /// The entries of a triangle that the reason speaks of.
    pub parents: Vec<Deck>,
}

#[component]
pub fn Fields(Props { exercise, parents }: &Props) -> Html {
    let node = use_node_ref();
    let problem = use_state_eq(|| None::<String>);
    let problem_node = use_revealed((*problem).clone());
    let is_open = exercise.takes_answers();
    let oninput = relay(&exercise.act, {
        let (node, problem) = (node.clone(), problem.setter());
        move |_| {
            problem.set(None);
            Some(StudentAction::Type(typed_in(&node)))
        }
    });
    let check = relay(&exercise.give(), {
        let (node, problem, student_exercise) =
            (node.clone(), problem.setter(), exercise.student_exercise.clone());
        move |()| {
            if !is_open {
                return None;
            }
            match student_exercise.read(&typed_in(&node)) {
                Ok(answer) => Some(answer),
                Err(message) => {
                    problem.set(Some(message));
                    None
                }
            }
        }
    });

    let given = given(exercise);
    let shown = if is_open && !exercise.draft_answer.typed.is_empty() {
        &exercise.draft_answer.typed
    } else {
        &given
    };
    let wrong = exercise
        .attempt
        .answer
        .iter()
        .filter(|_| exercise.explains || exercise.student_exercise.posed.scoring.is_weighted())
        .flat_map(|answer| wrong_gaps(&exercise.student_exercise, answer));
    let wrong: Vec<usize> = wrong.collect();
    let earned = exercise.student_exercise.earned_gaps(&exercise.attempt);
    let is_chance = matches!(exercise.student_exercise.posed.question, Question::Chance { .. });
    // A phone's number pad has no slash.
    let inputmode = if is_chance { "text" } else { "numeric" };
    let onkeydown = on_enter(&check);
    let field = |place: usize, label: Option<String>| {
        html! {
            <input type="text" {inputmode} autocomplete="off" maxlength={LONGEST_ANSWER} readonly={!is_open || earned.contains(&place)}
                aria-label={label} aria-invalid={wrong.contains(&place).then_some("true")}
                value={shown.get(place).cloned().unwrap_or_default()} oninput={&oninput} onkeydown={&onkeydown} />
        }
    };
    let gaps = &exercise.student_exercise.posed.gaps;
    let gap = |place: usize| field(place, Some(say!(doing_gap, n = gaps[place].n, m = gaps[place].m)));
    html! {
        <div class="stack fields" ref={node}>
            if let AnswerKey::Triangle(rows) = &exercise.student_exercise.key {
                {gapped_triangle(rows, gaps, parents, gap)}
            } else if let AnswerKey::Seats(_) = &exercise.student_exercise.key {
                <label class="row field">{say!(doing_which_seat)}{field(0, None)}</label>
                <label class="row field">{say!(doing_how_many_orders)}{field(1, None)}</label>
            } else {
                <label class="row field">{say!(try_answer)}{field(0, None)}</label>
            }
            if is_open && is_chance { <p class="quiet centred">{say!(doing_chance_forms)}</p> }
            if is_open { {large_button(&say!(try_check), check)} }
            if let Some(problem) = &*problem {
                <p class="form-problem centred" role="alert" ref={problem_node}>{sentences([problem.clone(), say!(typed_costs_nothing)])}</p>
            }
        </div>
    }
}

/// Reads the fields from the DOM and not from state, since Enter can come before the last letter has been rendered.
fn typed_in(fields: &NodeRef) -> Vec<String> {
    let inputs = fields.cast::<Element>().and_then(|fields| fields.query_selector_all("input").ok());
    let each = inputs.iter().flat_map(|inputs| (0..inputs.length()).filter_map(|place| inputs.item(place)));
    each.map(|input| input.unchecked_into::<HtmlInputElement>().value()).collect()
}

/// The last answer, field by field. Once the tries are used up, a triangle's gaps show the right tops instead.
fn given(exercise: &OpenExercise) -> Vec<String> {
    let StudentExercise { posed, key, .. } = &*exercise.student_exercise;
    if let AnswerKey::Triangle(rows) = key
        && exercise.explains
        && exercise.status() == ExerciseStatus::Missed
    {
        return posed.gaps.iter().map(|gap| rows[gap.n - 1][gap.m - 1].count.to_string()).collect();
    }
    match &exercise.attempt.answer {
        Some(Answer::Tops(tops)) => tops.iter().map(u64::to_string).collect(),
        Some(Answer::SeatAndCount { seat, count }) => vec![seat.to_string(), count.to_string()],
        answer => answer.iter().map(answer_in_words).collect(),
    }
}
