//! Where a teacher marks hand-ins.

mod change;
mod class_list;
mod corrections;
mod download;
mod edits;
mod hardest;
mod intake;
mod link_box;
mod mistakes;
mod notes;
mod removed;
mod replay;
mod results;
mod table;
mod upload;
mod view;

pub use self::view::MarksView;
