//! The exercises of an assignment. Only the teaching program holds them.

mod choice;
mod feedback;
mod fields;
mod game;
mod look;
mod sheet;
mod try_out;
mod view;

pub use self::sheet::Sheet;
pub use self::try_out::TryOut;
pub use self::view::{SetExercise, asking};
