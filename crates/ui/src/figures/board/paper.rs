//! The board as it is printed: one picture, which fits one page.

use turnwise_core::Number;
use turnwise_core::sequence::Position;

use super::annotations::{Annotations, owner_class};
use super::layout::{Layout, Point};
use super::track;
use crate::widgets::escape;

pub fn draw(position: &Position, annotations: &Annotations, last_move: Option<Number>) -> String {
    let layout = Layout::on_paper(position.rules(), annotations.captions.is_some());
    let mut picture = track::draw(&layout, position, annotations);
    for number in position.rules().numbers() {
        let mut class = owner_class(position.owner(number)).to_owned();
        if last_move == Some(number) {
            class += " last";
        }
        if annotations.points_at(number) {
            class += " pointed";
        }
        let caption =
            annotations.caption_of(number).map(|caption| escape(&caption.fitted_to(&layout)).into_owned());
        picture += &tile(&layout, number, &class, &caption.unwrap_or_default());
    }
    format!(r#"<svg viewBox="0 0 {} {}">{picture}</svg>"#, layout.width, layout.height)
}

fn tile(layout: &Layout, number: Number, class: &str, caption: &str) -> String {
    let Point { x, y } = layout.centre(number.get() as i32 - 1);
    let Layout { key_width: width, key_height: height, .. } = *layout;
    let (left, top) = (-width / 2, -height / 2);
    // Round for Creator and square for Breaker, so that a black and white printer keeps them apart.
    let corner = match class.split(' ').next() {
        Some("creator") => width / 2,
        Some("breaker") => width / 11,
        _ => width * 3 / 10,
    };
    let type_size = layout.type_size();
    let baseline = type_size * 36 / 100;
    let caption_baseline = height / 2 + 14;
    format!(
        r#"<g class="tile {class}" transform="translate({x} {y})">
<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="{corner}"/>
<text y="{baseline}" font-size="{type_size}">{number}</text>
<text class="tile-caption" y="{caption_baseline}">{caption}</text></g>"#
    )
}
