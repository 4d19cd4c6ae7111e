//! Builds a proof by walking the winner's strategy, and asking the search for each of the winner's moves.
//! The checker verifies pairs, zones, counts, weak and dominated moves and symmetries for itself; forced
//! wins are written out move by move.

use std::collections::HashMap;

use super::{Graph, Node, NodeId, Proof, Step};
use crate::bits::Bits;
use crate::sequence::{Game, Player, Position};
use crate::solver::needs::{Dominated, List, Needs, WHOLE, with_packed};
use crate::solver::order::Ranking;
use crate::solver::query::{BREADTHS, Width};
use crate::solver::search::{ENDLESS, FULL_BREADTH, Path};
use crate::solver::symmetry::{Symmetry, fixing};
use crate::solver::table::Key;
use crate::solver::{Allowance, Solver};
use crate::task::nested;

/// A hash map stops everything while it grows, for a second if it is huge. Many small ones do not.
const MAPS: usize = 256;

impl Solver {
    /// `None` if the allowance runs out, or the file would be larger than about `most_bytes`.
    pub async fn prove(&self, game: &Game, most_bytes: u64, allowance: &mut Allowance) -> Option<Proof> {
        let position = Position::from(game);
        let winner = self.winner(&position, allowance).await?;
        let graph = if game.rules().n() <= 64 {
            Prover::<1>::prove(self, &position, winner, most_bytes, allowance).await?
        } else {
            Prover::<4>::prove(self, &position, winner, most_bytes, allowance).await?
        };
        Some(Proof { game: game.clone(), winner, graph })
    }
}

struct Prover<'a, const W: usize> {
    solver: &'a Solver,
    allowance: &'a mut Allowance,
    winner: Player,
    graph: Graph,
    known: Vec<HashMap<Key, NodeId>>,
    bytes_left: u64,
    zone_bytes: u64,
}

/// A position with Creator to move, once Breaker's free pairs are set aside.
struct Reduced<const W: usize> {
    pairs: Vec<Step>,
    needs: List<W>,
    dominated: Dominated<W>,
}

impl<'a, const W: usize> Prover<'a, W>
where
    Solver: Width<W>,
{
    async fn prove(
        solver: &'a Solver,
        position: &Position,
        winner: Player,
        bytes_left: u64,
        allowance: &'a mut Allowance,
    ) -> Option<Graph> {
        let zone_bytes = position.rules().n().div_ceil(8) as u64;
        let mut prover = Self {
            solver,
            allowance,
            winner,
            graph: Graph::default(),
            known: vec![HashMap::new(); MAPS],
            bytes_left,
            zone_bytes,
        };
        let (needs, symmetries) = (List::of(position), Symmetry::of(position));
        let is_over = needs.count() == 0 || needs.iter().any(Bits::is_empty);
        if position.to_move() == winner && !is_over {
            let step = prover.winners_move(&needs, &symmetries).await?;
            prover.add(vec![step], Bits::EMPTY)?;
        } else {
            prover.node(needs, &symmetries).await?;
        }
        Some(prover.graph)
    }

    fn add(&mut self, steps: Vec<Step>, zone: Bits<W>) -> Option<NodeId> {
        let bytes = |step: &Step| if let Step::Take(..) = step { 5 + self.zone_bytes } else { 3 };
        self.bytes_left = self.bytes_left.checked_sub(steps.iter().map(bytes).sum())?;
        let zone = steps.iter().fold(zone, |zone, &step| zone | self.zone_of(step));
        let start = u32::try_from(self.graph.steps.len()).ok()?;
        self.graph.steps.extend(steps);
        let end = u32::try_from(self.graph.steps.len()).ok()?;
        self.graph.nodes.push(Node { steps: start..end, zone: zone.resize(), is_shared: false });
        NodeId::try_from(self.graph.nodes.len() - 1).ok()
    }

    /// The numbers that a step relies on.
    fn zone_of(&self, step: Step) -> Bits<W> {
        match step {
            Step::Pair(a, b) => Bits::single(a.into()) | Bits::single(b.into()),
            Step::Take(index, next) => {
                self.graph.nodes[next as usize].zone.resize() | Bits::single(index.into())
            }
            Step::GoOn(next) => self.graph.nodes[next as usize].zone.resize(),
            _ => Bits::EMPTY,
        }
    }

    async fn winners_move(&mut self, needs: &List<W>, symmetries: &[Symmetry]) -> Option<Step> {
        let breadths = if self.winner == Player::Creator { &BREADTHS[..] } else { &[FULL_BREADTH] };
        let found = self
            .solver
            .search(needs, self.winner, Path::root(ENDLESS, symmetries), breadths, self.allowance)
            .await?;
        let best = found.best.filter(|_| found.winner == self.winner)?;
        let next = needs.after(self.winner, best.into());
        let symmetries = fixing(symmetries, best.into());
        Some(Step::Take(best, nested(Box::pin(self.node(next, &symmetries))).await?))
    }

    /// Proves a position in which the loser is to move.
    async fn node(&mut self, needs: List<W>, symmetries: &[Symmetry]) -> Option<NodeId> {
        self.allowance.spend(2 * needs.node_cost()).await?;
        let threats = needs.of_size(1).fold(Bits::EMPTY, |all, need| all | need);
        if needs.iter().any(Bits::is_empty) {
            return self.add(vec![Step::Done], Bits::EMPTY);
        } else if threats.len() > 1 {
            return self.add(vec![Step::Done], threats.into_iter().take(2).collect());
        }
        // Reductions break ties between numbers, and so would spoil a symmetry.
        let may_reduce =
            self.winner == Player::Breaker && symmetries.is_empty() && needs.count() <= List::<W>::REPACK_AT;
        let Reduced { mut pairs, needs, dominated } = if may_reduce {
            reduced(&needs)
        } else {
            Reduced { pairs: Vec::new(), needs, dominated: Dominated::none() }
        };
        if needs.danger() < WHOLE / 2 {
            pairs.push(Step::Count);
            return self.add(pairs, needs.numbers());
        }
        let key = Key::of(needs.iter(), ENDLESS);
        let id = if let Some(&id) = self.known[key.part(MAPS)].get(&key) {
            self.graph.nodes[id as usize].is_shared = true;
            id
        } else {
            let id = match self.pairing(&needs) {
                Some(steps) => self.add(steps, Bits::EMPTY)?,
                None => self.replies(&needs, &dominated, symmetries).await?,
            };
            self.known[key.part(MAPS)].insert(key, id);
            id
        };
        if pairs.is_empty() {
            return Some(id);
        }
        pairs.push(Step::GoOn(id));
        self.add(pairs, Bits::EMPTY)
    }

    #[inline(never)]
    fn pairing(&self, needs: &List<W>) -> Option<Vec<Step>> {
        let mut steps = Vec::new();
        let found = self.winner == Player::Breaker
            && needs.count() <= List::<W>::REPACK_AT
            && with_packed!(W, needs, |packed| packed
                .find_pairing(&mut 0, |a, b| steps.push(Step::Pair(a as u8, b as u8))));
        steps.push(Step::Count);
        found.then_some(steps)
    }

    async fn replies(
        &mut self,
        needs: &List<W>,
        dominated: &Dominated<W>,
        symmetries: &[Symmetry],
    ) -> Option<NodeId> {
        let (loser, danger) = (self.winner.opponent(), needs.danger());
        let ranking =
            if loser == Player::Creator { Ranking::for_creator(needs) } else { Ranking::for_breaker(needs) };
        let urgent = needs.of_size(1).next().unwrap_or_default();
        let (mut unanswered, mut skipped, mut steps) = (needs.numbers(), dominated.numbers, Vec::new());
        let mut zone = if symmetries.is_empty() { Bits::EMPTY } else { needs.numbers() };
        while let Some(index) = (unanswered & urgent).first().or_else(|| ranking.best(unanswered - skipped)) {
            self.allowance.spend(needs.move_cost()).await?;
            if loser == Player::Creator && danger + needs.danger_through(index) < WHOLE {
                (skipped, zone) = (skipped | Bits::single(index), needs.numbers());
                continue;
            }
            let step = self.winners_move(&needs.after(loser, index), &fixing(symmetries, index)).await?;
            steps.push(step);
            zone |= self.zone_of(step);
            unanswered &= self.zone_of(step);
            self.allowance.spend((symmetries.len() * unanswered.len()) as u64 / 4).await?;
            for symmetry in symmetries {
                let image: Bits<W> = unanswered.into_iter().map(|index| symmetry.apply(index)).collect();
                if image != unanswered {
                    unanswered &= image;
                    steps.push(Step::Symmetry { factor: symmetry.factor, shift: symmetry.shift });
                }
            }
        }
        steps.push(Step::End);
        self.add(steps, dominated.close(zone))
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
        let dominated = needs.simplify(|a, b| pairs.push(Step::Pair(a as u8, b as u8)));
        let Some([taken, reply]) = needs.free_threat().filter(|_| needs.danger() >= WHOLE / 2) else {
            return Reduced { pairs, needs: List(needs.iter().collect()), dominated };
        };
        pairs.push(Step::Pair(taken as u8, reply as u8));
        needs = needs.claimed(taken).blocked(reply);
    }
}
