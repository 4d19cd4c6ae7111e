//! The arcs and chords that join numbers.

use super::annotations::Hop;
use super::layout::{Keys, Layout, Point, Track};
use crate::widgets::escape;

/// The room that one letter of a label takes.
const LETTER: Point = Point { x: 13, y: 16 };
/// The distance between the top of the tallest arc and the top of the board.
const ROOM_FOR_LABEL: i32 = 24;

struct Curve {
    path: String,
    label: Point,
}

fn curve(layout: &Layout, hop: &Hop) -> Curve {
    let [from, to] = [hop.from, hop.to].map(|number| layout.on_track(number.get() as i32 - 1));
    match layout.track {
        Track::Line { y, .. } => {
            let foot = if layout.keys == Keys::OnTrack { y - 6 } else { y };
            let rise = (8 + (to.x - from.x).abs() * 2 / 5).min(foot - ROOM_FOR_LABEL);
            // A cubic curve reaches three quarters of the way to its handles.
            let handle = foot - rise * 4 / 3;
            Curve {
                path: format!("M{0} {foot}C{0} {handle} {1} {handle} {1} {foot}", from.x, to.x),
                label: Point { x: (from.x + to.x) / 2, y: foot - rise - 7 },
            }
        }
        Track::Circle { middle, .. } => {
            let towards_middle = |percent: i32| Point {
                x: ((from.x + to.x) * (100 - percent) / 2 + middle.x * percent) / 100,
                y: ((from.y + to.y) * (100 - percent) / 2 + middle.y * percent) / 100,
            };
            let handle = towards_middle(60);
            let label = towards_middle(30);
            Curve {
                path: format!("M{} {}Q{} {} {} {}", from.x, from.y, handle.x, handle.y, to.x, to.y),
                label: Point { y: label.y + 5, ..label },
            }
        }
    }
}

/// Draws the arcs and then their labels, so that no arc covers a label. A label that has no free place is left out.
pub fn draw(layout: &Layout, hops: &[Hop]) -> String {
    let mut arcs = String::new();
    let mut labels: Vec<(Point, &Hop)> = Vec::new();
    for hop in hops {
        let Curve { path, label } = curve(layout, hop);
        arcs += &format!(r#"<path class="hop {}" d="{path}"/>"#, hop.style);
        if let Some(place) = free_place(layout, label, hop, &labels) {
            labels.push((place, hop));
        }
    }
    let text = |(Point { x, y }, hop): (Point, &Hop)| {
        format!(r#"<text class="hop-label {}" x="{x}" y="{y}">{}</text>"#, hop.style, escape(&hop.label))
    };
    format!("<g>{arcs}</g><g>{}</g>", labels.into_iter().map(text).collect::<String>())
}

/// Finds a place where a label overlaps no earlier one. On a line, a slight overlap is avoided by moving up one row.
fn free_place(layout: &Layout, label: Point, hop: &Hop, earlier: &[(Point, &Hop)]) -> Option<Point> {
    let raised = Point { y: label.y - LETTER.y, ..label };
    let can_rise = matches!(layout.track, Track::Line { .. })
        && raised.y >= LETTER.y
        && earlier.iter().all(|(other, _)| (other.x - label.x).abs() >= LETTER.x);
    let mut places = [label].into_iter().chain(can_rise.then_some(raised));
    places.find(|&place| !earlier.iter().any(|&other| collide((place, hop), other)))
}

fn collide((a, one): (Point, &Hop), (b, other): (Point, &Hop)) -> bool {
    let letters = (one.label.chars().count() + other.label.chars().count()) as i32;
    (a.x - b.x).abs() < letters * LETTER.x / 2 && (a.y - b.y).abs() < LETTER.y
}
