//! Where a student does an assignment.

mod course_site;
mod hand_in;
mod path;
mod record;
mod students;
mod tasks;
mod view;

pub use self::view::AssignmentView;
