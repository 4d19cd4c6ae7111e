//! A proof while it grows, and the limits on its size.

use std::collections::HashMap;

use super::graph::{Graph, Inference, NodeId};
use crate::bits::Bits;
use crate::solver::transpositions::PositionKey;

/// How many hash maps hold the proved positions. One huge map would block for a second while it grew.
const MAPS: usize = 256;

/// An entry of a hash map, its control byte, and its share of the eighth that the map keeps empty.
const BYTES_FOR_A_KNOWN_NODE: usize = (size_of::<(PositionKey, NodeId)>() + 1) * 8 / 7 + 1;

/// How large a proof may grow, in bytes.
#[derive(Clone, Copy, Debug)]
pub struct ProofRoom {
    /// The approximate size of the proof's file.
    pub file: u64,
    /// The memory that holds it while it is made. The solver's table is not counted.
    pub memory: usize,
}

impl ProofRoom {
    /// No limit.
    pub const ANY: Self = Self { file: u64::MAX, memory: usize::MAX };
}

/// What ran out before a proof was finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortage {
    /// The allowance.
    Steps,
    /// [`ProofRoom::file`].
    File,
    /// [`ProofRoom::memory`], or all that the system would give.
    Memory,
}

pub struct Draft {
    pub graph: Graph,
    known: Vec<HashMap<PositionKey, NodeId>>,
    /// How many entries those maps have room for.
    known_capacity: usize,
    /// The memory that the prover takes to remember its wins.
    pub bytes_of_wins: usize,
    was_refused_memory: bool,
    room: ProofRoom,
    file_bytes: u64,
    zone_bytes: u64,
}

impl Draft {
    /// For a board of n numbers.
    pub fn new(n: usize, room: ProofRoom) -> Self {
        Self {
            graph: Graph::new(n),
            known: vec![HashMap::new(); MAPS],
            known_capacity: 0,
            bytes_of_wins: 0,
            was_refused_memory: false,
            room,
            file_bytes: 0,
            zone_bytes: n.div_ceil(8) as u64,
        }
    }

    /// The node of a position that has been proved, which is then shared.
    pub fn recall(&mut self, key: PositionKey) -> Option<NodeId> {
        let id = *self.known[key.part(MAPS)].get(&key)?;
        self.graph.share(id);
        Some(id)
    }

    pub fn lack_of_room(&self) -> Option<Shortage> {
        if self.file_bytes > self.room.file {
            return Some(Shortage::File);
        }
        let memory =
            self.graph.bytes_used() + self.known_capacity * BYTES_FOR_A_KNOWN_NODE + self.bytes_of_wins;
        (memory > self.room.memory || self.was_refused_memory).then_some(Shortage::Memory)
    }

    /// Adds a node, whose zone is `zone` and all that its inferences rely on. `None` once the proof is too large.
    pub fn add<const W: usize>(&mut self, inferences: Vec<Inference>, zone: Bits<W>) -> Option<NodeId> {
        let bytes = |inference: &Inference| match inference {
            Inference::Take(..) => 5 + self.zone_bytes,
            Inference::Reply { .. } => 5,
            _ => 3,
        };
        self.file_bytes += inferences.iter().map(bytes).sum::<u64>();
        self.was_refused_memory |= self.graph.reserve(inferences.len()).is_err();
        if self.lack_of_room().is_some() {
            return None;
        }
        let zone = inferences.iter().fold(zone, |zone, &inference| zone | self.zone_of(inference));
        self.graph.add(&inferences, zone)
    }

    pub fn remember(&mut self, key: PositionKey, id: NodeId) {
        let map = &mut self.known[key.part(MAPS)];
        let capacity_before = map.capacity();
        match map.try_reserve(1) {
            Ok(()) => _ = map.insert(key, id),
            Err(_) => self.was_refused_memory = true,
        }
        self.known_capacity += map.capacity() - capacity_before;
    }

    /// The numbers that an inference relies on.
    pub fn zone_of<const W: usize>(&self, inference: Inference) -> Bits<W> {
        match inference {
            Inference::Pair(a, b) => Bits::pair(a.into(), b.into()),
            Inference::Take(index, next) => self.graph.zone(next) | Bits::single(index.into()),
            Inference::More(index) => Bits::single(index.into()),
            Inference::GoOn(next) => self.graph.zone(next),
            _ => Bits::EMPTY,
        }
    }
}
