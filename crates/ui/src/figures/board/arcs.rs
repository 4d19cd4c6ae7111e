//! The arcs and chords that join numbers.

use yew::prelude::*;

use super::layout::{Layout, Point, Shape};
use super::marks::Hop;
use crate::widgets::escape;

/// The room that one letter of a label takes.
const LETTER: Point = Point { x: 13, y: 14 };

/// A quadratic curve, and where its label goes.
struct Curve {
    points: [Point; 3],
    label: Point,
}

fn curves(layout: &Layout, hop: &Hop) -> Vec<Curve> {
    let [from, to] = [hop.from, hop.to].map(|number| layout.centre(number.get() as i32 - 1));
    let Shape::Rows { columns, pitch, headroom, .. } = layout.shape else {
        let middle = layout.middle();
        let towards_middle = |percent: i32| Point {
            x: ((from.x + to.x) * (100 - percent) / 2 + middle.x * percent) / 100,
            y: ((from.y + to.y) * (100 - percent) / 2 + middle.y * percent) / 100,
        };
        let label = towards_middle(30);
        return vec![Curve {
            points: [from, towards_middle(60), to],
            label: Point { y: label.y + 5, ..label },
        }];
    };
    let [from, to] = [from, to].map(|centre| Point { y: centre.y - layout.cell / 2 - 3, ..centre });
    let tallest = headroom - 18;
    if from.y == to.y && from.x < to.x {
        let x = (from.x + to.x) / 2;
        let rise = (10 + (to.x - from.x) / 5).min(tallest);
        return vec![Curve {
            points: [from, Point { x, y: from.y - 2 * rise }, to],
            label: Point { x, y: from.y - rise - 4 },
        }];
    }
    // Like a line of text, the arc leaves at the right edge and comes back in at the left.
    let left = (layout.width - columns * pitch) / 2;
    let half = |end: Point, edge: i32, inward: i32| {
        let y = end.y - tallest;
        Curve {
            points: [end, Point { x: (2 * end.x + edge) / 3, y }, Point { x: edge, y }],
            label: Point { x: edge + inward, y: y - 4 },
        }
    };
    vec![half(from, layout.width - left, -16), half(to, left, 16)]
}

fn paths(layout: &Layout, hop: &Hop) -> String {
    let path = |Curve { points: [a, b, c], .. }| format!("M{} {}Q{} {} {} {}", a.x, a.y, b.x, b.y, c.x, c.y);
    curves(layout, hop).into_iter().map(path).collect()
}

/// A label that would cover an earlier one is left out.
fn labels<'a>(layout: &Layout, hops: &'a [Hop]) -> Vec<(Point, &'a Hop)> {
    let mut labels = Vec::new();
    for hop in hops {
        for Curve { label, .. } in curves(layout, hop) {
            if !labels.iter().any(|&other| collide((label, hop), other)) {
                labels.push((label, hop));
            }
        }
    }
    labels
}

/// Labels come last, so that no arc crosses one.
pub fn draw(layout: &Layout, hops: &[Hop]) -> Html {
    let arc = |hop: &Hop| html! { <g class={classes!("hop", hop.style)}><path d={paths(layout, hop)} /></g> };
    let text = |(at, hop): (Point, &Hop)| {
        html! {
            <text class={classes!("hop-label", hop.style)} x={at.x.to_string()} y={at.y.to_string()}>
                {&hop.label}
            </text>
        }
    };
    hops.iter().map(arc).chain(labels(layout, hops).into_iter().map(text)).collect()
}

/// What [`draw`] draws, for paper.
pub fn markup(layout: &Layout, hops: &[Hop]) -> String {
    let arc = |hop: &Hop| format!(r#"<g class="hop {}"><path d="{}"/></g>"#, hop.style, paths(layout, hop));
    let text = |(Point { x, y }, hop): (Point, &Hop)| {
        format!(r#"<text class="hop-label {}" x="{x}" y="{y}">{}</text>"#, hop.style, escape(&hop.label))
    };
    hops.iter().map(arc).chain(labels(layout, hops).into_iter().map(text)).collect()
}

fn collide((a, one): (Point, &Hop), (b, other): (Point, &Hop)) -> bool {
    let letters = (one.label.chars().count() + other.label.chars().count()) as i32;
    (a.x - b.x).abs() < letters * LETTER.x / 2 && (a.y - b.y).abs() < LETTER.y
}
