//! Long jobs are `async` functions that pause after each slice of work. Nothing ever wakes them:
//! the caller owns the clock, and runs the next slice when it likes.

use std::future::{Future, poll_fn};
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// A job that advances a slice at a time. Dropping it cancels it.
pub struct Task<'a, T>(Pin<Box<dyn Future<Output = T> + 'a>>);

impl<'a, T> Task<'a, T> {
    pub fn new(job: impl Future<Output = T> + 'a) -> Self {
        Self(Box::pin(job))
    }

    /// Runs one slice. Once it has given its result, a task must not be run again.
    pub fn run_slice(&mut self) -> Option<T> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    /// Runs to the end, unless `go_on` says no between two slices.
    pub fn run_while(mut self, mut go_on: impl FnMut() -> bool) -> Option<T> {
        loop {
            let result = self.run_slice();
            if result.is_some() || !go_on() {
                return result;
            }
        }
    }

    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.run_slice() {
                return result;
            }
        }
    }
}

/// Ends the current slice.
pub async fn pause() {
    let mut resumed = false;
    poll_fn(|_| if std::mem::replace(&mut resumed, true) { Poll::Ready(()) } else { Poll::Pending }).await;
}
