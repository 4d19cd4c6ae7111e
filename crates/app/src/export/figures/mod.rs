//! Figures for a paper. A position or a chart is laid out once, as a drawing, and that is written as SVG or TikZ.

mod board;
mod chart;
mod drawing;
mod key;
mod position;
mod svg;
mod tikz;

use turnwise_core::Game;
use turnwise_core::cases::{CaseRange, CaseTable};

use self::drawing::Drawing;
use super::format::Format;
use crate::in_words::cases_thresholds;

/// Draws a position, or returns `None` for a format that is not a picture. For PNG it gives SVG, which the page paints.
pub fn position_figure(game: &Game, format: Format) -> Option<String> {
    write(&position::draw(game), format)
}

/// As [`position_figure`], for the chart of the least winning n.
pub fn chart_figure(table: &CaseTable, range: &CaseRange, format: Format) -> Option<String> {
    write(&chart::draw(&cases_thresholds::plot(table, range)), format)
}

fn write(drawing: &Drawing, format: Format) -> Option<String> {
    match format {
        Format::Svg | Format::Png => Some(svg::write(drawing)),
        Format::Tikz => Some(tikz::write(drawing)),
        _ => None,
    }
}
