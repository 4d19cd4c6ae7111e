//! The position at which a hunt starts, and the boards on which a hunt is worthwhile.

use super::hunter::Hunter;
use super::node::Node;
use super::outlook::{HuntedNeeds, K};
use crate::bits::Bits;
use crate::sequence::{Board, Player, Rules};
use crate::solver::found::Found;
use crate::solver::needs::{Incidence, List, Needs};
use crate::solver::trail::SliceProgress;
use crate::solver::transpositions::TranspositionTable;

/// On shorter lines Breaker is likely to win, which no hunt can show.
const SHORTEST_LINE: usize = 52;

/// Grows the tree of a [`HuntRoot`] for about the given number of steps.
pub type HuntSlice<const W: usize> = fn(&mut HuntRoot<W>, &TranspositionTable<W>, u64) -> SliceProgress<W>;

/// A position that is being hunted.
pub struct HuntRoot<const W: usize> {
    needs: List<W>,
    /// Creator's numbers, counted as in the needs.
    owned: Bits<W>,
    to_move: Player,
    pub tree: Node,
    pub found: Option<Found<W>>,
}

impl<const W: usize> HuntRoot<W> {
    pub fn new(needs: List<W>, owned: Bits<W>, to_move: Player) -> Self {
        Self { needs, owned, to_move, tree: Node::default(), found: None }
    }
}

/// Whether a hunt pays on this board, or on a block of it.
pub fn is_worth_hunting(rules: Rules) -> bool {
    rules.k() == K && rules.board() == Board::Line && rules.n() >= SHORTEST_LINE
}

/// A [`HuntSlice`], for the needs of at most 64 numbers of a board that is worth hunting on.
#[inline(never)]
pub fn hunt_slice(
    hunt_root: &mut HuntRoot<1>,
    table: &TranspositionTable<1>,
    steps: u64,
) -> SliceProgress<1> {
    let mut incidence = Incidence::empty();
    let needs = HuntedNeeds::new(&mut incidence, hunt_root.needs.iter());
    let mut hunter = Hunter::new(table, steps);
    hunter.steps += hunt_root.needs.packing_cost();
    hunt_root.found = hunter.explore_root(&mut hunt_root.tree, &needs, hunt_root.owned, hunt_root.to_move);
    SliceProgress { found: hunt_root.found, steps: hunter.steps, stored: hunter.stored }
}
