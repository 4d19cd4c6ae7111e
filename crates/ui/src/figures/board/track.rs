//! The board's line or circle, with its arcs, as SVG. It is used both on screen and in print.

use turnwise_core::sequence::Position;
use turnwise_core::{Number, Player};

use super::annotations::{Annotations, owner_class};
use super::arcs;
use super::layout::{Keys, Layout, Point, Track};

/// Dots any closer than this would run together, so then only taken or marked numbers get one.
const LEAST_DOT_SPACING: i32 = 6;
const LEAST_SCALE_SPACING: i32 = 44;

pub fn draw(layout: &Layout, position: &Position, annotations: &Annotations) -> String {
    let mut picture = bare_track(layout);
    picture += &arcs::draw(layout, &annotations.hops);
    if layout.keys != Keys::OnTrack {
        picture.extend(position.rules().numbers().map(|number| dot(layout, position, annotations, number)));
    }
    if let Keys::Keypad { .. } = layout.keys {
        picture += &scale(layout);
    }
    picture
}

fn bare_track(layout: &Layout) -> String {
    match layout.track {
        Track::Circle { middle: Point { x, y }, radius } => {
            format!(r#"<circle class="track" cx="{x}" cy="{y}" r="{radius}"/>"#)
        }
        Track::Line { .. } if layout.keys == Keys::OnTrack => String::new(),
        Track::Line { y, .. } => {
            let [left, right] = [0, layout.n - 1].map(|index| layout.on_track(index).x);
            format!(r#"<path class="track" d="M{left} {y}H{right}"/>"#)
        }
    }
}

fn dot(layout: &Layout, position: &Position, annotations: &Annotations, number: Number) -> String {
    let index = number.get() as i32 - 1;
    let Point { x, y } = layout.on_track(index);
    let owner = position.owner(number);
    if owner.is_none() && !annotations.points_at(number) {
        let has_room = layout.spacing() >= LEAST_DOT_SPACING;
        return if has_room {
            format!(r#"<circle class="dot" cx="{x}" cy="{y}" r="2"/>"#)
        } else {
            String::new()
        };
    }
    let class = owner_class(owner);
    let half = (layout.spacing() / 2).clamp(3, 5);
    let corner = if owner == Some(Player::Breaker) { 1 } else { half };
    let (left, top, side) = (x - half, y - half, 2 * half);
    let thread = match layout.keys {
        Keys::Staggered { .. } => {
            format!(r#"<path d="M{x} {y}V{}"/>"#, layout.centre(index).y - layout.key_height / 2)
        }
        _ => String::new(),
    };
    format!(
        r#"<g class="dot {class}">{thread}<rect x="{left}" y="{top}" width="{side}" height="{side}" rx="{corner}"/></g>"#
    )
}

/// Labels the track at multiples of 5, 10, 20 or 50, since a keypad does not show where on the track a number lies.
fn scale(layout: &Layout) -> String {
    let is_roomy = |every: &i32| every * layout.spacing().max(1) >= LEAST_SCALE_SPACING;
    let every = [5, 10, 20].into_iter().find(is_roomy).unwrap_or(50);
    let round_numbers = (every..=layout.n - every / 2).step_by(every as usize);
    let label = |number: i32| {
        let Point { x, y } = layout.beside_track(number - 1, 15);
        format!(r#"<text class="scale" x="{x}" y="{}">{number}</text>"#, y + 4)
    };
    [1].into_iter().chain(round_numbers).map(label).collect()
}
