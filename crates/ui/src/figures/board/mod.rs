//! The board. It is told what to show and what may be picked, and decides nothing.

mod arcs;
mod layout;
mod marks;
mod paper;
mod track;
mod view;

pub use self::layout::Layout;
pub use self::marks::{Caption, Marks, THREATS_DRAWN, Worth, owner_class};
pub use self::view::BoardView;
