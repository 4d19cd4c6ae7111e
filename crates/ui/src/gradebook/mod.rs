//! A course site's gradebook: the package that a teacher uploads to it.

mod package;

pub use self::package::ScormButton;
