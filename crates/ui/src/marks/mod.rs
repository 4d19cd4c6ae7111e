//! Where a teacher marks hand-ins.

mod hand_in_search;
mod intake;
mod link_box;
mod replay;
mod results;
mod table;
mod view;

pub use self::view::MarksView;
