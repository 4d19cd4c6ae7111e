//! Where each number stands, in pixels.

use std::f64::consts::{PI, TAU};

use turnwise_core::{Board, Rules};

/// Numbers that would be smaller than this fold into rows.
const SMALLEST_CELL: i32 = 32;
const LARGEST_CELL: i32 = 76;
/// Room for the ring round the last move.
const MARGIN: i32 = 6;
const CAPTION_HEIGHT: i32 = 24;
/// The widths that a board is laid out in for paper, to which it is then scaled. The last has rows of 20.
const PAPER_WIDTHS: [i32; 2] = [700, 880];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Each row has `headroom` above it, for arcs.
    Rows {
        columns: i32,
        pitch: i32,
        headroom: i32,
        row_height: i32,
    },
    Circle {
        radius: i32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub n: i32,
    pub width: i32,
    pub height: i32,
    pub cell: i32,
    pub shape: Shape,
}

impl Layout {
    /// With `captions`, there is room for a few words under each number.
    pub fn new(rules: Rules, width: i32, captions: bool) -> Self {
        let n = rules.n() as i32;
        let below = if captions { CAPTION_HEIGHT } else { 0 };
        let circle = (rules.board() == Board::Wrap).then(|| Self::circle(n, width, below)).flatten();
        circle.unwrap_or_else(|| Self::rows(n, width, below))
    }

    /// The roomiest layout that is no taller than it is wide, or else the most compact.
    pub fn on_paper(rules: Rules, captions: bool) -> Self {
        let [roomy, compact] = PAPER_WIDTHS.map(|width| Self::new(rules, width, captions));
        if roomy.height <= roomy.width { roomy } else { compact }
    }

    fn circle(n: i32, width: i32, below: i32) -> Option<Self> {
        let diameter = width.min((260 + n * 11).min(620) + 4 * below);
        let outer = f64::from(diameter / 2 - MARGIN);
        // Neighbours' centres are 2·r·sin(π/n) apart, and squares side by side on a slant need 1.3 cells.
        let chord = 2.0 * (PI / f64::from(n)).sin();
        let cell = (((outer * chord - f64::from(below)) / (1.3 + chord / 2.0)) as i32).min(56);
        let shape = Shape::Circle { radius: outer as i32 - cell / 2 };
        (cell >= SMALLEST_CELL).then_some(Self { n, width, height: diameter + below, cell, shape })
    }

    fn rows(n: i32, width: i32, below: i32) -> Self {
        let cell_of = |pitch: i32| pitch * 86 / 100;
        let most = (width / (SMALLEST_CELL + 6)).max(1);
        let divide_up = |a: i32, b: i32| (a + b - 1) / b;
        let columns = match divide_up(n, most) {
            1 => n,
            // Rows of tens are the easiest to count along.
            3.. if most >= 10 => most / 10 * 10,
            rows => divide_up(n, rows),
        };
        let folded = columns < n;
        let pitch = (width / columns).min(if folded { 58 } else { LARGEST_CELL * 100 / 86 });
        let headroom = if folded { 32 } else { (pitch + 12).clamp(60, 88) };
        let cell = cell_of(pitch);
        let row_height = headroom + cell_of(pitch) + below;
        let height = divide_up(n, columns) * row_height + MARGIN;
        Self { n, width, height, cell, shape: Shape::Rows { columns, pitch, headroom, row_height } }
    }

    /// The middle of the number with this index, counted from 0.
    pub fn centre(&self, index: i32) -> Point {
        match self.shape {
            Shape::Rows { columns, pitch, headroom, row_height } => Point {
                x: (self.width - columns * pitch + pitch) / 2 + index % columns * pitch,
                y: index / columns * row_height + headroom + self.cell / 2,
            },
            Shape::Circle { radius } => {
                let (across, up) = (TAU * f64::from(index) / f64::from(self.n)).sin_cos();
                let middle = self.middle();
                let radius = f64::from(radius);
                Point {
                    x: middle.x + (across * radius).round() as i32,
                    y: middle.y - (up * radius).round() as i32,
                }
            }
        }
    }

    /// The centre of a circle.
    pub fn middle(&self) -> Point {
        let radius = if let Shape::Circle { radius } = self.shape { radius } else { 0 };
        Point { x: self.width / 2, y: MARGIN + self.cell / 2 + radius }
    }

    /// Where a key moves the focus from this index.
    pub fn neighbour(&self, index: i32, key: &str) -> Option<i32> {
        let down = if let Shape::Rows { columns, .. } = self.shape
            && columns < self.n
        {
            columns
        } else {
            1
        };
        let target = match key {
            "ArrowLeft" => index - 1,
            "ArrowRight" => index + 1,
            "ArrowUp" => index - down,
            "ArrowDown" => index + down,
            "Home" => 0,
            "End" => self.n - 1,
            _ => return None,
        };
        Some(if matches!(self.shape, Shape::Circle { .. }) {
            target.rem_euclid(self.n)
        } else {
            target.clamp(0, self.n - 1)
        })
    }
}

#[cfg(test)]
mod tests {
    use turnwise_core::Player;

    use super::*;

    #[test]
    fn numbers_are_large_enough_inside_the_board_and_apart() {
        for (n, width) in (2..=256).flat_map(|n| [272, 328, 688, 1008].map(|width| (n, width))) {
            for (board, captions) in [(Board::Line, false), (Board::Wrap, false), (Board::Wrap, true)] {
                let layout = Layout::new(Rules::new(n, 2, board, Player::Creator).unwrap(), width, captions);
                let cell = layout.cell;
                let half = layout.cell / 2;
                assert!(cell >= SMALLEST_CELL, "{layout:?}");
                for index in 0..layout.n {
                    let here = layout.centre(index);
                    let next = layout.centre((index + 1) % layout.n);
                    assert!(
                        half <= here.x && here.x + half <= width && here.y + half <= layout.height,
                        "{layout:?}"
                    );
                    assert!((here.x - next.x).pow(2) + (here.y - next.y).pow(2) > cell * cell, "{layout:?}");
                }
            }
        }
    }
}
