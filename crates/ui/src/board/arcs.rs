//! The arcs and chords that join numbers.

use yew::prelude::*;

use super::Hop;
use super::layout::{Layout, Point, Shape};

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
        let (x, rise) = ((from.x + to.x) / 2, (10 + (to.x - from.x) / 5).min(tallest));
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

pub fn draw(layout: &Layout, hops: &[Hop]) -> Html {
    let (mut arcs, mut labels) = (Vec::new(), Vec::<(Point, &Hop)>::new());
    for hop in hops {
        let mut paths = Vec::new();
        for Curve { points: [a, b, c], label } in curves(layout, hop) {
            paths.push(html! { <path d={format!("M{} {}Q{} {} {} {}", a.x, a.y, b.x, b.y, c.x, c.y)} /> });
            if !labels.iter().any(|&other| collide((label, hop), other)) {
                labels.push((label, hop));
            }
        }
        arcs.push(html! { <g class={classes!("hop", hop.style)}>{paths}</g> });
    }
    let text = |(at, hop): (Point, &Hop)| {
        html! {
            <text class={classes!("hop-label", hop.style)} x={at.x.to_string()} y={at.y.to_string()}>
                {&hop.label}
            </text>
        }
    };
    // Labels come last, so that no arc crosses one.
    arcs.into_iter().chain(labels.into_iter().map(text)).collect()
}

fn collide((a, one): (Point, &Hop), (b, other): (Point, &Hop)) -> bool {
    let letters = (one.label.len() + other.label.len()) as i32;
    (a.x - b.x).abs() < letters * LETTER.x / 2 && (a.y - b.y).abs() < LETTER.y
}
