//! A student's exercises with their keys, and the marks that follow from them.

use std::rc::Rc;

use turnwise_app::assignment::{Assignment, Budget, Key, Kind, Progress, Refusal, Standing, Task};
use turnwise_app::jobs::teaching::WorkOutKeys;
use yew::prelude::*;

use crate::worker::{WorkerStatus, use_job};

type KnownKey = Option<Result<Key, Refusal>>;

pub struct Tasks {
    /// `None` until its key has come.
    pub each: Vec<Option<Result<Rc<Task>, Refusal>>>,
    /// `None` where an answer waits for its key.
    pub standings: Vec<Option<Standing>>,
    pub status: WorkerStatus,
}

impl Tasks {
    /// `None` until every answer has been judged.
    pub fn marks_earned(&self) -> Option<usize> {
        self.standings.iter().map(|standing| Some(usize::from((*standing)? == Standing::Right))).sum()
    }
}

/// A key can take seconds, so they are worked out one by one: first for the exercise that is shown, and then for those
/// that have an answer. A component must keep to one assignment.
#[hook]
pub fn use_tasks(assignment: &Assignment, progress: &Progress) -> Tasks {
    let known = use_mut_ref(|| {
        let needs_none = |kind| matches!(kind, Kind::Beat | Kind::Look).then_some(Ok(Key::NoneNeeded));
        assignment.questions().map(|question| needs_none(question.kind())).collect::<Vec<KnownKey>>()
    });
    let redraw = use_force_update();
    let keys = known.borrow().clone();
    let answered = (0..keys.len()).filter(|&place| progress.attempt(place).answer.is_some());
    let mut by_need = [progress.place].into_iter().chain(answered).chain([progress.place + 1]);
    let wanted = by_need.find(|&place| keys.get(place) == Some(&None));
    let job = use_job(wanted.map(|place| WorkOutKeys {
        questions: vec![assignment.exercises[place].question.clone()],
        budget: Budget::ToMark,
    }));
    use_effect_with(wanted.zip(job.answer.and_then(|keys| keys.first().cloned())), move |found| {
        if let Some((place, key)) = found {
            known.borrow_mut()[*place] = Some(key.clone());
            redraw.force_update();
        }
    });

    let most_tries = assignment.tries;
    let posed = assignment.posed(progress.hand_in.variant).into_iter().zip(keys);
    let each: Vec<_> =
        posed.map(|(posed, key)| Some(key?.map(|key| Rc::new(Task { posed, key, most_tries })))).collect();
    let standing = |(place, task): (usize, &Option<Result<Rc<Task>, Refusal>>)| {
        let attempt = progress.attempt(place);
        match task {
            Some(Ok(task)) => Some(task.standing(&attempt)),
            None if attempt.answer.is_some() => None,
            _ => Some(Standing::Untried),
        }
    };
    Tasks { standings: each.iter().enumerate().map(standing).collect(), each, status: job.status }
}
