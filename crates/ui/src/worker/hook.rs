//! Jobs, as a component sees them.

use std::any::Any;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use turnwise_app::jobs::messages::{JobProgress, News};
use turnwise_app::jobs::{EncodedAnswer, EncodedJob, Job, JobRequest};
use yew::prelude::*;

use super::health::WorkerStatus;
use super::pool::Workers;

/// What is known of the job that a component last asked for.
pub struct JobState<A: ?Sized> {
    /// This job's answer, or as much of it as has come.
    pub answer: Option<Rc<A>>,
    pub done: bool,
    /// How far a long job has come, until it is done.
    pub progress: Option<JobProgress>,
    /// The last finished answer, perhaps to an earlier job, for showing until the new one comes.
    pub last_finished: Option<Rc<A>>,
    /// The status of this job's worker. With no job, nothing is awaited, so it is `Ready`.
    pub status: WorkerStatus,
}

/// Runs a job in the worker, and cancels it as soon as the component asks for a different one.
#[hook]
pub fn use_job<J: Job>(job: Option<J>) -> JobState<J::Answer> {
    use_job_request(job.map(Job::request))
}

#[hook]
pub fn use_job_request<A: DeserializeOwned + 'static>(request: Option<JobRequest<A>>) -> JobState<A> {
    let decode: Decoder = |answer| Some(Rc::new(answer.decode::<A>()?));
    let state = use_encoded_job(request.map(|request| request.encoded), decode);
    let typed = |answer: Option<Rc<dyn Any>>| answer?.downcast().ok();
    JobState {
        answer: typed(state.answer),
        done: state.done,
        progress: state.progress,
        last_finished: typed(state.last_finished),
        status: state.status,
    }
}

type Decoder = fn(&EncodedAnswer) -> Option<Rc<dyn Any>>;

#[derive(Clone, Default)]
struct Heard {
    job: Option<EncodedJob>,
    answer: Option<Rc<dyn Any>>,
    done: bool,
    progress: Option<JobProgress>,
    last_finished: Option<Rc<dyn Any>>,
}

impl Heard {
    fn hear(&mut self, news: News, decode: Decoder) {
        match news {
            News::Progress(progress) => self.progress = Some(progress),
            News::Partial(answer) => self.answer = decode(&answer),
            News::Done(answer) => {
                self.answer = decode(&answer);
                self.last_finished = self.answer.clone();
                self.progress = None;
                self.done = true;
            }
        }
    }
}

/// The body of [`use_job_request`]. It is not generic in the answer, so that the wasm holds only one copy of it.
#[hook]
fn use_encoded_job(job: Option<EncodedJob>, decode: Decoder) -> JobState<dyn Any> {
    let workers = use_context::<Workers>().expect("the shell provides the workers");
    let status = job.as_ref().map_or(WorkerStatus::Ready, |job| workers.health.status(job.program));
    let redraw = use_force_update();
    let heard = use_mut_ref(Heard::default);
    if heard.borrow().job != job {
        let last_finished = heard.take().last_finished;
        heard.replace(Heard { job: job.clone(), last_finished, ..Heard::default() });
    }
    let Heard { answer, done, progress, last_finished, .. } = heard.borrow().clone();
    use_effect_with(job, move |job| {
        let asked = job.clone();
        let listener = Callback::from(move |news| {
            if heard.borrow().job == asked {
                heard.borrow_mut().hear(news, decode);
                redraw.force_update();
            }
        });
        let ticket = job.clone().map(|job| workers.run(job, listener));
        move || drop(ticket)
    });
    JobState { answer, done, progress, last_finished, status }
}
