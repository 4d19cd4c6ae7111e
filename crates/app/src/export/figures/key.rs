//! The lines of words under a picture, each perhaps with a sample of what it explains.

use super::drawing::{Align, Colour, Drawing, Item, MOST_WIDTH, Point};

const TYPE_SIZE: u8 = 8;
const LINE_HEIGHT: f64 = 11.0;
const GAP_ABOVE: f64 = 6.0;
/// The average width of a letter in a wide typeface. It is an estimate, since no text is measured.
const LETTER_WIDTH: f64 = 4.5;
pub const SAMPLE_WIDTH: f64 = 16.0;
const INDENT: f64 = SAMPLE_WIDTH + 4.0;

impl Drawing {
    /// Makes a drawing with an empty key.
    pub fn new(title: String, [width, height]: Point, picture: Vec<Item>) -> Self {
        Self { title, size: [width, height + GAP_ABOVE], picture, key: Vec::new() }
    }

    pub fn add_note(&mut self, words: &str) {
        self.add_lines(words, 0.0);
    }

    /// Adds a line to the key, with a sample beside it. `sample` draws that round the point that it is given.
    pub fn explain(&mut self, words: &str, sample: impl FnOnce(Point) -> Vec<Item>) {
        self.key.extend(sample([SAMPLE_WIDTH / 2.0, self.size[1] + LINE_HEIGHT / 2.0]));
        self.add_lines(words, INDENT);
    }

    fn add_lines(&mut self, words: &str, indent: f64) {
        for line in wrapped(words, ((MOST_WIDTH - indent) / LETTER_WIDTH) as usize) {
            let [width, height] = self.size;
            let end = indent + line.chars().count() as f64 * LETTER_WIDTH;
            let start = [indent, height + LINE_HEIGHT / 2.0];
            self.key.push(Item::text(line, start, TYPE_SIZE, Colour::INK, Align::Left));
            self.size = [width.max(end), height + LINE_HEIGHT];
        }
    }
}

fn wrapped(words: &str, most_letters: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < most_letters => {
                line.extend([" ", word])
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
