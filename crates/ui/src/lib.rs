//! The Turnwise page. It is built into two programs, in `bin/`: a first one that is quick to arrive, and the whole.

mod browser;
mod cards;
mod cases;
mod daily;
mod figures;
mod forms;
mod learn;
mod navigation;
mod places;
mod play;
mod share;
mod shell;
mod single_file;
mod storage;
mod triangle;
mod widgets;
mod work;
mod worker;

pub use self::browser::Host;
pub use self::shell::{Extras, start};
