//! A centred triangle as a drawing, with every digit. Lengths are in pixels. web/svg-to-png.js paints it too, and
//! knows only paths and text.

use turnwise_core::cards::{Deck, Region, SignedEntry};

use super::writer::{Writer, is_exception, letters, title, widest_number, written};
use crate::catalogue::join;
use crate::page::TriangleSetup;
use crate::say;
use crate::triangle::Written;
use html_escape::encode_double_quoted_attribute as escape;

const ROW_HEIGHT: usize = 46;
const TITLE_HEIGHT: usize = 80;
const FOOT_HEIGHT: usize = 78;
const NOTE_HEIGHT: usize = 18;
const NOTE_LETTER_WIDTH: usize = 7;
/// The width that is left for the row numbers.
const GUTTER: usize = 52;
const DIGIT_WIDTH: usize = 9;
const MARGIN: usize = 16;
const BETWEEN_ENTRIES: usize = 24;
/// Room for the notes, which are in smaller type than the title.
const LEAST_WIDTH: usize = 560;

fn top_of_row(n: usize) -> usize {
    TITLE_HEIGHT + (n - 1) * ROW_HEIGHT
}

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
        let letters_width = letters(&setup.rules).len() * NOTE_LETTER_WIDTH;
        let half_title = (title.len() * DIGIT_WIDTH).max(letters_width).max(LEAST_WIDTH) / 2;
        let middle = (setup.rows * half_pitch + GUTTER).max(half_title) + MARGIN;
        Self { setup, title, half_pitch, middle, foot: TITLE_HEIGHT + setup.rows * ROW_HEIGHT }
    }

    fn left_of(&self, Deck { n, m }: Deck) -> usize {
        self.middle + 2 * (m - 1) * self.half_pitch - n * self.half_pitch
    }

    /// Draws the outline round the decks with which someone must lose.
    fn outline(&self) -> String {
        let mut down_the_left = Vec::new();
        let mut up_the_right = Vec::new();
        for n in 1..=self.setup.rows {
            let m = self.setup.rules.most_reds_in_a_draw(n) + 1;
            if m <= n {
                let (top, bottom) = (top_of_row(n), top_of_row(n + 1));
                down_the_left.push(format!("{} {top}V{bottom}", self.left_of(Deck { n, m })));
                up_the_right.push(format!("{} {bottom}V{top}", self.left_of(Deck { n, m: n + 1 })));
            }
        }
        if down_the_left.is_empty() || self.setup.subtracted().is_some() {
            return String::new();
        }
        let corners = join(down_the_left.iter().chain(up_the_right.iter().rev()), "L");
        format!(r##"<path d="M{corners}Z" fill="#fff7f6" stroke="#c51f1f" stroke-width="2"/>"##)
    }

    /// A difference has no regions, since its two games may not share them.
    fn is_starting_value(&self, deck: Deck) -> bool {
        self.setup.subtracted().is_none() && Region::of(&self.setup.rules, deck) == Region::StartingValue
    }

    fn entry(&self, entry: &SignedEntry) -> String {
        let deck = Deck { n: entry.n, m: entry.m };
        let x = self.left_of(deck) + self.half_pitch;
        let y = top_of_row(entry.n) + ROW_HEIGHT / 2;
        let mark = if is_exception(entry) {
            let sign = format!(
                r##"<text x="{}" y="-9" font-size="11" fill="#6f5200">≠</text>"##,
                self.half_pitch - 9
            );
            self.boxed(r##"fill="#fdeec4" stroke="#6f5200""##) + &sign
        } else if self.is_starting_value(deck) {
            self.boxed(r##"fill="none" stroke="#565e6d" stroke-dasharray="2 3""##)
        } else {
            String::new()
        };
        let number = match written(self.setup.show, entry) {
            Written { top, bottom: None } => format!(r#"<text y="5">{top}</text>"#),
            Written { top, bottom: Some(bottom) } => {
                let reach = bottom.len() * DIGIT_WIDTH / 2 + 3;
                let bar = format!(r##"<path d="M-{reach} 0H{reach}" stroke="#1d2330"/>"##);
                format!(r#"<text y="-4">{top}</text>{bar}<text y="15">{bottom}</text>"#)
            }
        };
        format!("<g transform=\"translate({x} {y})\">{mark}{number}</g>\n")
    }

    fn boxed(&self, style: &str) -> String {
        let reach = self.half_pitch - 3;
        format!(r#"<path d="M-{reach} -20H{reach}V20H-{reach}Z" {style}/>"#)
    }
}

impl Writer for Svg<'_> {
    fn head(&self) -> String {
        let middle = self.middle;
        let width = 2 * middle;
        let height = self.foot + FOOT_HEIGHT;
        let size = format!(r#"width="{width}" height="{height}""#);
        let style = r##"font-family="sans-serif" font-size="14" text-anchor="middle" fill="#1d2330""##;
        let outline = self.outline();
        let title = escape(&self.title);
        let [layout, letters] =
            [say!(export_layout), letters(&self.setup.rules)].map(|text| escape(&text).into_owned());
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" {style}>
<title>{title}</title>
<path d="M0 0H{width}V{height}H0Z" fill="#fff"/>
{outline}
<text x="{middle}" y="26" font-weight="bold">{title}</text>
<text x="{middle}" y="46" font-size="12">{letters}</text>
<text x="{middle}" y="62" font-size="12">{layout}</text>
"##
        )
    }

    fn row(&self, entries: &[SignedEntry]) -> String {
        let n = entries.len();
        let x = self.left_of(Deck { n: self.setup.rows, m: 1 }) - MARGIN / 2;
        let y = top_of_row(n) + ROW_HEIGHT / 2 + 4;
        let label = format!(
            r##"<text x="{x}" y="{y}" font-size="11" text-anchor="end" fill="#565e6d">n = {n}</text>"##
        );
        label + "\n" + &entries.iter().map(|entry| self.entry(entry)).collect::<String>()
    }

    fn foot(&self, any_exception: bool) -> String {
        let has_outline = !self.outline().is_empty();
        let has_edge = (1..=self.setup.rows).any(|n| (1..=n).any(|m| self.is_starting_value(Deck { n, m })));
        let notes = [
            has_outline.then(|| say!(export_outline)),
            has_edge.then(|| say!(export_edge)),
            any_exception.then(|| say!(export_exception_boxed)),
        ];
        let line = |(place, note): (usize, String)| {
            let y = self.foot + 24 + place * NOTE_HEIGHT;
            format!("<text x=\"{}\" y=\"{y}\" font-size=\"12\">{}</text>\n", self.middle, escape(&note))
        };
        notes.into_iter().flatten().enumerate().map(line).collect::<String>() + "</svg>\n"
    }
}
