//! The gasket's colours and pixels.

use serde::{Deserialize, Serialize};
use turnwise_core::cards::{Deck, Gasket};

const PALE: [u8; 3] = [245, 242, 233];
/// From the viridis scale of van der Walt and Smith.
const STOPS: [[i32; 3]; 5] = [[68, 1, 84], [59, 82, 139], [33, 145, 140], [94, 201, 98], [200, 224, 32]];
const SHADES_BETWEEN_STOPS: i32 = 100;

/// The colour of a remainder. 0 is pale, and the rest go from dark to light, so that they can be told apart without
/// seeing hues.
pub fn residue_colour(residue: u8, modulus: u8) -> [u8; 3] {
    if residue == 0 {
        return PALE;
    }
    let last_stop = STOPS.len() - 1;
    // With only two dark colours, the second stops half way, to stand out from the pale one.
    let steps = i32::from(modulus - 2).max(2);
    let shade = i32::from(residue - 1) * last_stop as i32 * SHADES_BETWEEN_STOPS / steps;
    let stop = (shade / SHADES_BETWEEN_STOPS) as usize;
    let from = STOPS[stop];
    let to = STOPS[(stop + 1).min(last_stop)];
    let past_stop = shade % SHADES_BETWEEN_STOPS;
    [0, 1, 2].map(|channel| {
        (from[channel] + (to[channel] - from[channel]) * past_stop / SHADES_BETWEEN_STOPS) as u8
    })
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
    /// The same rectangle, with every length multiplied by `factor`.
    pub fn scaled(self, factor: i32) -> Self {
        Self {
            rows: self.rows,
            side: self.side * factor,
            left: self.left * factor,
            top: self.top * factor,
            width: self.width * factor,
            height: self.height * factor,
        }
    }

    /// Whether a pixel of the whole picture is in the rectangle.
    pub fn holds(self, x: i32, y: i32) -> bool {
        (0..self.width).contains(&(x - self.left)) && (0..self.height).contains(&(y - self.top))
    }

    /// The entry nearest to a pixel of the whole picture.
    pub fn deck_at(self, x: i32, y: i32) -> Deck {
        let n = self.row_at(y).clamp(1, self.rows as i32);
        let m = (self.entries_before(self.halves(x), n) + 1).clamp(1, n);
        Deck { n: n as usize, m: m as usize }
    }

    /// The pixel at an entry's middle.
    pub fn middle_of(self, deck: Deck) -> [i32; 2] {
        let halves = [deck.half_column() + self.rows as i32, 2 * deck.n as i32 - 1];
        halves.map(|halves| (i64::from(halves) * i64::from(self.side) / (2 * self.rows as i64)) as i32)
    }

    /// How many half entries lie before a pixel of the whole picture.
    fn halves(self, pixel: i32) -> i32 {
        (i64::from(pixel) * 2 * self.rows as i64).div_euclid(self.side.max(1).into()) as i32
    }

    fn row_at(self, y: i32) -> i32 {
        self.halves(y) / 2 + 1
    }

    /// How many entries of row `n` lie within `halves` half entries of the picture's left edge. The result is negative
    /// to the left of the row.
    fn entries_before(self, halves: i32, n: i32) -> i32 {
        let indent = self.rows as i32 - n;
        (halves - indent).div_euclid(2)
    }
}

/// Adds line `y` of a viewport, as RGBA. A pixel that covers several entries gets their mean colour.
pub fn paint_line(gasket: &mut Gasket, view: Viewport, y: i32, pixels: &mut Vec<u8>) {
    let modulus = gasket.modulus();
    let colours: Vec<[u32; 3]> =
        (0..modulus).map(|residue| residue_colour(residue, modulus).map(u32::from)).collect();
    let edges: Vec<i32> = (0..=view.width).map(|x| view.halves(view.left + x)).collect();
    let first_row = view.row_at(view.top + y);
    let last_row = (view.row_at(view.top + y + 1) - 1).max(first_row);

    // For each pixel, the sums of red, green and blue, and the number of entries.
    let mut sums = vec![[0u32; 4]; view.width as usize];
    for n in first_row.max(1)..=last_row.min(view.rows as i32) {
        let row = gasket.row(n as usize);
        for (sum, edges) in sums.iter_mut().zip(edges.windows(2)) {
            let from = view.entries_before(edges[0], n);
            let to = view.entries_before(edges[1], n).max(from + 1);
            for &residue in &row[from.clamp(0, n) as usize..to.clamp(0, n) as usize] {
                let [red, green, blue] = colours[usize::from(residue)];
                *sum = [sum[0] + red, sum[1] + green, sum[2] + blue, sum[3] + 1];
            }
        }
    }
    for [red, green, blue, entries] in sums {
        pixels.extend([red, green, blue].map(|sum| (sum / entries.max(1)) as u8));
        pixels.push(if entries == 0 { 0 } else { u8::MAX });
    }
}
