//! A triangle as a grid of entries or as a gasket, and its selected entry.

mod detail;
mod entry;
mod gasket;
mod grid;
mod keys;
mod labels;
mod layout;
mod names;
mod paper;
mod place;
mod scrolling;
mod zoom;

use turnwise_app::page::TriangleSetup;
use turnwise_app::triangle::Notation;

pub use self::detail::SelectedEntry;
pub use self::gasket::GasketView;
pub use self::grid::Grid;

/// The height of what surrounds a gasket: its settings, zoom buttons, colour key and the line about the selection.
const AROUND_A_GASKET: i32 = 240;
/// The room for entries in a frame of the usual width.
const USUAL_ROOM: i32 = 688;
/// A taller grid scrolls. The style sheet has the same limit.
const TALLEST_GRID: i32 = 640;

/// How tall the triangle's box is at most, in pixels.
pub fn height(setup: &TriangleSetup) -> i32 {
    if setup.show == Notation::Gasket {
        zoom::WHOLE_SIDE + AROUND_A_GASKET
    } else {
        layout::Layout::new(setup, USUAL_ROOM).height().min(TALLEST_GRID)
    }
}
