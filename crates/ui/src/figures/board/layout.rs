//! Where each number is drawn, in pixels. The track is the line or circle on which the numbers lie, and the keys are
//! their buttons. If the keys do not fit on the track, it is drawn above them with a dot for each number.

use std::f64::consts::{PI, TAU};

use turnwise_core::{Board, Rules};

/// Keys in a row get narrower and taller, down to this distance between their middles.
const LEAST_PITCH: i32 = 24;
const MOST_PITCH: i32 = 106;
const LEAST_ROW_HEIGHT: i32 = 60;
const STAGGERED_HEIGHT: i32 = 52;
/// The largest board whose keys can be staggered. Numbers of three digits need wider keys.
const MOST_STAGGERED: i32 = 99;
const LEAST_KEYPAD_PITCH: i32 = 32;
const MOST_KEYPAD_PITCH: i32 = 52;
const LEAST_RING_KEY: i32 = 28;
const MOST_RING_KEY: i32 = 56;
/// The width of a circle that stands above its keys.
const SMALL_CIRCLE: i32 = 280;
/// The room for arcs over a line of dots, and the room between it and the keys.
const OVER_DOTS: i32 = 58;
const UNDER_DOTS: i32 = 26;
/// Room for the ring round the last move.
const MARGIN: i32 = 6;
const CAPTION_HEIGHT: i32 = 24;
/// The widths that a board is laid out in for paper, to which it is then scaled.
const PAPER_WIDTHS: [i32; 2] = [700, 880];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// The line or circle on which the numbers lie, and on which the arcs end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    /// The numbers share `span` equally. All the room above `y` is for arcs.
    Line {
        y: i32,
        span: i32,
    },
    Circle {
        middle: Point,
        radius: i32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keys {
    /// One row, or a ring.
    OnTrack,
    /// Odd numbers above even ones, each under its own dot.
    Staggered {
        top: i32,
        row_height: i32,
    },
    Keypad {
        top: i32,
        row_height: i32,
        columns: i32,
        pitch: i32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub n: i32,
    pub width: i32,
    pub height: i32,
    pub key_width: i32,
    pub key_height: i32,
    pub track: Track,
    pub keys: Keys,
}

impl Layout {
    /// With `captions`, there is room for a few words under each number.
    pub fn new(rules: Rules, width: i32, captions: bool) -> Self {
        let n = rules.n() as i32;
        let below = if captions { CAPTION_HEIGHT } else { 0 };
        if rules.board() == Board::Wrap {
            Self::ring(n, width, below).unwrap_or_else(|| Self::circle_over_keypad(n, width, below))
        } else {
            Self::row(n, width, below)
                .or_else(|| Self::staggered(n, width, below))
                .unwrap_or_else(|| Self::line_over_keypad(n, width, below))
        }
    }

    /// The roomiest layout that is no taller than it is wide, or else the most compact.
    pub fn on_paper(rules: Rules, captions: bool) -> Self {
        let [roomy, compact] = PAPER_WIDTHS.map(|width| Self::new(rules, width, captions));
        if roomy.height <= roomy.width { roomy } else { compact }
    }

    /// Puts all the keys in one row, if they fit. web/styles/first-screen.css lays out the first board by the same
    /// rule.
    fn row(n: i32, width: i32, below: i32) -> Option<Self> {
        let span = width.min(n * MOST_PITCH);
        let key_width = span * 7 / (8 * n);
        let key_height = key_width.max(LEAST_ROW_HEIGHT);
        let y = (span / n).clamp(72, 100);
        let height = y + key_height + below + MARGIN;
        let track = Track::Line { y, span };
        (span >= n * LEAST_PITCH).then_some(Self {
            n,
            width,
            height,
            key_width,
            key_height,
            track,
            keys: Keys::OnTrack,
        })
    }

    fn staggered(n: i32, width: i32, below: i32) -> Option<Self> {
        // The keys at the ends stick out by half a step.
        let step = width / (n + 1);
        let top = OVER_DOTS + UNDER_DOTS;
        let row_height = STAGGERED_HEIGHT + below + MARGIN;
        (2 * step >= LEAST_PITCH && n <= MOST_STAGGERED).then_some(Self {
            n,
            width,
            height: top + 2 * row_height,
            key_width: 2 * step - step / 5,
            key_height: STAGGERED_HEIGHT,
            track: Track::Line { y: OVER_DOTS, span: n * step },
            keys: Keys::Staggered { top, row_height },
        })
    }

    fn ring(n: i32, width: i32, below: i32) -> Option<Self> {
        let diameter = width.min((210 + n * 12).min(620) + 4 * below);
        let outer = diameter / 2 - MARGIN;
        // Neighbours' centres are 2·r·sin(π/n) apart, and squares side by side on a slant need 1.3 keys.
        let chord = 2.0 * (PI / f64::from(n)).sin();
        let key =
            (((f64::from(outer) * chord - f64::from(below)) / (1.3 + chord / 2.0)) as i32).min(MOST_RING_KEY);
        (key >= LEAST_RING_KEY).then_some(Self {
            n,
            width,
            height: diameter + below,
            key_width: key,
            key_height: key,
            track: Track::Circle { middle: Point { x: width / 2, y: diameter / 2 }, radius: outer - key / 2 },
            keys: Keys::OnTrack,
        })
    }

    fn line_over_keypad(n: i32, width: i32, below: i32) -> Self {
        let track = Track::Line { y: OVER_DOTS, span: width - 4 * MARGIN };
        Self::keypad(n, width, below, track, OVER_DOTS + UNDER_DOTS + MARGIN)
    }

    fn circle_over_keypad(n: i32, width: i32, below: i32) -> Self {
        let diameter = width.min(SMALL_CIRCLE);
        let middle = Point { x: width / 2, y: diameter / 2 };
        Self::keypad(
            n,
            width,
            below,
            Track::Circle { middle, radius: diameter / 2 - UNDER_DOTS },
            diameter + MARGIN,
        )
    }

    fn keypad(n: i32, width: i32, below: i32, track: Track, top: i32) -> Self {
        let most = (width / LEAST_KEYPAD_PITCH).max(1);
        // Rows of tens are the easiest to count along.
        let columns = n.min(if most >= 10 { (most / 10 * 10).min(20) } else { most });
        let pitch = (width / columns).min(MOST_KEYPAD_PITCH);
        let key_width = pitch - 4;
        let key_height = key_width.max(36);
        let row_height = key_height + below + MARGIN;
        let height = top + (n + columns - 1) / columns * row_height;
        Self {
            n,
            width,
            height,
            key_width,
            key_height,
            track,
            keys: Keys::Keypad { top, row_height, columns, pitch },
        }
    }

    pub fn type_size(&self) -> i32 {
        let widest_that_fits = match self.n {
            ..10 => self.key_width,
            10..100 => self.key_width * 5 / 8,
            100.. => self.key_width * 4 / 9,
        };
        widest_that_fits.min(8 + self.key_width / 3)
    }

    /// The point on the track of the number with this index, counted from 0.
    pub fn on_track(&self, index: i32) -> Point {
        self.beside_track(index, 0)
    }

    /// The point at `distance` from a number's place on the track: below a line, or outside a circle.
    pub fn beside_track(&self, index: i32, distance: i32) -> Point {
        match self.track {
            Track::Line { y, span } => {
                Point { x: (self.width - span) / 2 + (2 * index + 1) * span / (2 * self.n), y: y + distance }
            }
            Track::Circle { middle, radius } => {
                let (across, up) = (TAU * f64::from(index) / f64::from(self.n)).sin_cos();
                let radius = f64::from(radius + distance);
                Point {
                    x: middle.x + (across * radius).round() as i32,
                    y: middle.y - (up * radius).round() as i32,
                }
            }
        }
    }

    /// The distance along the track from one number to the next.
    pub fn spacing(&self) -> i32 {
        match self.track {
            Track::Line { span, .. } => span / self.n,
            Track::Circle { radius, .. } => radius * 44 / (7 * self.n),
        }
    }

    /// The middle of the key with this index.
    pub fn centre(&self, index: i32) -> Point {
        let half = self.key_height / 2;
        match (self.keys, self.track) {
            (Keys::OnTrack, Track::Line { .. }) => self.beside_track(index, half),
            (Keys::OnTrack, Track::Circle { .. }) => self.on_track(index),
            (Keys::Staggered { top, row_height }, _) => {
                Point { x: self.on_track(index).x, y: top + index % 2 * row_height + half }
            }
            (Keys::Keypad { top, row_height, columns, pitch }, _) => Point {
                x: (self.width - columns * pitch + pitch) / 2 + index % columns * pitch,
                y: top + index / columns * row_height + half,
            },
        }
    }

    /// Where a key of the keyboard moves the focus from this index.
    pub fn neighbour(&self, index: i32, key: &str) -> Option<i32> {
        let down = if let Keys::Keypad { columns, .. } = self.keys { columns } else { 1 };
        let target = match key {
            "ArrowLeft" => index - 1,
            "ArrowRight" => index + 1,
            "ArrowUp" => index - down,
            "ArrowDown" => index + down,
            "Home" => 0,
            "End" => self.n - 1,
            _ => return None,
        };
        let is_ring = self.keys == Keys::OnTrack && matches!(self.track, Track::Circle { .. });
        Some(if is_ring { target.rem_euclid(self.n) } else { target.clamp(0, self.n - 1) })
    }
}

#[cfg(test)]
mod tests {
    use turnwise_core::Player;

    use super::*;

    fn every_layout(board: Board) -> impl Iterator<Item = Layout> {
        let sizes = (2..=256).flat_map(|n| [272, 330, 360, 688, 1008].map(|width| (n, width)));
        sizes.flat_map(move |(n, width)| {
            [false, true].map(|captions| {
                Layout::new(Rules::new(n, 2, board, Player::Creator).unwrap(), width, captions)
            })
        })
    }

    #[test]
    fn keys_are_inside_the_board_and_a_finger_apart() {
        for layout in every_layout(Board::Line).chain(every_layout(Board::Wrap)) {
            for index in 0..layout.n {
                let here = layout.centre(index);
                assert!(here.x >= layout.key_width / 2, "{layout:?}");
                assert!(here.x + layout.key_width / 2 <= layout.width, "{layout:?}");
                assert!(here.y + layout.key_height / 2 <= layout.height, "{layout:?}");
                for other in (index + 1..layout.n).take(2).map(|later| layout.centre(later)) {
                    let distance = f64::from(here.x - other.x).hypot(f64::from(here.y - other.y));
                    assert!(distance >= f64::from(LEAST_PITCH.max(layout.key_width)), "{layout:?}");
                }
            }
        }
    }

    #[test]
    fn a_line_runs_left_to_right_in_equal_steps() {
        for layout in every_layout(Board::Line) {
            for index in 1..layout.n {
                let [before, here] = [index - 1, index].map(|index| layout.on_track(index));
                assert_eq!(before.y, here.y);
                assert!((0..=1).contains(&(here.x - before.x - layout.spacing())), "{layout:?}");
            }
        }
    }
}
