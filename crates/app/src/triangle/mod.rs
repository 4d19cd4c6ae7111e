//! A triangle as it is shown: its notation, the part in view, and the gasket's picture.

mod notation;
mod picture;
mod window;

pub use self::notation::{Notation, Written};
pub use self::picture::{Viewport, paint_line, residue_colour};
pub use self::window::{Cell, Window};
