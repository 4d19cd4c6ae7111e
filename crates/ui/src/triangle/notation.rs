//! Changes the notation. A gasket has other limits and defaults than a triangle of numbers, so switching between them
//! may change the rows and drop the selection. Switching back restores both.

use turnwise_app::page::TriangleSetup;
use turnwise_app::triangle::Notation;

use crate::view_memory;

/// A gasket needs many rows to show its pattern, and a triangle of fractions few.
const ROWS_FOR_A_GASKET: usize = 128;

/// The last change to or from the gasket.
#[derive(Clone)]
struct Crossing {
    before: TriangleSetup,
    after: TriangleSetup,
}

pub fn change_notation(setup: &mut TriangleSetup, show: Notation) {
    let before = setup.clone();
    setup.show = show;
    if is_gasket(&before) == is_gasket(setup) {
        return;
    }
    let key = setup.rules.to_string();
    let is_undone = |crossing: &Crossing| {
        is_gasket(&crossing.after) == is_gasket(&before) && crossing.after.rows == before.rows
    };
    let way_here = view_memory::recall::<Crossing>(&key).filter(is_undone);
    let usual_rows = TriangleSetup::default().rows;
    let rows = match way_here {
        Some(crossing) => {
            if setup.selected == crossing.after.selected {
                setup.selected = crossing.before.selected;
            }
            setup.diagonal = setup.diagonal.or(crossing.before.diagonal);
            crossing.before.rows
        }
        None if is_gasket(setup) && before.rows == usual_rows => ROWS_FOR_A_GASKET,
        None if is_gasket(&before) && before.rows == ROWS_FOR_A_GASKET => usual_rows,
        None => before.rows,
    };
    setup.set_rows(rows);
    view_memory::remember(&key, Crossing { before, after: setup.clone() });
}

fn is_gasket(setup: &TriangleSetup) -> bool {
    setup.show == Notation::Gasket
}
