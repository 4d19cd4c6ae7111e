//! The exercises and status messages that lessons, puzzles, games and assignments share.

mod assigned;
mod computer;
mod count_exercise;
mod figure;
mod lesson;
mod lesson_file;
mod line;
mod lost_game;
mod move_exercise;
mod practice;
mod solution;
pub mod status;
mod step_keys;
mod steps;

pub use self::assigned::{
    AssignedExerciseView, OpenExercise, TryOut, asking, beneath_reason, use_unsaved_progress,
};
pub use self::computer::{use_computer, use_line_player};
pub use self::lesson::LessonCard;
pub use self::lesson_file::fetch_text;
pub use self::lost_game::LosingMove;
pub use self::move_exercise::{MoveExercise, PuzzleReference};
pub use self::solution::WorkedSolution;
pub use self::steps::picture_view;
