//! The grids as they are printed. One that is wider than the paper is cut into bands, each with its own n.

use std::ops::RangeInclusive;

use turnwise_core::cases::CaseRange;
use turnwise_core::{Board, Player, Rules};

/// How many columns fit across the paper, under headings of two digits and of three.
const NARROW_COLUMNS: usize = 38;
const WIDE_COLUMNS: usize = 30;

/// `look` gives a cell's class and its letter.
pub fn draw(range: &CaseRange, look: impl Fn(Rules) -> (&'static str, &'static str)) -> String {
    let last = *range.n.end();
    let columns = if last < 100 { NARROW_COLUMNS } else { WIDE_COLUMNS };
    let mut tables = String::new();
    for kind in range.kinds() {
        for first in range.n.clone().step_by(columns) {
            let band = CaseRange { n: first..=last.min(first + columns - 1), ..range.clone() };
            tables += &table(&band, kind, &look);
        }
    }
    let width = if last < 100 { "narrow" } else { "wide" };
    format!(r#"<div class="bands {width}">{tables}</div>"#)
}

fn table(
    band: &CaseRange,
    kind: (Board, Player),
    look: impl Fn(Rules) -> (&'static str, &'static str),
) -> String {
    let cell = |rules: Option<Rules>| match rules.map(&look) {
        Some((class, letter)) => format!(r#"<td><span class="{class}">{letter}</span></td>"#),
        None => "<td></td>".to_owned(),
    };
    let row = |k| format!("<tr><th>k={k}</th>{}</tr>", band.row(kind, k).map(cell).collect::<String>());
    let rows: String = band.k.clone().map(row).collect();
    format!(
        "<section><h3>{}</h3><table>{}{rows}</table></section>",
        CaseRange::name_of(kind),
        head(band.n.clone())
    )
}

fn head(columns: RangeInclusive<usize>) -> String {
    let headings: String = columns.map(|n| format!("<th>{n}</th>")).collect();
    format!("<tr><th>n</th>{headings}</tr>")
}
