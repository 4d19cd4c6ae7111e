//! The board. It is told what to show and what may be picked, and decides nothing.

mod annotations;
mod arcs;
mod layout;
mod paper;
mod track;
mod view;

pub use self::annotations::{Annotations, Caption, Worth, owner_class};
pub use self::layout::Layout;
pub use self::view::BoardView;
