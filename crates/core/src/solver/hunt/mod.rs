//! The hunt: a best-first search for Creator's win with k = 6 on a long line (proof-number search).
//!
//! There a depth-first pass spends nearly all its time deep in attacks that fail. The hunt keeps its tree, with an
//! estimate of the work left in each branch, and leaves a branch as soon as another looks cheaper. It tries few of
//! Creator's moves and gives up on poor positions, so only its wins for Creator are certain.

mod driver;
mod hunter;
mod node;
mod outlook;
#[cfg(test)]
mod tests;

use super::found::Found;
use super::needs::{Incidence, List, Needs, Packed};
use super::passes::Progress;
use super::transpositions::TranspositionTable;
use crate::sequence::{Board, Player, Rules};
use hunter::Hunter;
use node::Node;

/// The estimates were fitted to this length of sequence.
const K: usize = 6;
/// On shorter lines Breaker is likely to win, which no hunt can show.
const SHORTEST_LINE: usize = 52;

/// It holds the 378 sequences of a line of 64.
type HuntedNeeds<'a> = Packed<'a, 1, 6, K>;

/// Grows a quarry's tree for about so many steps.
pub type HuntSlice<const W: usize> = fn(&mut Quarry<W>, &TranspositionTable<W>, u64) -> Progress<W>;

/// A position that is being hunted.
pub struct Quarry<const W: usize> {
    needs: List<W>,
    to_move: Player,
    tree: Node,
    found: Option<Found<W>>,
}

impl<const W: usize> Quarry<W> {
    fn new(needs: List<W>, to_move: Player) -> Self {
        Self { needs, to_move, tree: Node::default(), found: None }
    }
}

/// Whether a hunt pays on this board, or on a block of it.
pub fn is_worth_hunting(rules: Rules) -> bool {
    rules.k() == K && rules.board() == Board::Line && rules.n() >= SHORTEST_LINE
}

/// A [`HuntSlice`], for the needs of at most 64 numbers of a board that is worth hunting on.
#[inline(never)]
pub fn hunt_slice(quarry: &mut Quarry<1>, table: &TranspositionTable<1>, steps: u64) -> Progress<1> {
    let mut incidence = Incidence::empty();
    let needs = HuntedNeeds::new(&mut incidence, quarry.needs.iter());
    let mut hunter = Hunter::new(table, steps);
    hunter.steps += quarry.needs.packing_cost();
    quarry.found = hunter.explore_root(&mut quarry.tree, &needs, quarry.to_move);
    Progress { found: quarry.found, steps: hunter.steps, stored: hunter.stored }
}
