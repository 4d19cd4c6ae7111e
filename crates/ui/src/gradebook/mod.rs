//! A course site's gradebook: the package that a teacher uploads to it, and what a student's page tells it.

mod news;
mod package;
mod scorm;
mod scorm_api;
mod splice;

pub use self::news::news;
pub use self::package::ScormButton;
pub use self::scorm::{choose_work, reopen, scorm_visit, use_scorm};
pub use self::splice::use_splice;
