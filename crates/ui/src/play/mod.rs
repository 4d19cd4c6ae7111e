//! The Play view.

mod challenges;
mod focus;
mod hint_search;
mod move_list;
mod next_step;
mod panels;
mod players;
mod review;
mod sending;
mod shortcuts;
mod toolbar;
mod unwinnable;
mod values;
mod view;
mod why;

pub use self::challenges::ChallengeList;
pub use self::view::PlayView;
