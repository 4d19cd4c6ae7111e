//! One exercise as a student gets it, for a teacher to try. Nothing is recorded.

use std::rc::Rc;

use turnwise_app::assignment::{
    Assignment, Exercise, Progress, ProgressAction, SearchBudget, StudentExercise, StudentSeed, WorkId,
};
use yew::prelude::*;

use super::open_exercise::OpenExercise;
use super::view::{AssignedExerciseView, asking};
use crate::browser;
use crate::open_assignment::{refusal_notice, use_keys};
use crate::widgets::waiting;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub assignment: Rc<Assignment>,
    /// The index of the exercise, on which its gaps depend.
    pub place: usize,
}

/// Shows an exercise as the teacher set it, with explanations and unlimited tries.
#[component]
pub fn TryOut(Props { assignment, place }: &Props) -> Html {
    let Exercise { question, prompt } = &assignment.exercises[*place];
    let exercise = Exercise { question: question.clone(), prompt: String::new() };
    let alone = Assignment { exercises: vec![exercise], ..Assignment::default() };
    let keys = use_keys(Some(&alone), SearchBudget::ToSet);
    let body = match keys.answer.as_deref().and_then(|keys| keys.first()) {
        Some(Ok(key)) => {
            let posed = assignment.posed(StudentSeed::AS_SET).swap_remove(*place);
            let student_exercise = Rc::new(StudentExercise { posed, key: key.clone(), most_tries: None });
            html! { <Trial key={format!("{} {place}", alone.id())} {student_exercise} start={Progress::new(&alone, WorkId::default(), "")} /> }
        }
        Some(&Err(refusal)) => refusal_notice(refusal),
        None => waiting(keys.status),
    };
    html! { <div class="stack try-out">{asking(question, prompt)}<>{body}</></div> }
}

#[derive(Properties, PartialEq)]
struct TrialProps {
    student_exercise: Rc<StudentExercise>,
    start: Progress,
}

#[component]
fn Trial(TrialProps { student_exercise, start }: &TrialProps) -> Html {
    let (progress, change) = use_unsaved_progress(|| start.clone());
    html! { <AssignedExerciseView exercise={OpenExercise::new(&progress, 0, student_exercise.clone(), &change)} /> }
}

/// Progress that lasts only as long as its component, and the way to change it.
#[hook]
pub fn use_unsaved_progress<F: FnOnce() -> Progress>(start: F) -> (Progress, Callback<ProgressAction>) {
    let latest = use_mut_ref(start);
    let redraw = use_force_update();
    let progress = latest.borrow().clone();
    let change = Callback::from(move |action| {
        latest.borrow_mut().apply(action, browser::now());
        redraw.force_update();
    });
    (progress, change)
}
