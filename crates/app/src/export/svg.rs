//! A centred triangle as a drawing, with every digit.

use super::{EXCEPTION_NOTE, LAYOUT_NOTE, Writer, is_exception, title, widest_number};
use crate::link::TriangleSetup;
use turnwise_core::cards::Entry;

const ROW_HEIGHT: usize = 46;
const TITLE_HEIGHT: usize = 64;
const DIGIT_WIDTH: usize = 9;

pub struct Svg<'a>(pub &'a TriangleSetup);

impl Svg<'_> {
    fn half_pitch(&self) -> usize {
        widest_number(self.0) * DIGIT_WIDTH / 2 + 12
    }

    /// The x of the middle, and the y under the last row.
    fn middle_and_foot(&self) -> (usize, usize) {
        let half_title = (title(self.0).len() * DIGIT_WIDTH / 2).max(240);
        ((self.0.rows * self.half_pitch()).max(half_title) + 16, TITLE_HEIGHT + self.0.rows * ROW_HEIGHT)
    }
}

impl Writer for Svg<'_> {
    fn head(&mut self) -> String {
        let ((middle, foot), title) = (self.middle_and_foot(), title(self.0));
        let (width, height) = (2 * middle, foot + 36);
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="14" text-anchor="middle" fill="#1d2330">
<title>{title}</title>
<rect width="{width}" height="{height}" fill="#fff"/>
<text x="{middle}" y="26" font-weight="bold">{title}</text>
<text x="{middle}" y="46" font-size="12">{LAYOUT_NOTE}</text>
"##
        )
    }

    fn row(&mut self, entries: &[Entry]) -> String {
        let (half, (middle, _)) = (self.half_pitch(), self.middle_and_foot());
        let entry = |entry: &Entry| {
            let (x, y) = (
                middle + (2 * entry.m - 1) * half - entry.n * half,
                TITLE_HEIGHT + entry.n * ROW_HEIGHT - ROW_HEIGHT / 2,
            );
            let mark = format!(
                r##"<rect x="-{}" y="-20" width="{}" height="40" rx="6" fill="#fdeec4" stroke="#6f5200"/>"##,
                half - 3,
                2 * half - 6
            );
            let number = match self.0.show.write(&entry.chance) {
                (top, None) => format!(r#"<text y="5">{top}</text>"#),
                (top, Some(bottom)) => format!(
                    r##"<text y="-4">{top}</text><path d="M-{0} 0H{0}" stroke="#1d2330"/><text y="15">{bottom}</text>"##,
                    bottom.len() * DIGIT_WIDTH / 2 + 3
                ),
            };
            format!(
                "<g transform=\"translate({x} {y})\">{}{number}</g>\n",
                if is_exception(entry) { &mark } else { "" }
            )
        };
        entries.iter().map(entry).collect()
    }

    fn foot(&mut self, any_exception: bool) -> String {
        let (middle, foot) = self.middle_and_foot();
        let note = format!(
            "<text x=\"{middle}\" y=\"{}\" font-size=\"12\">Boxed: {EXCEPTION_NOTE}</text>\n",
            foot + 20
        );
        format!("{}</svg>\n", if any_exception { &note } else { "" })
    }
}
