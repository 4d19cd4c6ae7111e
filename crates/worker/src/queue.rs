//! Decides which job runs next.

use std::cmp::Reverse;
use std::rc::Rc;

use turnwise_app::jobs::EncodedAnswer;
use turnwise_app::jobs::messages::{News, Reply, Request};
use turnwise_core::task::Task;

use crate::handlers::{Accepted, JobHandler, Urgency};

struct Running {
    id: u32,
    urgency: Urgency,
    task: Task<'static, EncodedAnswer>,
}

pub struct Queue {
    handler: Box<dyn JobHandler>,
    running: Vec<Running>,
    post: Rc<dyn Fn(Reply)>,
}

impl Queue {
    pub fn new(handler: impl JobHandler + 'static, post: impl Fn(Reply) + 'static) -> Self {
        Self { handler: Box::new(handler), running: Vec::new(), post: Rc::new(post) }
    }

    /// `None` for a job that cannot be read.
    pub fn receive(&mut self, request: Request) -> Option<()> {
        match request {
            Request::Book(bytes) => self.handler.read_book(&bytes),
            Request::Cancel { id } => self.running.retain(|job| job.id != id),
            Request::Start { id, group, job } => {
                let post = self.post.clone();
                let send_news = Box::new(move |news| post(Reply::News { id, news }));
                let Accepted { urgency, task } = self.handler.accept(group, &job, send_news)?;
                self.running.push(Running { id, urgency, task });
            }
        }
        Some(())
    }

    /// Runs a slice of the most urgent job. Equally urgent ones take turns.
    pub fn work(&mut self) -> bool {
        let next = (0..self.running.len()).min_by_key(|&place| Reverse(self.running[place].urgency));
        if let Some(place) = next {
            let mut job = self.running.remove(place);
            match job.task.run_slice() {
                Some(answer) => (self.post)(Reply::News { id: job.id, news: News::Done(answer) }),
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

    use turnwise_app::jobs::Job;
    use turnwise_app::jobs::search::ChooseTurn;
    use turnwise_core::solver::{Level, Turn};
    use turnwise_core::{Board, Game, Player, Rules};

    use super::*;
    use crate::handlers::FastSearch;

    #[test]
    fn a_cancelled_search_stops_and_never_replies() {
        let replies = Rc::new(RefCell::new(Vec::new()));
        let inbox = replies.clone();
        let mut queue = Queue::new(FastSearch::default(), move |reply| inbox.borrow_mut().push(reply));
        let start = |id, n, k| {
            let game = Game::new(Rules::new(n, k, Board::Line, Player::Creator).unwrap());
            let encoded = ChooseTurn { game, level: Level::Perfect, seed: 1 }.encode_for_worker();
            Request::Start { id, group: encoded.group, job: encoded.bytes.to_vec() }
        };
        queue.receive(start(1, 60, 6));
        assert!(queue.work());
        queue.receive(Request::Cancel { id: 1 });
        assert!(!queue.work());
        queue.receive(start(2, 13, 4));
        while queue.work() {}
        let [Reply::News { id: 2, news: News::Done(answer) }] = &replies.borrow()[..] else { panic!() };
        assert_eq!(answer.decode::<Turn>().unwrap().numbers[0].get(), 7);
    }
}
