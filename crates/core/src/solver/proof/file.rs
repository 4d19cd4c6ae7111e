//! A finished proof, and its bytes.

use std::collections::HashMap;
use std::io::{self, Write};

use super::graph::{Graph, Inference, NodeId};
use crate::sequence::{Game, GameResult, Number};
use crate::task::with_stack;

/// The winner's whole strategy, from [`Solver::prove`](crate::solver::Solver::prove). A position that is reached in
/// several ways stands in it once.
pub struct Proof {
    pub(super) game: Game,
    /// The result that it proves.
    pub result: GameResult,
    pub(super) graph: Graph,
    /// One node, or for a tie one for each side that must hold.
    pub(super) roots: Vec<NodeId>,
}

impl Proof {
    /// How many different positions it proves.
    pub fn positions(&self) -> usize {
        self.graph.nodes()
    }

    /// Writes the file that the checker reads. It fails only if the writer does.
    pub fn write(&self, file: &mut dyn Write) -> io::Result<()> {
        let rules = self.game.rules();
        let moves: Vec<String> = self.game.moves().iter().map(Number::to_string).collect();
        match rules.variant() {
            variant if variant.is_standard() => writeln!(file, "turnwise-proof 1")?,
            variant => write!(file, "turnwise-proof 2\nrules={} ", variant.name())?,
        }
        writeln!(
            file,
            "n={} k={} board={} first={} moves={} winner={}",
            rules.n(),
            rules.k(),
            rules.board().name_in_files(),
            rules.first().name_in_files(),
            if moves.is_empty() { "-".to_owned() } else { moves.join("-") },
            self.result.name(),
        )?;
        let mut writer = Writer { proof: self, file, kept_as: HashMap::new(), races_kept_as: HashMap::new() };
        self.roots.iter().try_for_each(|&root| {
            writer.races_kept_as.clear();
            writer.node(root)
        })
    }
}

struct Writer<'a> {
    proof: &'a Proof,
    file: &'a mut dyn Write,
    /// For each shared node that has been written, the number by which the file refers to it.
    kept_as: HashMap<NodeId, u32>,
    /// Races are numbered apart, and afresh for each side.
    races_kept_as: HashMap<NodeId, u32>,
}

impl Writer<'_> {
    fn node(&mut self, id: NodeId) -> io::Result<()> {
        let graph = &self.proof.graph;
        if graph.is_shared(id) {
            let is_race = matches!(graph.inferences(id), [Inference::Race, ..]);
            let kept_as = if is_race { &mut self.races_kept_as } else { &mut self.kept_as };
            if let Some(&number) = kept_as.get(&id) {
                self.file.write_all(b"U")?;
                return self.whole_number(number);
            }
            kept_as.insert(id, kept_as.len() as u32);
            self.file.write_all(b"K")?;
            if !is_race {
                self.zone(id)?;
            }
        }
        with_stack(|| graph.inferences(id).iter().try_for_each(|&inference| self.inference(inference)))
    }

    fn inference(&mut self, inference: Inference) -> io::Result<()> {
        match inference {
            Inference::Pair(a, b) => self.file.write_all(&[b'P', a, b]),
            Inference::Take(index, next) => {
                self.file.write_all(&[b'T', index])?;
                self.zone(next)?;
                self.node(next)
            }
            Inference::Symmetry { factor, shift } => self.file.write_all(&[b'S', factor, shift]),
            Inference::GoOn(next) => self.node(next),
            Inference::Count => self.file.write_all(b"C"),
            Inference::Done => self.file.write_all(b"D"),
            Inference::End => self.file.write_all(b"E"),
            Inference::More(index) => self.file.write_all(&[b'M', index]),
            Inference::AnyTwo => self.file.write_all(b"A"),
            Inference::Race => Ok(()),
            Inference::First(index, next) => {
                self.file.write_all(&[b'F', index]).and_then(|()| self.node(next))
            }
            Inference::Reply { theirs, own, next } => {
                self.file.write_all(&[b'R', theirs, own]).and_then(|()| self.node(next))
            }
            Inference::Block(next) => self.file.write_all(b"B").and_then(|()| self.node(next)),
        }
    }

    /// Seven bits to a byte, lowest first; the top bit says that more follow.
    fn whole_number(&mut self, mut number: u32) -> io::Result<()> {
        while number >= 128 {
            self.file.write_all(&[number as u8 | 128])?;
            number >>= 7;
        }
        self.file.write_all(&[number as u8])
    }

    fn zone(&mut self, id: NodeId) -> io::Result<()> {
        self.file.write_all(self.proof.graph.zone_as_bytes(id))
    }
}
