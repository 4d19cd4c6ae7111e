//! A triangle's tops modulo a small number, and their picture.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::rows::{Arithmetic, Rows};
use super::{CardRules, Deck, Ending};

pub const MODULUS_RANGE: RangeInclusive<usize> = 2..=36;
pub const GASKET_ROWS_RANGE: RangeInclusive<usize> = 1..=4096;

#[derive(Clone, Copy, PartialEq)]
struct Modulo(u8);

impl Arithmetic for Modulo {
    type Value = u8;

    fn small(self, value: u8) -> u8 {
        value % self.0
    }

    fn add(self, a: &u8, b: &u8) -> u8 {
        (a + b).min((a + b).wrapping_sub(self.0))
    }

    fn subtract(self, a: &u8, b: &u8) -> u8 {
        self.add(a, &(self.0 - b))
    }

    fn multiply(self, a: &u8, b: &u8) -> u8 {
        (u16::from(*a) * u16::from(*b) % u16::from(self.0)) as u8
    }
}

/// Remainder 0 is pale. The rest grow lighter in order, so that they differ without their hues. The
/// stops are from the viridis scale of van der Walt and Smith.
pub fn residue_colour(residue: u8, modulus: u8) -> [u8; 3] {
    const STOPS: [[i32; 3]; 5] = [[68, 1, 84], [59, 82, 139], [33, 145, 140], [94, 201, 98], [200, 224, 32]];
    let Some(place) = residue.checked_sub(1) else { return [245, 242, 233] };
    let along = i32::from(place) * 400 / i32::from(modulus - 2).max(2);
    let (from, to) = (STOPS[along as usize / 100], STOPS[(along as usize / 100 + 1).min(4)]);
    [0, 1, 2].map(|channel| (from[channel] + (to[channel] - from[channel]) * (along % 100) / 100) as u8)
}

/// A rectangle of pixels, in a square picture of `side` pixels that holds `rows` centred rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Viewport {
    pub rows: usize,
    pub side: i32,
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Viewport {
    /// How many half entries lie before a pixel of the whole picture.
    fn halves(self, pixel: i32) -> i32 {
        (i64::from(pixel) * 2 * self.rows as i64).div_euclid(self.side.max(1).into()) as i32
    }

    /// The entry nearest to a pixel of the whole picture.
    pub fn deck_at(self, x: i32, y: i32) -> Deck {
        let n = (self.halves(y) / 2 + 1).clamp(1, self.rows as i32);
        Deck { n: n as usize, m: ((self.halves(x) - self.rows as i32 + n) / 2 + 1).clamp(1, n) as usize }
    }

    /// The pixel at an entry's middle.
    pub fn middle_of(self, deck: Deck) -> [i32; 2] {
        let halves = [deck.half_column() + self.rows as i32, 2 * deck.n as i32 - 1];
        halves.map(|halves| (i64::from(halves) * i64::from(self.side) / (2 * self.rows as i64)) as i32)
    }
}

pub struct Gasket {
    made_for: (CardRules, Ending, u8),
    source: Rows<Modulo>,
    rows: Vec<Vec<u8>>,
}

impl Gasket {
    pub fn new(rules: CardRules, ending: Ending, modulus: u8) -> Self {
        let source = Rows::new(Modulo(modulus), rules.clone(), ending);
        Self { made_for: (rules, ending, modulus), rows: vec![source.top()], source }
    }

    pub fn is_of(&self, rules: &CardRules, ending: Ending, modulus: u8) -> bool {
        self.made_for == (rules.clone(), ending, modulus)
    }

    /// The remainders of row `n`, for m = 1 to n.
    pub fn row(&mut self, n: usize) -> &[u8] {
        while self.rows.len() <= n {
            let row = self.source.after(&self.rows[self.rows.len() - 1]);
            self.rows.push(row);
        }
        &self.rows[n][1..]
    }

    /// Adds one line of a viewport, as RGBA. A pixel that covers several entries gets their mean colour.
    pub fn paint_line(&mut self, view: Viewport, y: i32, pixels: &mut Vec<u8>) {
        let modulus = self.made_for.2;
        let colours: Vec<[u32; 3]> =
            (0..modulus).map(|residue| residue_colour(residue, modulus).map(u32::from)).collect();
        let edges: Vec<i32> = (0..=view.width).map(|x| view.halves(view.left + x)).collect();
        let [first, next] = [y, y + 1].map(|y| view.halves(view.top + y) / 2 + 1);
        let mut sums = vec![[0u32; 4]; view.width as usize];
        for n in (first..next.max(first + 1)).filter(|&n| (1..=view.rows as i32).contains(&n)) {
            let row = self.row(n as usize);
            for (sum, edges) in sums.iter_mut().zip(edges.windows(2)) {
                let [from, to] = [edges[0], edges[1]].map(|halves| (halves - view.rows as i32 + n) >> 1);
                for &residue in &row[from.clamp(0, n) as usize..to.max(from + 1).clamp(0, n) as usize] {
                    let [red, green, blue] = colours[usize::from(residue)];
                    *sum = [sum[0] + red, sum[1] + green, sum[2] + blue, sum[3] + 1];
                }
            }
        }
        for [red, green, blue, entries] in sums {
            pixels.extend([red, green, blue, 255 * entries].map(|sum| (sum / entries.max(1)) as u8));
        }
    }
}
