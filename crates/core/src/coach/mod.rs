//! What the solver can teach a player: the value of each move, the reason for one, and a game's review.

mod explain;
mod review;
mod strategy;
mod values;

pub use explain::forcing_line;
pub use explain::{Argument, Explanation, Push, explain};
pub use review::{Review, review};
pub use strategy::{Branch, Strategy};
pub use values::{Length, MoveValue, MoveValues};
