//! Arguments that a person can check by hand: a forced win, a pairing and the count.

use num_integer::Integer;

use super::needs::{FULL_DANGER, Incidence, LargestForm, List, Needs};
use crate::sequence::{Number, Position};

/// A person would not follow a chain of more threats than this.
const LONGEST_CHAIN: usize = 6;

/// How Creator, to move, starts a shortest win by threats alone. `None` if a short look finds no such win.
pub fn forcing_move(position: &Position) -> Option<Number> {
    let needs = List::<4>::of(position);
    if let Some(finish) = needs.of_size(1).find_map(|need| need.first()) {
        return Some(Number::from_index(finish));
    }
    let win = (0..=LONGEST_CHAIN).find_map(|threats| needs.forced_win(threats, &mut 0))?;
    Some(Number::from_index(win.first))
}

/// Disjoint pairs of free numbers with one inside every open sequence, ascending, if a short search finds them.
pub fn pairing(position: &Position) -> Option<Vec<[Number; 2]>> {
    partners(&List::of(position), 1)
}

/// As [`pairing`], against `q` numbers a turn: each number may be in `q` pairs.
pub fn partners(needs: &List<4>, q: usize) -> Option<Vec<[Number; 2]>> {
    let can_be_packed = needs.count() <= List::<4>::REPACK_AT;
    let has_room_for_pairs = needs.iter().all(|need| need.len() >= 2);
    if !can_be_packed || !has_room_for_pairs {
        return None;
    }
    let mut pairs = Vec::new();
    let note = |a: usize, b: usize| pairs.push([a.min(b), a.max(b)].map(Number::from_index));
    let is_found = LargestForm::new(&mut Incidence::empty(), needs.iter()).find_partners(q, &mut 0, note);
    pairs.sort();
    is_found.then_some(pairs)
}

/// The Erdős–Selfridge sum, as a top and a bottom in lowest terms. Each open sequence adds 1, halved for each
/// number that Creator lacks.
pub fn danger(position: &Position) -> [u32; 2] {
    let danger = List::<4>::of(position).danger();
    let common = danger.gcd(&FULL_DANGER);
    [danger / common, FULL_DANGER / common]
}
