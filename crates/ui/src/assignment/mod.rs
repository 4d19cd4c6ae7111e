//! Where a student does an assignment.

mod course_site;
mod hand_in;
mod path;
mod progress;
mod student_exercises;
mod students;
mod view;

pub use self::view::AssignmentView;
