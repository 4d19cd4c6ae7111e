//! Strategy I: a win inside a block of a large board is a win, and is far quicker to find.

use super::needs::{List, WHOLE};
use crate::sequence::Position;

/// Wide enough to win on for k = 5, whoever starts.
const WIDTH: usize = 40;
const LARGEST_K: usize = 5;

/// The index at which Creator's most promising block begins, and its needs, counted from there.
pub fn best_block(position: &Position) -> Option<(usize, List<1>)> {
    let (n, k) = (position.rules().n(), position.rules().k());
    if n <= WIDTH + 8 || k > LARGEST_K {
        return None;
    }
    let short =
        position.open_sequences().filter(|sequence| !sequence.wraps() && (k - 1) * sequence.step() < WIDTH);
    let with_offsets = short.filter_map(|sequence| {
        let (first, last) = (sequence.numbers().next()?.index(), sequence.numbers().last()?.index());
        Some((sequence, (last + 1).saturating_sub(WIDTH)..=first.min(n - WIDTH)))
    });
    let sequences: Vec<_> = with_offsets.collect();
    let mut danger = vec![0; n - WIDTH + 1];
    for (sequence, offsets) in &sequences {
        let weight = WHOLE >> position.missing(*sequence).count();
        danger[offsets.clone()].iter_mut().for_each(|sum| *sum += weight);
    }
    let offset = (0..danger.len()).max_by_key(|&offset| (danger[offset], offset.min(n - WIDTH - offset)))?;
    let inside = sequences.iter().filter(|(_, offsets)| offsets.contains(&offset));
    let needs = inside
        .map(|(sequence, _)| position.missing(*sequence).map(|number| number.index() - offset).collect());
    Some((offset, List(needs.collect())))
}
