//! Proofs for the checker, in the format that docs/proofs.md describes.

mod prover;

use std::io::{self, Write};
use std::ops::Range;

use crate::bits::Bits;
use crate::sequence::{Game, Player};
use crate::task::with_stack;
use crate::words::join;

/// A node's place in the proof.
type NodeId = u32;

#[derive(Clone, Copy)]
enum Step {
    Pair(u8, u8),
    /// The winner takes a number, and that node shows the rest.
    Take(u8, NodeId),
    Symmetry {
        factor: u8,
        shift: u8,
    },
    /// After some pairs, that node shows the rest.
    GoOn(NodeId),
    Count,
    Done,
    End,
}

struct Node {
    /// Its place in the graph's steps.
    steps: Range<u32>,
    zone: Bits<4>,
    is_shared: bool,
}

/// All the steps are in one list, so that millions of nodes can be dropped at once.
#[derive(Default)]
struct Graph {
    /// The last is the root.
    nodes: Vec<Node>,
    steps: Vec<Step>,
}

/// A graph in which a position that is reached in several ways stands once.
pub struct Proof {
    game: Game,
    pub winner: Player,
    graph: Graph,
}

impl Proof {
    pub fn positions(&self) -> usize {
        self.graph.nodes.len()
    }

    pub fn write(&self, file: &mut dyn Write) -> io::Result<()> {
        let (rules, moves) = (self.game.rules(), self.game.moves());
        writeln!(
            file,
            "turnwise-proof 1\nn={} k={} board={} first={} moves={} winner={}",
            rules.n(),
            rules.k(),
            rules.board().file_name(),
            rules.first().file_name(),
            if moves.is_empty() { "-".to_owned() } else { join(moves, "-") },
            self.winner.file_name(),
        )?;
        Writer { proof: self, file, kept_as: vec![None; self.positions()], kept: 0 }
            .node(self.positions() as NodeId - 1)
    }
}

struct Writer<'a> {
    proof: &'a Proof,
    file: &'a mut dyn Write,
    kept_as: Vec<Option<u32>>,
    kept: u32,
}

impl Writer<'_> {
    fn node(&mut self, id: NodeId) -> io::Result<()> {
        let node = &self.proof.graph.nodes[id as usize];
        if let Some(mut number) = self.kept_as[id as usize] {
            self.file.write_all(b"U")?;
            while number >= 128 {
                self.file.write_all(&[number as u8 | 128])?;
                number >>= 7;
            }
            return self.file.write_all(&[number as u8]);
        }
        if node.is_shared {
            self.kept_as[id as usize] = Some(self.kept);
            self.kept += 1;
            self.file.write_all(b"K")?;
            self.zone(id)?;
        }
        let steps = &self.proof.graph.steps[node.steps.start as usize..node.steps.end as usize];
        with_stack(|| steps.iter().try_for_each(|&step| self.step(step)))
    }

    fn step(&mut self, step: Step) -> io::Result<()> {
        match step {
            Step::Pair(a, b) => self.file.write_all(&[b'P', a, b]),
            Step::Take(index, next) => {
                self.file.write_all(&[b'T', index])?;
                self.zone(next)?;
                self.node(next)
            }
            Step::Symmetry { factor, shift } => self.file.write_all(&[b'S', factor, shift]),
            Step::GoOn(next) => self.node(next),
            Step::Count => self.file.write_all(b"C"),
            Step::Done => self.file.write_all(b"D"),
            Step::End => self.file.write_all(b"E"),
        }
    }

    fn zone(&mut self, id: NodeId) -> io::Result<()> {
        let bytes = self.proof.graph.nodes[id as usize].zone.0.map(u64::to_le_bytes);
        self.file.write_all(&bytes.as_flattened()[..self.proof.game.rules().n().div_ceil(8)])
    }
}
