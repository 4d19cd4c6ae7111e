//! Builds a proof by walking the winner's strategy, and asking the search for each of the winner's moves.
//! The checker verifies pairs, zones, counts, weak and dominated moves and symmetries for itself; forced
//! wins are written out move by move.

use std::collections::HashMap;

use super::file::Proof;
use super::graph::{Graph, Inference, NodeId};
use crate::bits::Bits;
use crate::sequence::{Game, Player, Position};
use crate::solver::allowance::Allowance;
use crate::solver::found::{FULL_BREADTH, Found};
use crate::solver::hunt::is_worth_hunting;
use crate::solver::needs::{Dominated, List, Needs, breaker_wins_by_count, with_packed};
use crate::solver::order::Ranking;
use crate::solver::passes::{BREADTHS, Root, Searcher, Width};
use crate::solver::path::{ENDLESS, Path};
use crate::solver::query::Solver;
use crate::solver::symmetry::{Symmetry, fixing};
use crate::solver::transpositions::PositionKey;
use crate::task::nested;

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

impl Solver {
    /// Proves who wins a game from where it stands.
    ///
    /// `None` if the allowance runs out, or the file would be larger than about `most_bytes`.
    pub async fn prove(&self, game: &Game, most_bytes: u64, allowance: &mut Allowance) -> Option<Proof> {
        self.prove_within(game, ProofRoom { file: most_bytes, memory: usize::MAX }, allowance).await.ok()
    }

    /// As [`Self::prove`], with a limit on memory too. It fails with what ran out.
    pub async fn prove_within(
        &self,
        game: &Game,
        room: ProofRoom,
        allowance: &mut Allowance,
    ) -> Result<Proof, Shortage> {
        let position = game.position();
        let winner = self.winner(&position, allowance).await.ok_or(Shortage::Steps)?;
        let graph = if game.rules().n() <= Bits::<1>::CAPACITY {
            Prover::<1>::prove(self, &position, winner, room, allowance).await?
        } else {
            Prover::<4>::prove(self, &position, winner, room, allowance).await?
        };
        Ok(Proof { game: game.clone(), winner, graph })
    }
}

struct Prover<'a, const W: usize> {
    solver: &'a Solver,
    allowance: &'a mut Allowance,
    winner: Player,
    /// Whether the win may have come from a hunt, which then has most of its moves in the table.
    hunts: bool,
    graph: Graph,
    known: Vec<HashMap<PositionKey, NodeId>>,
    /// How many entries those maps have room for.
    known_capacity: usize,
    was_refused_memory: bool,
    room: ProofRoom,
    file_bytes: u64,
    zone_bytes: u64,
}

/// A position with Creator to move, once Breaker's free pairs are set aside.
struct Reduced<const W: usize> {
    pairs: Vec<Inference>,
    needs: List<W>,
    dominated: Dominated<W>,
}

impl<'a, const W: usize> Prover<'a, W>
where
    Searcher: Width<W>,
{
    async fn prove(
        solver: &'a Solver,
        position: &Position,
        winner: Player,
        room: ProofRoom,
        allowance: &'a mut Allowance,
    ) -> Result<Graph, Shortage> {
        let n = position.rules().n();
        let mut prover = Self {
            solver,
            allowance,
            winner,
            hunts: winner == Player::Creator && is_worth_hunting(position.rules()),
            graph: Graph::new(n),
            known: vec![HashMap::new(); MAPS],
            known_capacity: 0,
            was_refused_memory: false,
            room,
            file_bytes: 0,
            zone_bytes: n.div_ceil(8) as u64,
        };
        match prover.root(position).await {
            Some(_) => Ok(prover.graph),
            None => Err(prover.lack_of_room().unwrap_or(Shortage::Steps)),
        }
    }

    async fn root(&mut self, position: &Position) -> Option<NodeId> {
        let needs = List::of(position);
        let symmetries = Symmetry::of(position);
        let is_over = needs.count() == 0 || needs.has_finished_sequence();
        if position.to_move() == self.winner && !is_over {
            let inference = self.winners_move(&needs, &symmetries).await?;
            self.add(vec![inference], Bits::EMPTY)
        } else {
            self.node(needs, &symmetries).await
        }
    }

    fn lack_of_room(&self) -> Option<Shortage> {
        if self.file_bytes > self.room.file {
            return Some(Shortage::File);
        }
        let memory = self.graph.bytes_used() + self.known_capacity * BYTES_FOR_A_KNOWN_NODE;
        (memory > self.room.memory || self.was_refused_memory).then_some(Shortage::Memory)
    }

    /// Adds a node, whose zone is `zone` and all that its inferences rely on. `None` once the proof is too large.
    fn add(&mut self, inferences: Vec<Inference>, zone: Bits<W>) -> Option<NodeId> {
        let bytes =
            |inference: &Inference| if let Inference::Take(..) = inference { 5 + self.zone_bytes } else { 3 };
        self.file_bytes += inferences.iter().map(bytes).sum::<u64>();
        self.was_refused_memory |= self.graph.reserve(inferences.len()).is_err();
        if self.lack_of_room().is_some() {
            return None;
        }
        let zone = inferences.iter().fold(zone, |zone, &inference| zone | self.zone_of(inference));
        self.graph.add(&inferences, zone)
    }

    fn remember(&mut self, key: PositionKey, id: NodeId) {
        let map = &mut self.known[key.part(MAPS)];
        let capacity_before = map.capacity();
        match map.try_reserve(1) {
            Ok(()) => _ = map.insert(key, id),
            Err(_) => self.was_refused_memory = true,
        }
        self.known_capacity += map.capacity() - capacity_before;
    }

    /// The numbers that an inference relies on.
    fn zone_of(&self, inference: Inference) -> Bits<W> {
        match inference {
            Inference::Pair(a, b) => Bits::pair(a.into(), b.into()),
            Inference::Take(index, next) => self.graph.zone(next) | Bits::single(index.into()),
            Inference::GoOn(next) => self.graph.zone(next),
            _ => Bits::EMPTY,
        }
    }

    /// Asks the search for the winner's move, and proves the position after it.
    async fn winners_move(&mut self, needs: &List<W>, symmetries: &[Symmetry]) -> Option<Inference> {
        let root = Root { needs, to_move: self.winner, path: Path::root(ENDLESS, symmetries) };
        let found = self.find_win(root).await?;
        debug_assert_eq!(found.winner, self.winner, "the winner's strategy stays won");
        let best = found.best?;
        let next = needs.after(self.winner, best.into());
        let symmetries = fixing(symmetries, best.into());
        Some(Inference::Take(best, nested(Box::pin(self.node(next, &symmetries))).await?))
    }

    async fn find_win(&mut self, root: Root<'_, W>) -> Option<Found<W>> {
        let searcher = &self.solver.searcher;
        if self.hunts
            && let Some(found) = searcher.hunt(root, self.allowance).await
        {
            return Some(found);
        }
        // Narrow passes find only Creator's wins.
        let breadths = if self.winner == Player::Creator { &BREADTHS[..] } else { &[FULL_BREADTH] };
        searcher.search(root, breadths, self.allowance).await
    }

    /// Proves a position in which the loser is to move.
    async fn node(&mut self, needs: List<W>, symmetries: &[Symmetry]) -> Option<NodeId> {
        self.allowance.spend(2 * needs.node_cost()).await?;
        let threats = needs.threats();
        if needs.has_finished_sequence() {
            return self.add(vec![Inference::Done], Bits::EMPTY);
        } else if threats.len() > 1 {
            return self.add(vec![Inference::Done], threats.into_iter().take(2).collect());
        }
        // Reductions break ties between numbers, and so would spoil a symmetry.
        let may_reduce =
            self.winner == Player::Breaker && symmetries.is_empty() && needs.count() <= List::<W>::REPACK_AT;
        let Reduced { mut pairs, needs, dominated } = if may_reduce {
            reduced(&needs)
        } else {
            Reduced { pairs: Vec::new(), needs, dominated: Dominated::none() }
        };
        if breaker_wins_by_count(needs.danger(), Player::Creator) {
            pairs.push(Inference::Count);
            return self.add(pairs, needs.numbers());
        }
        let key = PositionKey::of(needs.iter(), ENDLESS);
        let id = if let Some(&id) = self.known[key.part(MAPS)].get(&key) {
            self.graph.share(id);
            id
        } else {
            let id = match self.pairing(&needs) {
                Some(inferences) => self.add(inferences, Bits::EMPTY)?,
                None => self.replies(&needs, &dominated, symmetries).await?,
            };
            self.remember(key, id);
            id
        };
        if pairs.is_empty() {
            return Some(id);
        }
        pairs.push(Inference::GoOn(id));
        self.add(pairs, Bits::EMPTY)
    }

    /// Breaker's proof by pairs alone, if a short search finds one.
    #[inline(never)]
    fn pairing(&self, needs: &List<W>) -> Option<Vec<Inference>> {
        let mut inferences = Vec::new();
        let found = self.winner == Player::Breaker
            && needs.count() <= List::<W>::REPACK_AT
            && with_packed!(W, needs, |packed| packed
                .find_pairing(&mut 0, |a, b| inferences.push(Inference::Pair(a as u8, b as u8))));
        inferences.push(Inference::Count);
        found.then_some(inferences)
    }

    /// Answers each move of the loser's that is not weak or dominated, or answered by a zone or a symmetry.
    async fn replies(
        &mut self,
        needs: &List<W>,
        dominated: &Dominated<W>,
        symmetries: &[Symmetry],
    ) -> Option<NodeId> {
        let loser = self.winner.opponent();
        let danger = needs.danger();
        let ranking = Ranking::for_side(loser, needs);
        let urgent = needs.of_size(1).next().unwrap_or_default();
        let mut unanswered = needs.numbers();
        let mut skipped = dominated.numbers;
        let mut inferences = Vec::new();
        let mut zone = if symmetries.is_empty() { Bits::EMPTY } else { needs.numbers() };
        while let Some(index) = (unanswered & urgent).first().or_else(|| ranking.best(unanswered - skipped)) {
            self.allowance.spend(needs.move_cost()).await?;
            if loser == Player::Creator && needs.is_weak(index, danger) {
                skipped |= Bits::single(index);
                zone = needs.numbers();
                continue;
            }
            let inference = self.winners_move(&needs.after(loser, index), &fixing(symmetries, index)).await?;
            inferences.push(inference);
            zone |= self.zone_of(inference);
            unanswered &= self.zone_of(inference);
            self.allowance.spend((symmetries.len() * unanswered.len()) as u64 / 4).await?;
            for symmetry in symmetries {
                let image: Bits<W> = unanswered.into_iter().map(|index| symmetry.apply(index)).collect();
                if image != unanswered {
                    unanswered &= image;
                    inferences.push(Inference::Symmetry { factor: symmetry.factor, shift: symmetry.shift });
                }
            }
        }
        inferences.push(Inference::End);
        self.add(inferences, dominated.close(zone))
    }
}

/// Packed needs are large, and must stay out of the stack frames of the walk.
#[inline(never)]
fn reduced<const W: usize>(needs: &List<W>) -> Reduced<W> {
    with_packed!(W, needs, |packed| reduce(packed))
}

/// Twins and free threats, as the search applies them, are both pairs to the checker.
fn reduce<const W: usize>(mut needs: impl Needs<W>) -> Reduced<W> {
    let mut pairs = Vec::new();
    loop {
        let dominated = needs.simplify(|a, b| pairs.push(Inference::Pair(a as u8, b as u8)));
        let is_settled = breaker_wins_by_count(needs.danger(), Player::Creator);
        let free_threat = if is_settled { None } else { needs.free_threat() };
        let Some([taken, reply]) = free_threat else {
            return Reduced { pairs, needs: List(needs.iter().collect()), dominated };
        };
        pairs.push(Inference::Pair(taken as u8, reply as u8));
        needs = needs.claimed(taken).blocked(reply);
    }
}
