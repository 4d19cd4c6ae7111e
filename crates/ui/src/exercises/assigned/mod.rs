//! The exercises of an assignment. Only the teaching program holds them.

mod choice;
mod feedback;
mod fields;
mod game;
mod look;
mod open_exercise;
mod try_out;
mod view;

pub use self::feedback::beneath_reason;
pub use self::open_exercise::OpenExercise;
pub use self::try_out::{TryOut, use_unsaved_progress};
pub use self::view::{AssignedExerciseView, asking};
