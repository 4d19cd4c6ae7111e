//! Reasons that a person can check by hand: a forced win, a pairing and the count.

use num_integer::Integer;

use super::needs::{Incidence, List, Needs, Packed, WHOLE};
use crate::sequence::{Number, Position};

const LONGEST_CHAIN: usize = 6;

/// How Creator, to move, starts a shortest win by threats alone.
pub fn forcing_move(position: &Position) -> Option<Number> {
    let needs = List::<4>::of(position);
    let finish = needs.of_size(1).find_map(|need| need.first());
    let chain = || (0..=LONGEST_CHAIN).find_map(|threats| Some(needs.forced_win(threats, &mut 0)?.first));
    finish.or_else(chain).map(Number::from_index)
}

/// Disjoint pairs of free numbers with one inside every open sequence, if a short search finds them.
pub fn pairing(position: &Position) -> Option<Vec<[Number; 2]>> {
    const W: usize = 4;
    let (needs, mut pairs) = (List::<W>::of(position), Vec::new());
    let note = |a: usize, b: usize| pairs.push([a.min(b), a.max(b)].map(Number::from_index));
    let found = needs.count() <= List::<W>::REPACK_AT
        && needs.iter().all(|need| need.len() > 1)
        && Packed::<W, 8, 16>::new(&mut Incidence::empty(), needs.iter()).find_pairing(&mut 0, note);
    pairs.sort();
    found.then_some(pairs)
}

/// The Erdős–Selfridge sum, as a top and a bottom in lowest terms.
pub fn danger(position: &Position) -> [u32; 2] {
    let danger = List::<4>::of(position).danger();
    [danger, WHOLE].map(|part| part / danger.gcd(&WHOLE))
}
