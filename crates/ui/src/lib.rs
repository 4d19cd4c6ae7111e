//! The Turnwise page. It is built into the two programs in `bin/`: one with the teaching tools, and one without.

mod assignment;
mod browser;
mod cards;
mod cases;
mod daily;
mod exercises;
mod figures;
mod forms;
mod gradebook;
mod learn;
mod marks;
mod navigation;
mod open_assignment;
mod play;
mod presses;
mod share;
mod shell;
mod single_file;
mod storage;
mod teach;
mod triangle;
mod view_memory;
mod who_is_working;
mod widgets;
mod work;
mod worker;
mod worksheet;

pub use self::browser::Host;
pub use self::shell::{TEACHING_TOOLS, start};
