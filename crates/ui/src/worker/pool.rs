//! One worker for each program, none of them started until it has a job.

use std::rc::Rc;

use turnwise_app::jobs::messages::News;
use turnwise_app::jobs::{EncodedJob, WorkerProgram};
use yew::prelude::*;

use super::connection::{Ticket, WorkerConnection};
use super::health::{Health, HealthByProgram};

#[derive(Clone)]
pub struct Workers {
    connections: Rc<[WorkerConnection; WorkerProgram::ALL.len()]>,
    pub health: HealthByProgram,
}

impl PartialEq for Workers {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.connections, &other.connections) && self.health == other.health
    }
}

impl Workers {
    /// The owner of the workers must record in `health` whatever `on_health` reports.
    pub fn new(on_health: &Callback<(WorkerProgram, Health)>) -> Self {
        let connection =
            |program| WorkerConnection::new(program, on_health.reform(move |health| (program, health)));
        Self { connections: Rc::new(WorkerProgram::ALL.map(connection)), health: HealthByProgram::default() }
    }

    pub fn run(&self, job: EncodedJob, listener: Callback<News>) -> Ticket {
        self.connections[job.program as usize].run(job, listener)
    }

    /// Restarts the workers that have failed.
    pub fn retry(&self) {
        self.connections.iter().for_each(WorkerConnection::retry);
    }
}
