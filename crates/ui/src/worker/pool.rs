//! One worker for each program, none of them started until it has a job.

use std::rc::Rc;

use turnwise_app::jobs::messages::News;
use turnwise_app::jobs::{EncodedJob, WorkerProgram};
use yew::prelude::*;

use super::connection::{Ticket, WorkerLink};
use super::health::{Health, HealthByProgram};

#[derive(Clone)]
pub struct Workers {
    links: Rc<[WorkerLink; WorkerProgram::ALL.len()]>,
    pub health: HealthByProgram,
}

impl PartialEq for Workers {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.links, &other.links) && self.health == other.health
    }
}

impl Workers {
    /// The owner of the workers must record in `health` whatever `on_health` reports.
    pub fn new(on_health: &Callback<(WorkerProgram, Health)>) -> Self {
        let link = |program| WorkerLink::new(program, on_health.reform(move |health| (program, health)));
        Self { links: Rc::new(WorkerProgram::ALL.map(link)), health: HealthByProgram::default() }
    }

    pub fn run(&self, job: EncodedJob, listener: Callback<News>) -> Ticket {
        self.links[job.program as usize].run(job, listener)
    }

    /// Restarts the workers that have failed.
    pub fn retry(&self) {
        self.links.iter().for_each(WorkerLink::retry);
    }
}
