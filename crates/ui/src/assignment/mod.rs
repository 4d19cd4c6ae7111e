//! Where a student does an assignment. `view` finds out who is working, in one of three ways, and `doing` then shows
//! that student's work.

mod doing;
mod hand_in;
mod in_gradebook;
mod on_device;
mod path;
mod progress;
mod sign_in;
mod student_exercises;
mod view;

pub use self::view::AssignmentView;
