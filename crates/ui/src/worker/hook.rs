//! Jobs, as a component sees them.

use std::rc::Rc;

use turnwise_app::messages::{Answer, Job};
use yew::prelude::*;

use super::{News, WorkerLink, WorkerStatus};

/// What is known of the job that a component last asked for.
#[derive(Clone, Default)]
pub struct JobState {
    /// This job's latest news.
    pub answer: Option<Rc<Answer>>,
    pub done: bool,
    /// The last finished answer, perhaps to an earlier job, for showing until the new one comes.
    pub last_finished: Option<Rc<Answer>>,
    pub status: WorkerStatus,
}

#[hook]
pub fn use_worker_status() -> WorkerStatus {
    use_context().unwrap_or_default()
}

/// Runs a job in the worker, and cancels it the moment that it changes.
#[hook]
pub fn use_job(job: Option<Job>) -> JobState {
    let worker = use_context::<WorkerLink>();
    let status = use_worker_status();
    let heard = use_mut_ref(<(Option<Job>, JobState)>::default);
    let redraw = use_force_update();
    let mut current = heard.borrow_mut();
    if current.0 != job {
        *current =
            (job.clone(), JobState { last_finished: current.1.last_finished.take(), ..JobState::default() });
    }
    let state = JobState { status, ..current.1.clone() };
    drop(current);
    use_effect_with(job, move |job| {
        let asked = job.clone();
        let listener = Callback::from(move |news| {
            let (current_job, state) = &mut *heard.borrow_mut();
            if *current_job == asked {
                state.done = matches!(news, News::Done(_));
                let (News::Progress(answer) | News::Done(answer)) = news;
                state.answer = Some(Rc::new(answer));
                if state.done {
                    state.last_finished = state.answer.clone();
                }
                redraw.force_update();
            }
        });
        let ticket = worker.zip(job.clone()).map(|(worker, job)| worker.run(job, listener));
        move || drop(ticket)
    });
    state
}
