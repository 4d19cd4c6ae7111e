//! A proof while it is held in memory.

use std::collections::TryReserveError;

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
    /// Breaker takes this number too, in the turn that the next `Take` ends.
    More(u8),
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
    /// Any two of many numbers are a need.
    AnyTwo,
    /// The first inference of each node in which both sides' needs count. It is not written.
    Race,
    /// The player starts a race with this number, and that node shows the rest.
    First(u8, NodeId),
    /// In a race, the player answers the opponent's number with their own, and that node shows the rest.
    Reply { theirs: u8, own: u8, next: NodeId },
    /// From here on the player of a race only blocks, as that node shows.
    Block(NodeId),
}

/// The proofs of positions, its *nodes*, each after those that it rests on.
///
/// There are tens of millions, so each field has a list of its own, with no padding, and all can be dropped at once.
pub struct Graph {
    /// The inferences of all nodes, one node after another.
    inferences: Vec<Inference>,
    /// Where each node's inferences end.
    ends: Vec<u32>,
    /// Each node's zone, as the file has it.
    zones: Vec<u8>,
    zone_bytes: usize,
    /// Whether each node is reached in more than one way.
    is_shared: Vec<bool>,
}

impl Graph {
    /// For a board of n numbers.
    pub fn new(n: usize) -> Self {
        let zone_bytes = n.div_ceil(8);
        Self {
            inferences: Vec::new(),
            ends: Vec::new(),
            zones: Vec::new(),
            zone_bytes,
            is_shared: Vec::new(),
        }
    }

    pub fn nodes(&self) -> usize {
        self.ends.len()
    }

    /// Asks the system for the memory that one more node needs.
    pub fn reserve(&mut self, inferences: usize) -> Result<(), TryReserveError> {
        self.inferences.try_reserve(inferences)?;
        self.ends.try_reserve(1)?;
        self.zones.try_reserve(self.zone_bytes)?;
        self.is_shared.try_reserve(1)
    }

    /// `None` if there are too many to number.
    pub fn add<const W: usize>(&mut self, inferences: &[Inference], zone: Bits<W>) -> Option<NodeId> {
        let id = NodeId::try_from(self.nodes()).ok()?;
        self.inferences.extend(inferences);
        self.ends.push(u32::try_from(self.inferences.len()).ok()?);
        self.zones.extend(&zone.0.map(u64::to_le_bytes).as_flattened()[..self.zone_bytes]);
        self.is_shared.push(false);
        Some(id)
    }

    pub fn inferences(&self, id: NodeId) -> &[Inference] {
        let start = id.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.inferences[start as usize..self.ends[id as usize] as usize]
    }

    pub fn zone_as_bytes(&self, id: NodeId) -> &[u8] {
        &self.zones[id as usize * self.zone_bytes..][..self.zone_bytes]
    }

    pub fn zone<const W: usize>(&self, id: NodeId) -> Bits<W> {
        let mut words = [[0; 8]; W];
        words.as_flattened_mut()[..self.zone_bytes].copy_from_slice(self.zone_as_bytes(id));
        Bits(words.map(u64::from_le_bytes))
    }

    pub fn share(&mut self, id: NodeId) {
        self.is_shared[id as usize] = true;
    }

    pub fn is_shared(&self, id: NodeId) -> bool {
        self.is_shared[id as usize]
    }

    /// A list's spare room is not counted: the system gives no memory for it until it is written.
    pub fn bytes_used(&self) -> usize {
        size_of_val(&self.inferences[..])
            + size_of_val(&self.ends[..])
            + self.zones.len()
            + self.is_shared.len()
    }
}
