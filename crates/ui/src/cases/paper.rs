//! The grids as they are printed. A grid that is wider than the paper is cut into bands, each with its own headings.

use turnwise_app::in_words::cases::{CaseState, Letters, grid_title};
use turnwise_core::Rules;
use turnwise_core::cases::{CaseRange, GameKind};

use super::cells::{class_of, state_of};
use crate::widgets::escape;

/// How many columns fit across the paper, under headings of two digits and of three.
const NARROW_COLUMNS: usize = 38;
const WIDE_COLUMNS: usize = 30;

/// `states` is in the order of [`CaseRange::cases`].
pub fn draw(range: &CaseRange, states: &[CaseState], shows_method: bool) -> String {
    let has_three_digits = *range.n.end() >= 100;
    let columns = if has_three_digits { WIDE_COLUMNS } else { NARROW_COLUMNS };
    let width = if has_three_digits { "wide" } else { "narrow" };
    let letters = Letters::showing_method(shows_method);
    let cell = |case: Option<Rules>| {
        let Some(state) = case.and_then(|rules| state_of(rules, range, states)) else {
            return "<td></td>".to_owned();
        };
        let class = class_of(state, shows_method);
        format!(r#"<td><span class="{class}">{}</span></td>"#, escape(letters.of(state)))
    };
    let mut tables = String::new();
    for kind in range.kinds() {
        tables.extend(range.bands(columns).map(|band| table(&band, kind, &cell)));
    }
    format!(r#"<div class="bands {width}">{tables}</div>"#)
}

fn table(band: &CaseRange, kind: GameKind, cell: &dyn Fn(Option<Rules>) -> String) -> String {
    let title = escape(&grid_title(kind)).into_owned();
    let headings: String = band.n.clone().map(|n| format!("<th>{n}</th>")).collect();
    let row = |k| {
        let cells: String = band.row(kind, k).map(cell).collect();
        format!("<tr><th>k={k}</th>{cells}</tr>")
    };
    let rows: String = band.k.clone().map(row).collect();
    format!("<section><h3>{title}</h3><table><tr><th>n</th>{headings}</tr>{rows}</table></section>")
}
