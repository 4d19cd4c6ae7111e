//! Why an answer to an assignment's exercise is wrong, how the exercise is solved, and what a class got wrong most.
//! All of it searches or counts, and so runs in a worker.

mod asked;
mod cards;
mod common;
mod games;
mod reason;
mod whole;

pub use self::asked::Asked;
pub use self::common::{CommonMistake, CommonMistakes, WrongAnswers};
pub use self::games::Tutor;
pub use self::reason::Reason;
