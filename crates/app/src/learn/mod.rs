//! Lessons, and the reading of an answer to an exercise.

mod answer;
mod lesson;

pub use answer::judge_count;
pub use lesson::{Activity, Lesson, Scene};
