//! What the solver can teach a player of the sequence game.
//!
//! | To learn | Use |
//! |---|---|
//! | Whether each move wins, and how soon | [`MoveValues`] |
//! | Why one move wins or loses | [`explain`], or [`explain_in_variant`] |
//! | Where a game was lost | A [`Review`], which any engine makes |
//! | How to win from the start, whatever the other side does | [`Strategy`], and a [`Follower`] to play it out |
//! | A position with one right move | [`generate_puzzle`], [`describe_puzzle`] and [`judge_move`] |
//!
//! Every finding is proved. When its allowance of work runs out, a function says that it does not know.

mod argument;
mod clue;
mod explain;
mod explain_variant;
mod follow;
mod follow_variant;
mod generate;
mod idea;
mod judge;
mod puzzle;
mod review;
mod strategy;
mod values;

pub use argument::{Argument, ForcingMove, Hold};
pub use clue::Clue;
pub use explain::{Explanation, explain};
pub use explain_variant::explain_in_variant;
pub use follow::{Follower, Reason, StrategyReply};
pub use follow_variant::{VariantAnswer, side_with_a_strategy};
pub use generate::{GRADES, generate_puzzle, is_easy_to_guess};
pub use idea::Idea;
pub use judge::{MoveJudgement, judge_move};
pub use puzzle::{Advice, Aim, NoPuzzle, Puzzle, describe_puzzle};
pub use review::Review;
pub use strategy::{Branch, Strategy};
pub use values::{Length, MoveValue, MoveValues};
