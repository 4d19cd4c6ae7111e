//! What a course site's gradebook is told, and how. docs/gradebooks.md gives the formats.

mod report;
pub mod scorm;
pub mod splice;

pub use self::report::{GradeReport, GradebookStatus, SavedInGradebook};
