//! The board as it is printed: one picture, which fits one page.

use turnwise_core::Number;
use turnwise_core::sequence::Position;

use super::arcs;
use super::layout::{Layout, Point, Shape};
use super::marks::{Marks, owner_class};
use crate::widgets::escape;

pub fn draw(position: &Position, marks: &Marks, last_move: Option<Number>) -> String {
    let layout = Layout::on_paper(position.rules(), marks.captions.is_some());
    let mut picture = String::new();
    if let Shape::Circle { radius } = layout.shape {
        let Point { x, y } = layout.middle();
        picture += &format!(r#"<circle class="track" cx="{x}" cy="{y}" r="{radius}"/>"#);
    }
    picture += &arcs::markup(&layout, &marks.hops);
    for number in position.rules().numbers() {
        let mut class = owner_class(position.owner(number)).to_owned();
        if last_move == Some(number) {
            class += " last";
        }
        if marks.threatened.contains(number) || marks.pointed.contains(number) {
            class += " pointed";
        }
        let caption = marks.caption_of(number).map(|caption| escape(&caption.fitted_to(&layout)));
        picture += &tile(&layout, number, &class, &caption.unwrap_or_default());
    }
    format!(r#"<svg viewBox="0 0 {} {}">{picture}</svg>"#, layout.width, layout.height)
}

fn tile(layout: &Layout, number: Number, class: &str, caption: &str) -> String {
    let Point { x, y } = layout.centre(number.get() as i32 - 1);
    let cell = layout.cell;
    let half = cell / 2;
    // Round for Creator and square for Breaker, so that a black and white printer keeps them apart.
    let corner = match class.split(' ').next() {
        Some("creator") => half,
        Some("breaker") => cell / 11,
        _ => cell * 3 / 10,
    };
    let type_size = cell * 43 / 100;
    let baseline = type_size * 36 / 100;
    let caption_baseline = half + 14;
    format!(
        r#"<g class="tile {class}" transform="translate({x} {y})">
<rect x="-{half}" y="-{half}" width="{cell}" height="{cell}" rx="{corner}"/>
<text y="{baseline}" font-size="{type_size}">{number}</text>
<text class="tile-caption" y="{caption_baseline}">{caption}</text></g>"#
    )
}
