//! The part of a triangle in view, and the gasket's picture.

use turnwise_app::link::Link;
use turnwise_app::page::{Page, TriangleSetup};
use turnwise_app::triangle::{Notation, Viewport, Window, paint_line, residue_colour};
use turnwise_core::cards::{Deck, Gasket, StoredTriangle};

pub fn setup(link: &str) -> TriangleSetup {
    let reading = Link::read(link);
    assert_eq!(reading.problems, [], "{link}");
    let Page::Triangle(setup) = reading.link.page else { panic!("{link} is not a triangle") };
    setup
}

pub fn stored(setup: &TriangleSetup) -> StoredTriangle {
    let mut triangle = StoredTriangle::new(setup.rules.clone(), setup.ending);
    while triangle.rows() < setup.rows {
        triangle.add_row();
    }
    triangle
}

#[test]
fn a_window_holds_its_own_entries_in_each_notation() {
    let triangle = stored(&setup("p=4"));
    let written = |half_columns, notation| {
        let cells = Window { rows: 6..=6, half_columns }.cells_in_row(&triangle, 6, notation);
        cells.iter().map(|cell| cell.written.on_one_line()).collect::<Vec<_>>()
    };
    assert_eq!(written(-4..=0, Notation::Fractions), ["6/15", "10/20"]);
    assert_eq!(written(-3..=-1, Notation::Reduced), ["2/5", "1/2"]);
    assert_eq!(written(-3..=-1, Notation::Decimals), ["0.400", "0.500"]);
    assert_eq!(written(3..=40, Notation::Numerators), ["5", "1"]);
    assert!(written(6..=40, Notation::Fractions).is_empty());
}

#[test]
fn each_entry_of_a_gasket_is_painted_where_a_click_finds_it() {
    let view = Viewport { rows: 40, side: 160, left: 0, top: 0, width: 160, height: 160 };
    for link in ["p=4&mod=2", "s=1-2&g=2-3&v=2&mod=7", "p=3&g=3&v=draw&mod=36"] {
        let TriangleSetup { rules, ending, modulus, .. } = setup(link);
        let mut gasket = Gasket::new(rules, ending, modulus);
        for deck in (1..=view.rows).flat_map(|n| (1..=n).map(move |m| Deck { n, m })) {
            let [x, y] = view.middle_of(deck);
            assert_eq!(view.deck_at(x, y), deck);

            let mut line = Vec::new();
            paint_line(&mut gasket, view, y, &mut line);
            let [red, green, blue] = residue_colour(gasket.row(deck.n)[deck.m - 1], modulus);
            assert_eq!(line[4 * x as usize..][..4], [red, green, blue, 255], "{link}, {deck:?}");
        }
    }
}

#[test]
fn a_pixel_that_covers_several_entries_has_their_mean_colour() {
    let TriangleSetup { rules, ending, modulus, .. } = setup("p=1&mod=2");
    let view = Viewport { rows: 2, side: 1, left: 0, top: 0, width: 2, height: 1 };
    let mut line = Vec::new();
    paint_line(&mut Gasket::new(rules, ending, modulus), view, 0, &mut line);
    // The tops are 1, then 2 and 1: two dark entries and a pale one. Nothing lies in the second pixel.
    assert_eq!(line, [127, 81, 133, 255, 0, 0, 0, 0]);
}
