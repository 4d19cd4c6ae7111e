//! The exercises and status messages that lessons, puzzles, games and assignments share.

mod assigned;
mod computer;
mod count_exercise;
mod figure;
mod lesson;
mod lesson_file;
mod move_exercise;
mod practice;
pub mod status;
mod step_keys;

pub use self::assigned::{AssignedExerciseView, OpenExercise, TryOut, asking, use_unsaved_progress};
pub use self::computer::{use_computer, use_line_player};
pub use self::lesson::LessonCard;
pub use self::lesson_file::fetch_text;
pub use self::move_exercise::{MoveExercise, PuzzleReference};
