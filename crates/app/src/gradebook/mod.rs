//! What a course site's gradebook is told, and how. docs/reference/stored-formats.md gives the formats.

mod presence;
mod report;
pub mod scorm;
mod scorm_values;
pub mod splice;

pub use self::presence::Presence;
pub use self::report::{GradeReport, GradebookStatus, SavedInGradebook};
