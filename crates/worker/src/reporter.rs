//! How a running job tells the page of its progress.

use turnwise_app::jobs::messages::{JobProgress, News};
use turnwise_core::task::pause;

#[derive(Clone, Copy)]
pub struct Reporter<'a>(pub &'a dyn Fn(News));

impl Reporter<'_> {
    pub const SILENT: Self = Self(&|_| ());

    pub fn progress(self, done: usize, total: usize) {
        self.0(News::Progress(JobProgress { done, total }));
    }

    /// Ends a slice, and now and then says how far the job has come.
    pub async fn after_row(self, done: usize, total: usize) {
        const MOST_REPORTS: usize = 20;
        const FEWEST_ROWS_BETWEEN: usize = 31;
        if done.is_multiple_of(total / MOST_REPORTS + FEWEST_ROWS_BETWEEN) {
            self.progress(done, total);
        }
        pause().await;
    }
}
