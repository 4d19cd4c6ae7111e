//! The chart of the least winning n as a drawing. Each kind of game has its own mark, so it needs no colour.

use super::drawing::{Align, Colour, Drawing, Item, MOST_WIDTH, Pen, Point, Shape};
use super::key::SAMPLE_WIDTH;
use crate::in_words::report::{AXIS, Plot, Series};
use crate::say;

/// The edges of the plot, outside which stand the marks and the letters of its axes.
const LEFT: f64 = 34.0;
const RIGHT: f64 = MOST_WIDTH - 8.0;
const TOP: f64 = 16.0;
const BOTTOM: f64 = 186.0;
const HEIGHT: f64 = BOTTOM + 26.0;
const TYPE_SIZE: u8 = 8;
/// The colours of the series, in the same order as in the page's chart.
const COLOURS: [Colour; 6] =
    [Colour::CREATOR, Colour::BREAKER, Colour::GREEN, Colour::VIOLET, Colour::AMBER, Colour::INK];

pub fn draw(plot: &Plot) -> Drawing {
    let mut picture = axes(plot);
    for series in &plot.series {
        let points: Vec<Point> = series.points.iter().copied().map(placed).collect();
        picture.push(Item::stroke(Shape::Line(points.clone()), pen(series)));
        // A bound needs no mark, unless it is a single point.
        let has_marks = !series.is_dashed || points.len() == 1;
        picture.extend(points.into_iter().filter(|_| has_marks).map(|point| mark(series, point)));
    }
    let mut drawing = Drawing::new(plot.title.clone(), [MOST_WIDTH, HEIGHT], picture);
    for series in &plot.series {
        drawing.explain(&series.name, |at| sample(series, at));
    }
    drawing.add_note(&say!(figure_chart_note));
    drawing
}

fn placed(point: [u16; 2]) -> Point {
    let [across, up] = point.map(|place| f64::from(place) / f64::from(AXIS));
    [LEFT + across * (RIGHT - LEFT), BOTTOM - up * (BOTTOM - TOP)]
}

fn axes(plot: &Plot) -> Vec<Item> {
    let label = |words: &str, at, align| Item::text(words, at, TYPE_SIZE, Colour::INK, align);
    let mut items = vec![
        label("n", [LEFT - 6.0, TOP - 12.0], Align::Right),
        label("k", [(LEFT + RIGHT) / 2.0, BOTTOM + 21.0], Align::Centre),
    ];
    for (up, words) in &plot.up {
        let [_, y] = placed([0, *up]);
        items.push(Item::stroke(Shape::Line(vec![[LEFT, y], [RIGHT, y]]), Pen::solid(Colour::RULE, 0.5)));
        items.push(label(words, [LEFT - 6.0, y], Align::Right));
    }
    for (across, words) in &plot.across {
        let [x, _] = placed([*across, 0]);
        items.push(label(words, [x, BOTTOM + 9.0], Align::Centre));
    }
    items
}

fn pen(series: &Series) -> Pen {
    Pen { colour: COLOURS[series.colour % COLOURS.len()], width: 0.9, is_dashed: series.is_dashed }
}

/// A diamond, a disc, a square or a triangle, as in the page.
fn mark(series: &Series, [x, y]: Point) -> Item {
    let shape = match series.colour % 4 {
        0 => Shape::Polygon(vec![[x - 3.0, y], [x, y - 3.5], [x + 3.0, y], [x, y + 3.5]]),
        1 => Shape::Circle([x, y], 2.8),
        2 => Shape::square([x, y], 2.4),
        _ => Shape::Polygon(vec![[x, y - 3.5], [x + 3.5, y + 2.5], [x - 3.5, y + 2.5]]),
    };
    let colour = pen(series).colour;
    let (fill, edge) = if series.is_dashed { (None, colour) } else { (Some(colour), Colour::WHITE) };
    Item::Path { shape, fill, pen: Some(Pen::solid(edge, 0.5)) }
}

fn sample(series: &Series, [x, y]: Point) -> Vec<Item> {
    let line = Shape::Line(vec![[x - SAMPLE_WIDTH / 2.0, y], [x + SAMPLE_WIDTH / 2.0, y]]);
    let mark = (!series.is_dashed).then(|| mark(series, [x, y]));
    [Item::stroke(line, pen(series))].into_iter().chain(mark).collect()
}
