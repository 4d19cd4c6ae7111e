//! A student's exercises with their keys, and the marks that follow from them.

use std::collections::BTreeMap;
use std::rc::Rc;

use turnwise_app::assignment::{
    AnswerKey, Assignment, PosedQuestion, Progress, QuestionKind, Refusal, SearchBudget, Standing,
    StudentExercise,
};
use turnwise_app::jobs::teaching::WorkOutKeys;
use yew::prelude::*;

use crate::worker::{WorkerStatus, use_job};

pub struct StudentExercises {
    pub posed: Vec<PosedQuestion>,
    /// Each exercise, or `None` until its answer key has been worked out.
    pub each: Vec<Option<Result<Rc<StudentExercise>, Refusal>>>,
    /// How the student stands in each exercise, or `None` if it has an answer that cannot be judged until its key
    /// arrives.
    pub standings: Vec<Option<Standing>>,
    pub status: WorkerStatus,
}

impl StudentExercises {
    /// `None` until every answer has been judged.
    pub fn all_standings(&self) -> Option<Vec<Standing>> {
        self.standings.iter().copied().collect()
    }
}

/// Works out the answer keys one by one, since each can take seconds: first for the exercise that is shown, then for
/// those that have an answer, and then for the next. A component must pass the same assignment and work on every render.
#[hook]
pub fn use_student_exercises(assignment: &Assignment, progress: &Progress) -> StudentExercises {
    let known = use_mut_ref(BTreeMap::<usize, Result<AnswerKey, Refusal>>::new);
    let redraw = use_force_update();
    let posed = progress.hand_in.posed(assignment);
    let key_of = |posed: &PosedQuestion| match posed.question.kind() {
        QuestionKind::Beat | QuestionKind::Look => Some(Ok(AnswerKey::NoneNeeded)),
        _ => known.borrow().get(&posed.key_index).cloned(),
    };
    let keys: Vec<_> = posed.iter().map(key_of).collect();
    let answered = (0..keys.len()).filter(|&place| progress.attempt(place).answer.is_some());
    let mut by_need = [progress.place].into_iter().chain(answered).chain([progress.place + 1]);
    let wanted = by_need.find(|&place| keys.get(place) == Some(&None));
    let job = use_job(wanted.map(|place| WorkOutKeys {
        questions: vec![posed[place].unmoved.clone()],
        budget: SearchBudget::ToMark,
    }));
    let key_index = wanted.map(|place| posed[place].key_index);
    use_effect_with(key_index.zip(job.answer.and_then(|keys| keys.first().cloned())), move |found| {
        if let Some((key_index, key)) = found {
            known.borrow_mut().insert(*key_index, key.clone());
            redraw.force_update();
        }
    });

    let most_tries = assignment.tries;
    let each: Vec<_> = posed
        .iter()
        .cloned()
        .zip(keys)
        .map(|(posed, key)| Some(key?.map(|key| Rc::new(StudentExercise { posed, key, most_tries }))))
        .collect();
    let standing = |(place, student_exercise): (usize, &Option<Result<Rc<StudentExercise>, Refusal>>)| {
        let attempt = progress.attempt(place);
        match student_exercise {
            Some(Ok(student_exercise)) => Some(student_exercise.standing(&attempt)),
            None if attempt.answer.is_some() => None,
            _ => Some(Standing::UNTRIED),
        }
    };
    StudentExercises {
        standings: each.iter().enumerate().map(standing).collect(),
        posed,
        each,
        status: job.status,
    }
}
