//! Lessons, puzzles, and the judging of answers.

mod judge;
mod lesson;
mod puzzle;
mod topic;

pub use judge::{Judgement, judge_count, judge_move};
pub use lesson::{Activity, Lesson, Scene};
pub use puzzle::{GRADES, Puzzle, describe_puzzle, generate_puzzle};
pub use topic::Topic;
