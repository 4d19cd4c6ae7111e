//! One exercise as a student gets it, for a teacher to try. Nothing is recorded.

use std::rc::Rc;

use turnwise_app::assignment::{
    Assignment, Progress, ProgressAction, SearchBudget, StudentExercise, StudentSeed, WorkId,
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
    // The teacher's own numbers may be nobody's, so this is the first of the versions that students get.
    let has_versions = !assignment.exercises[*place].variation.versions().is_empty();
    let mut posed =
        if has_versions { assignment.posed_on_paper(0) } else { assignment.posed(StudentSeed::AS_SET) };
    let posed = posed.swap_remove(*place);
    let asking = asking(&posed.question, &assignment.prompt_for(*place, &posed));
    let alone = Assignment { exercises: vec![posed.unmoved.clone().into()], ..Assignment::default() };
    let keys = use_keys(Some(&alone), SearchBudget::ToSet);
    let body = match keys.answer.as_deref().and_then(|keys| keys.first()) {
        Some(Ok(key)) => {
            let student_exercise = Rc::new(StudentExercise { posed, key: key.clone(), most_tries: None });
            html! { <Trial key={format!("{} {place}", alone.id())} {student_exercise} start={Progress::new(&alone, WorkId::default(), "")} /> }
        }
        Some(&Err(refusal)) => refusal_notice(refusal),
        None => waiting(keys.status),
    };
    html! { <div class="stack try-out">{asking}<>{body}</></div> }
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
