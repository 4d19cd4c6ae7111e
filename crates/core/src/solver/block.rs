//! Strategy I: a win inside a block of neighbouring numbers is a win on the whole board, and is far quicker to
//! find. Sound only for Creator's wins, and not for their distance.

use std::ops::RangeInclusive;

use super::needs::{FULL_DANGER, List};
use crate::bits::Bits;
use crate::sequence::{Player, Position, Sequence};

/// How many numbers a block has. Creator wins k = 5 on a line of this length, whoever starts.
const WIDTH: usize = 40;
/// With longer sequences, Creator cannot win inside a block of [`WIDTH`] numbers.
const LARGEST_K: usize = 5;
/// A board up to this size is hardly slower to search whole.
const LARGEST_WHOLE_BOARD: usize = WIDTH + 8;

/// A run of neighbouring numbers that is searched as if it were the whole board.
pub struct Block {
    /// The index on the board at which it begins.
    pub offset: usize,
    /// The needs that lie inside it, counted from there.
    pub needs: List<1>,
    /// Creator's numbers inside it, counted in the same way.
    pub owned: Bits<4>,
}

impl Block {
    /// The block with the most danger, and of those the most central. `None` where blocks do not pay.
    pub fn most_promising(position: &Position) -> Option<Self> {
        let n = position.rules().n();
        if n <= LARGEST_WHOLE_BOARD || position.rules().k() > LARGEST_K {
            return None;
        }
        Self::of_width(position, WIDTH)
    }

    /// Like [`Self::most_promising`], for a given `width`, which must be at most 64 and at most n.
    pub fn of_width(position: &Position, width: usize) -> Option<Self> {
        let last_offset = position.rules().n() - width;
        let with_offsets = |sequence| Some((sequence, offsets_holding(sequence, width, last_offset)?));
        let sequences: Vec<_> = position.open_sequences().filter_map(with_offsets).collect();

        let mut danger = vec![0; last_offset + 1];
        for (sequence, offsets) in &sequences {
            let weight = FULL_DANGER >> position.missing(*sequence).count();
            for sum in &mut danger[offsets.clone()] {
                *sum += weight;
            }
        }
        let distance_from_the_ends = |offset: usize| offset.min(last_offset - offset);
        let offset =
            (0..=last_offset).max_by_key(|&offset| (danger[offset], distance_from_the_ends(offset)))?;

        let need = |sequence| position.missing(sequence).map(|number| number.index() - offset).collect();
        let inside = sequences.iter().filter(|(_, offsets)| offsets.contains(&offset));
        let is_owned = |index: &usize| position.owned_by(Player::Creator).0.contains(offset + index);
        let owned = (0..width).filter(is_owned).collect();
        Some(Self { offset, needs: List(inside.map(|&(sequence, _)| need(sequence)).collect()), owned })
    }
}

/// Where the blocks that hold a sequence begin, if any does.
fn offsets_holding(sequence: Sequence, width: usize, last_offset: usize) -> Option<RangeInclusive<usize>> {
    if sequence.wraps() {
        return None;
    }
    let first = sequence.numbers().next()?.index();
    let last = sequence.numbers().last()?.index();
    (last - first < width).then(|| (last + 1).saturating_sub(width)..=first.min(last_offset))
}
