//! A proof while it is held in memory.

use std::ops::Range;

use crate::bits::Bits;

/// A node's place in the graph.
pub type NodeId = u32;

/// One use of a rule of proof. Numbers are indices from 0.
#[derive(Clone, Copy)]
pub enum Inference {
    /// Breaker answers either number with the other.
    Pair(u8, u8),
    /// The winner takes a number, and that node shows the rest.
    Take(u8, NodeId),
    /// This relabelling takes answered moves to answered moves.
    Symmetry { factor: u8, shift: u8 },
    /// After some pairs, that node shows the rest.
    GoOn(NodeId),
    /// Breaker wins by the Erdős–Selfridge count.
    Count,
    /// Creator has a sequence or a double threat.
    Done,
    /// Every move of the loser's has been answered.
    End,
}

/// The proof of one position.
pub struct Node {
    /// Its place in the graph's inferences.
    pub inferences: Range<u32>,
    pub zone: Bits<4>,
    /// Whether it is reached in more than one way.
    pub is_shared: bool,
}

/// All the inferences are in one list, so that millions of nodes can be dropped at once.
#[derive(Default)]
pub struct Graph {
    /// The last is the root.
    pub nodes: Vec<Node>,
    pub inferences: Vec<Inference>,
}
