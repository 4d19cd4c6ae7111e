//! A triangle as a grid of entries or as a gasket, and its selected entry.

mod detail;
mod entry;
mod gasket;
mod grid;
mod layout;
mod paper;
mod place;

use turnwise_app::link::TriangleSetup;
use turnwise_app::triangle::Notation;

pub use self::detail::SelectedEntry;
pub use self::gasket::GasketView;
pub use self::grid::Grid;

/// How tall the triangle's box is at most; the style sheet has the same limit.
pub fn height(setup: &TriangleSetup) -> i32 {
    if setup.show == Notation::Gasket {
        gasket::HEIGHT + 160
    } else {
        layout::Layout::new(setup, 688).height().min(640)
    }
}
