//! Where a board's numbers stand in a figure. Every number is written, in type of at least 6 points.

use std::f64::consts::{PI, TAU};

use turnwise_core::{Board, Number, Rules};

use super::drawing::{MOST_WIDTH, Point, Shape};

const WIDEST_PITCH: f64 = 22.0;
const MOST_IN_ONE_ROW: usize = 28;
/// The length of a row when there are several. It is round, so that a number's column can be read from its digits.
const IN_EACH_OF_MANY_ROWS: usize = 20;
/// A larger circle is set in rows, as a line is.
const MOST_IN_A_RING: usize = 64;
/// A smaller ring would have no room for its chords.
const LEAST_RADIUS: f64 = 30.0;
/// The room beside each number for the label that says when it was taken.
const ORDER_ROOM_IN_A_RING: f64 = 10.0;
const ORDER_ROOM_IN_A_ROW: f64 = 7.0;
const ARCH_ROOM_IN_ONE_ROW: f64 = 20.0;
/// With more room, the largest board and its longest key would be taller than a page of LaTeX's `article`.
const ARCH_ROOM_IN_MANY_ROWS: f64 = 6.5;

pub struct Layout {
    n: usize,
    /// The distance from one number to the next.
    pitch: f64,
    form: Form,
}

#[derive(Clone, Copy)]
enum Form {
    Rows { columns: usize, arch_room: f64 },
    Ring { radius: f64 },
}

impl Layout {
    /// Rows have room above them only if there are sequences to join.
    pub fn new(rules: Rules, has_sequences: bool) -> Self {
        let n = rules.n();
        if rules.board() == Board::Wrap && n <= MOST_IN_A_RING {
            // The ring is (pitch / sine + pitch + 2 * ORDER_ROOM_IN_A_RING) wide.
            let sine = (PI / n as f64).sin();
            let pitch = WIDEST_PITCH.min((MOST_WIDTH - 2.0 * ORDER_ROOM_IN_A_RING) / (1.0 / sine + 1.0));
            return Self { n, pitch, form: Form::Ring { radius: LEAST_RADIUS.max(pitch / sine / 2.0) } };
        }
        let (columns, arch_room) = if n <= MOST_IN_ONE_ROW {
            (n, ARCH_ROOM_IN_ONE_ROW)
        } else {
            (IN_EACH_OF_MANY_ROWS, ARCH_ROOM_IN_MANY_ROWS)
        };
        let form = Form::Rows { columns, arch_room: if has_sequences { arch_room } else { 0.0 } };
        Self { n, pitch: WIDEST_PITCH.min(MOST_WIDTH / columns as f64), form }
    }

    pub fn is_a_ring(&self) -> bool {
        matches!(self.form, Form::Ring { .. })
    }

    pub fn size(&self) -> Point {
        match self.form {
            Form::Rows { columns, arch_room } => {
                [columns as f64 * self.pitch, self.n.div_ceil(columns) as f64 * self.row_height(arch_room)]
            }
            Form::Ring { radius } => [2.0 * self.middle_of_ring(radius); 2],
        }
    }

    /// The radius of a disc round a number.
    pub fn reach(&self) -> f64 {
        // In a ring, neighbouring squares meet corner to corner.
        self.pitch * if self.is_a_ring() { 0.41 } else { 0.45 }
    }

    /// The largest type size at which the longest number fits its disc.
    pub fn type_size(&self) -> u8 {
        let digits = self.n.to_string().len().max(2);
        (2.55 * self.reach() / digits as f64).clamp(6.0, 10.0) as u8
    }

    pub fn centre(&self, number: Number) -> Point {
        self.beside(number, 0.0)
    }

    /// Where to write when a number was taken: under it in a row, or outside it in a ring.
    pub fn place_for_order(&self, number: Number) -> Point {
        self.beside(number, self.reach() + if self.is_a_ring() { 6.0 } else { 4.5 })
    }

    /// Joins two numbers, by a chord in a ring or an arch in a row. An arch between rows leaves by the end of one row
    /// and comes in at the start of the other.
    pub fn join(&self, from: Number, to: Number) -> Vec<Shape> {
        let Form::Rows { arch_room, .. } = self.form else {
            // It bends inwards, to show between neighbours and to clear the numbers that it passes.
            let [leaving, arriving] = [from, to].map(|number| self.beside(number, -self.pitch));
            return vec![Shape::Curve([self.centre(from), leaving, arriving, self.centre(to)])];
        };
        let [start, end] = [from, to].map(|number| self.beside(number, -self.reach()));
        if from < to && start[1] == end[1] {
            let rise = arch_room.min(0.45 * (end[0] - start[0]));
            return vec![Shape::Curve([start, [start[0], start[1] - rise], [end[0], end[1] - rise], end])];
        }
        let to_edge = |[x, y]: Point, edge: f64| {
            let top = y - 0.75 * arch_room;
            Shape::Curve([[x, y], [x, top], [(x + edge) / 2.0, top], [edge, top]])
        };
        vec![to_edge(start, self.size()[0]), to_edge(end, 0.0)]
    }

    fn beside(&self, number: Number, distance: f64) -> Point {
        let index = number.get() - 1;
        match self.form {
            Form::Rows { columns, arch_room } => {
                let top = (index / columns) as f64 * self.row_height(arch_room) + arch_room;
                [((index % columns) as f64 + 0.5) * self.pitch, top + self.pitch / 2.0 + distance]
            }
            Form::Ring { radius } => {
                let (sine, cosine) = (TAU * index as f64 / self.n as f64).sin_cos();
                let middle = self.middle_of_ring(radius);
                [middle + (radius + distance) * sine, middle - (radius + distance) * cosine]
            }
        }
    }

    fn row_height(&self, arch_room: f64) -> f64 {
        arch_room + self.pitch + ORDER_ROOM_IN_A_ROW
    }

    fn middle_of_ring(&self, radius: f64) -> f64 {
        radius + self.pitch / 2.0 + ORDER_ROOM_IN_A_RING
    }
}
