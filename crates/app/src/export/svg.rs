//! A centred triangle as a drawing, with every digit. Lengths are in pixels.

use turnwise_core::Entry;

use super::writer::{Writer, is_exception, title, widest_number};
use crate::link::TriangleSetup;
use crate::markup::escape;
use crate::say;
use crate::triangle::Written;

const ROW_HEIGHT: usize = 46;
const TITLE_HEIGHT: usize = 80;
const FOOT_HEIGHT: usize = 36;
const DIGIT_WIDTH: usize = 9;
const MARGIN: usize = 16;
const BETWEEN_ENTRIES: usize = 24;
/// Room for the notes, which are in smaller type than the title.
const LEAST_WIDTH: usize = 480;

pub struct Svg<'a> {
    setup: &'a TriangleSetup,
    title: String,
    /// Half the distance between neighbours.
    half_pitch: usize,
    /// The x of the middle.
    middle: usize,
    /// The y under the last row.
    foot: usize,
}

impl<'a> Svg<'a> {
    pub fn new(setup: &'a TriangleSetup) -> Self {
        let title = title(setup);
        let half_pitch = (widest_number(setup) * DIGIT_WIDTH + BETWEEN_ENTRIES) / 2;
        let half_title = (title.len() * DIGIT_WIDTH).max(LEAST_WIDTH) / 2;
        let middle = (setup.rows * half_pitch).max(half_title) + MARGIN;
        Self { setup, title, half_pitch, middle, foot: TITLE_HEIGHT + setup.rows * ROW_HEIGHT }
    }

    fn entry(&self, entry: &Entry) -> String {
        let x = self.middle + (2 * entry.m - 1) * self.half_pitch - entry.n * self.half_pitch;
        let y = TITLE_HEIGHT + entry.n * ROW_HEIGHT - ROW_HEIGHT / 2;
        let mark = if is_exception(entry) { self.exception_box() } else { String::new() };
        let number = match self.setup.show.write(&entry.chance) {
            Written { top, bottom: None } => format!(r#"<text y="5">{top}</text>"#),
            Written { top, bottom: Some(bottom) } => {
                let reach = bottom.len() * DIGIT_WIDTH / 2 + 3;
                let bar = format!(r##"<path d="M-{reach} 0H{reach}" stroke="#1d2330"/>"##);
                format!(r#"<text y="-4">{top}</text>{bar}<text y="15">{bottom}</text>"#)
            }
        };
        format!("<g transform=\"translate({x} {y})\">{mark}{number}</g>\n")
    }

    fn exception_box(&self) -> String {
        let reach = self.half_pitch - 3;
        let width = 2 * reach;
        format!(
            r##"<rect x="-{reach}" y="-20" width="{width}" height="40" rx="6" fill="#fdeec4" stroke="#6f5200"/>"##
        )
    }
}

impl Writer for Svg<'_> {
    fn head(&self) -> String {
        let middle = self.middle;
        let width = 2 * middle;
        let height = self.foot + FOOT_HEIGHT;
        let size = format!(r#"width="{width}" height="{height}""#);
        let style = r##"font-family="sans-serif" font-size="14" text-anchor="middle" fill="#1d2330""##;
        let title = escape(&self.title);
        let layout = escape(&say!(export_layout));
        let letters = escape(&say!(export_letters));
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" {style}>
<title>{title}</title>
<rect {size} fill="#fff"/>
<text x="{middle}" y="26" font-weight="bold">{title}</text>
<text x="{middle}" y="46" font-size="12">{letters}</text>
<text x="{middle}" y="62" font-size="12">{layout}</text>
"##
        )
    }

    fn row(&self, entries: &[Entry]) -> String {
        entries.iter().map(|entry| self.entry(entry)).collect()
    }

    fn foot(&self, any_exception: bool) -> String {
        if !any_exception {
            return "</svg>\n".to_owned();
        }
        let note = escape(&say!(export_exception_boxed));
        format!(
            "<text x=\"{}\" y=\"{}\" font-size=\"12\">{note}</text>\n</svg>\n",
            self.middle,
            self.foot + 20
        )
    }
}
