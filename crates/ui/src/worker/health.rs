//! Whether each worker can take jobs, and why not.

use turnwise_app::jobs::WorkerProgram;

/// What a job that has no answer yet is waiting for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WorkerStatus {
    /// The worker, or its opening book, is still loading.
    #[default]
    Loading,
    Ready,
    /// The worker has failed, and nothing will happen until it is started again.
    Down,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Health {
    pub is_ready: bool,
    /// Why the worker failed, once restarting it has not helped.
    pub failure: Option<String>,
    /// Why the computer is playing without its book.
    pub missing_book: Option<String>,
}

impl Health {
    fn status(&self) -> WorkerStatus {
        match (&self.failure, self.is_ready) {
            (Some(_), _) => WorkerStatus::Down,
            (None, true) => WorkerStatus::Ready,
            (None, false) => WorkerStatus::Loading,
        }
    }
}

/// The health of every program's worker.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HealthByProgram([Health; WorkerProgram::ALL.len()]);

impl HealthByProgram {
    pub fn set(&mut self, program: WorkerProgram, health: Health) {
        self.0[program as usize] = health;
    }

    pub fn status(&self, program: WorkerProgram) -> WorkerStatus {
        self.0[program as usize].status()
    }

    pub fn failure(&self) -> Option<&str> {
        self.0.iter().find_map(|health| health.failure.as_deref())
    }

    pub fn missing_book(&self) -> Option<&str> {
        self.0.iter().find_map(|health| health.missing_book.as_deref())
    }

    pub fn dismiss_missing_book(&mut self) {
        for health in &mut self.0 {
            health.missing_book = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_workers_failure_is_named_and_leaves_the_others_as_they_were() {
        let [failed, ready, unused, ..] = WorkerProgram::ALL;
        let mut all = HealthByProgram::default();
        all.set(ready, Health { is_ready: true, ..Health::default() });
        assert_eq!(all.failure(), None);
        all.set(failed, Health { is_ready: true, failure: Some("no memory".into()), missing_book: None });
        assert_eq!(all.failure(), Some("no memory"));
        assert_eq!(
            [failed, ready, unused].map(|program| all.status(program)),
            [WorkerStatus::Down, WorkerStatus::Ready, WorkerStatus::Loading]
        );
    }

    #[test]
    fn a_worker_without_its_book_is_ready_and_the_notice_can_be_dismissed() {
        let program = WorkerProgram::ALL[1];
        let mut all = HealthByProgram::default();
        all.set(program, Health { is_ready: true, failure: None, missing_book: Some("error 404".into()) });
        assert_eq!(all.missing_book(), Some("error 404"));
        all.dismiss_missing_book();
        assert_eq!((all.missing_book(), all.status(program)), (None, WorkerStatus::Ready));
    }
}
