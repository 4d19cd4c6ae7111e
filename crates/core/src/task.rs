//! Long jobs are `async` functions that pause after each slice of work. Nothing ever wakes them:
//! the caller owns the clock, and runs the next slice when it likes.

use std::future::{Future, poll_fn};
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// A job that advances a slice at a time. Dropping it cancels it.
///
/// ```
/// use turnwise_core::task::{Task, pause};
///
/// let mut task = Task::new(async {
///     pause().await;
///     42
/// });
/// assert_eq!(task.run_slice(), None);
/// assert_eq!(task.run_slice(), Some(42));
/// ```
pub struct Task<'a, T>(Pin<Box<dyn Future<Output = T> + 'a>>);

impl<'a, T> Task<'a, T> {
    /// Wraps a job, and runs none of it yet.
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

    /// Runs to the end, however long that takes.
    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.run_slice() {
                return result;
            }
        }
    }
}

/// Awaits one level of a recursive job, with the stack extended if needed: see [`with_stack`].
pub(crate) async fn nested<T>(job: impl Future<Output = T>) -> T {
    let mut job = std::pin::pin!(job);
    poll_fn(|context| with_stack(|| job.as_mut().poll(context))).await
}

/// Runs one level of a recursion. A game can be 256 moves deep, and neither the size of a caller's stack nor
/// that of an unoptimised frame is ours to choose, so a stack that is nearly full is extended on the heap.
#[cfg(not(target_family = "wasm"))]
#[inline(always)]
pub(crate) fn with_stack<T>(work: impl FnOnce() -> T) -> T {
    /// Enough for any one level, with the packed needs that it may set up.
    const HEADROOM: usize = 512 << 10;
    const EXTENSION: usize = 8 << 20;
    stacker::maybe_grow(HEADROOM, EXTENSION, work)
}

/// In WebAssembly the stack's size is fixed when the program is linked: see the worker's build.rs.
#[cfg(target_family = "wasm")]
#[inline(always)]
pub(crate) fn with_stack<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Ends the current slice.
pub async fn pause() {
    let mut has_paused = false;
    poll_fn(|_| {
        if has_paused {
            return Poll::Ready(());
        }
        has_paused = true;
        Poll::Pending
    })
    .await;
}
