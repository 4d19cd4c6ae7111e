//! The Play view.

mod attention;
mod challenges;
mod doors;
mod hand_over;
mod move_list;
mod next_step;
mod panels;
mod players;
mod review;
mod thinking;
mod toolbar;
mod values;
mod view;
mod why;

pub use self::challenges::ChallengeList;
pub use self::view::PlayView;
