//! What makes a good exercise: one that luck does not solve, and of which each student can have their own.

mod answers;
mod decks;
mod luck;
mod missed_win;
mod positions;

pub use answers::{Answered, answers_to_each_move};
pub use decks::{Asked, DeckRanges, MOST_DECKS, similar_decks, usual_ranges};
pub use luck::share_won_by_luck;
pub use missed_win::review_of_missed_win;
pub use positions::{Goal, similar_positions, usual_sizes};
