//! Decides which job runs next.

use std::cmp::Reverse;
use std::rc::Rc;

use turnwise_app::messages::{Answer, Reply, Request};
use turnwise_core::task::Task;

use crate::jobs::{Workshop, urgency};

struct Running {
    id: u32,
    urgency: u8,
    task: Task<'static, Answer>,
}

pub struct Queue {
    workshop: Rc<Workshop>,
    running: Vec<Running>,
    post: Rc<dyn Fn(Reply)>,
}

impl Queue {
    pub fn new(post: impl Fn(Reply) + 'static) -> Self {
        Self { workshop: Rc::default(), running: Vec::new(), post: Rc::new(post) }
    }

    pub fn receive(&mut self, request: Request) {
        match request {
            Request::Book(bytes) => self.workshop.read_book(&bytes),
            Request::Cancel { id } => self.running.retain(|job| job.id != id),
            Request::Start { id, job } => {
                let workshop = self.workshop.clone();
                let post = self.post.clone();
                let urgency = urgency(&job);
                let task = Task::new(async move {
                    workshop.run(job, &|answer| post(Reply::Progress { id, answer })).await
                });
                self.running.push(Running { id, urgency, task });
            }
        }
    }

    /// Runs a slice of the most urgent job. Equally urgent ones take turns.
    pub fn work(&mut self) -> bool {
        let next = (0..self.running.len()).min_by_key(|&place| Reverse(self.running[place].urgency));
        if let Some(place) = next {
            let mut job = self.running.remove(place);
            match job.task.run_slice() {
                Some(answer) => (self.post)(Reply::Done { id: job.id, answer }),
                None => self.running.push(job),
            }
        }
        !self.running.is_empty()
    }

    pub fn heartbeat(&self) {
        (self.post)(Reply::Heartbeat);
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use turnwise_app::messages::Job;
    use turnwise_core::solver::Level;
    use turnwise_core::{Board, Game, Player, Rules};

    use super::*;

    #[test]
    fn a_cancelled_search_stops_and_never_replies() {
        let replies = Rc::new(RefCell::new(Vec::new()));
        let inbox = replies.clone();
        let mut queue = Queue::new(move |reply| inbox.borrow_mut().push(reply));
        let start = |id, n, k| {
            let game = Game::new(Rules::new(n, k, Board::Line, Player::Creator).unwrap());
            Request::Start { id, job: Job::ChooseMove { game, level: Level::Perfect, seed: 1 } }
        };
        queue.receive(start(1, 60, 6));
        assert!(queue.work());
        queue.receive(Request::Cancel { id: 1 });
        assert!(!queue.work());
        queue.receive(start(2, 13, 4));
        while queue.work() {}
        assert!(matches!(replies.borrow()[..],
                [Reply::Done { id: 2, answer: Answer::Move(Some(choice)) }] if choice.number.get() == 7));
    }
}
