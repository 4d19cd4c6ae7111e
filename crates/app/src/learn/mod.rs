//! Lessons, and the reading of an answer to an exercise.

mod answer;
mod lesson;
mod topic;

pub use answer::judge_count;
pub use lesson::{Activity, Lesson, Scene};
pub use topic::Topic;
