//! Builds a proof by walking the winner's strategy, and asking the search for each of the winner's moves.
//! The checker verifies pairs, zones, counts, weak and dominated moves and symmetries for itself; forced
//! wins are written out move by move.

use super::draft::Draft;
use super::graph::{Inference, NodeId};
use crate::bits::Bits;
use crate::sequence::{Player, Position};
use crate::solver::allowance::Allowance;
use crate::solver::beck::BeckCount;
use crate::solver::breakers_turn::{Turns, any_two_win};
use crate::solver::found::{FULL_BREADTH, Found};
use crate::solver::known_wins::KnownWins;
use crate::solver::needs::{Dominated, List, Needs, breaker_wins_by_count, with_packed};
use crate::solver::order::Ranking;
use crate::solver::passes::{BREADTHS, Root, Searcher, Width};
use crate::solver::path::{ENDLESS, Path};
use crate::solver::symmetry::{Symmetry, keeping};
use crate::solver::transpositions::PositionKey;
use crate::task::nested;

/// Proves a win where Breaker only blocks.
pub struct Prover<'a, const W: usize> {
    pub searcher: &'a Searcher,
    pub allowance: &'a mut Allowance,
    pub draft: &'a mut Draft,
    pub winner: Player,
    /// How many numbers Breaker takes a turn.
    pub blocks: u8,
    /// Whether the win may have come from a hunt, which then has most of its moves in the table.
    pub hunts: bool,
    /// Creator's numbers in the position that is being proved. They matter only for known wins.
    pub owned: Bits<4>,
    /// In a hunt, or against several numbers a turn: Creator's wins so far, each with its first move and the node that follows.
    pub wins: KnownWins<W, (u8, NodeId)>,
}

/// A position with Creator to move, once Breaker's free pairs are set aside.
struct Reduced<const W: usize> {
    pairs: Vec<Inference>,
    needs: List<W>,
    dominated: Dominated<W>,
}

impl<const W: usize> Prover<'_, W>
where
    Searcher: Width<W>,
{
    pub async fn root(&mut self, position: &Position) -> Option<NodeId> {
        let needs = List::of(position);
        let symmetries = Symmetry::of(position);
        let is_over = needs.count() == 0 || needs.has_finished_sequence();
        let left =
            if position.to_move() == Player::Breaker { position.left_in_turn() } else { self.blocks.into() };
        if position.to_move() == self.winner && !is_over {
            let mut inferences = Vec::new();
            self.winners_turn(&needs, &symmetries, left, &mut inferences).await?;
            self.draft.add(inferences, Bits::<W>::EMPTY)
        } else {
            self.node(needs, &symmetries, left).await
        }
    }

    /// Asks the search for the winner's turn, proves the position after it, and adds that to `inferences`. Returns the
    /// numbers that it relies on. If the winner is Breaker, the turn has `left` numbers.
    pub async fn winners_turn(
        &mut self,
        needs: &List<W>,
        symmetries: &[Symmetry],
        left: usize,
        inferences: &mut Vec<Inference>,
    ) -> Option<Bits<W>> {
        let owned = self.owned;
        let path = Path { blocks: self.blocks, owned: &owned, ..Path::root(ENDLESS, symmetries) };
        let turn = if self.winner == Player::Breaker && self.blocks > 1 {
            self.searcher.holding_turn(needs, left, path, self.allowance).await??
        } else {
            let found = self.find_win(Root { needs, to_move: self.winner, path }).await?;
            debug_assert_eq!(found.winner, self.winner, "the winner's strategy stays won");
            Bits::single(found.best?.into())
        };
        let first = turn.first()?;
        let next = if self.winner == Player::Creator { needs.claimed(first) } else { needs.blocked_by(turn) };
        if self.winner == Player::Creator {
            self.owned |= turn.resize();
        }
        let node = nested(Box::pin(self.node(next, &keeping(symmetries, turn), self.blocks.into()))).await?;
        self.owned = owned;
        inferences.extend(turn.into_iter().skip(1).map(|index| Inference::More(index as u8)));
        inferences.push(Inference::Take(first as u8, node));
        Some(self.draft.graph.zone(node) | turn)
    }

    async fn find_win(&mut self, root: Root<'_, W>) -> Option<Found<W>> {
        if self.hunts
            && let Some(found) = self.searcher.hunt(root, self.allowance).await
        {
            return Some(found);
        }
        // Narrow passes find only Creator's wins.
        let breadths = if self.winner == Player::Creator { &BREADTHS[..] } else { &[FULL_BREADTH] };
        self.searcher.search(root, breadths, self.allowance).await
    }

    /// Proves a position in which the loser is to move. If that is Breaker, the turn has `left` numbers.
    pub async fn node(&mut self, needs: List<W>, symmetries: &[Symmetry], left: usize) -> Option<NodeId> {
        self.allowance.spend(2 * needs.node_cost()).await?;
        let threats = needs.threats();
        if needs.has_finished_sequence() {
            return self.draft.add(vec![Inference::Done], Bits::<W>::EMPTY);
        } else if threats.len() > left {
            return self
                .draft
                .add(vec![Inference::Done], threats.into_iter().take(left + 1).collect::<Bits<W>>());
        }
        // Reductions break ties between numbers, and so would spoil a symmetry.
        let may_reduce =
            self.winner == Player::Breaker && symmetries.is_empty() && needs.count() <= List::<W>::REPACK_AT;
        let Reduced { mut pairs, needs, dominated } = if may_reduce {
            reduced(&needs, self.blocks)
        } else {
            Reduced { pairs: Vec::new(), needs, dominated: Dominated::none() }
        };
        if self.winner == Player::Breaker && BeckCount::new(self.blocks).is_small(&needs) {
            pairs.push(Inference::Count);
            return self.draft.add(pairs, needs.numbers());
        }
        let key = PositionKey::of(needs.iter(), ENDLESS);
        let id = if let Some(id) = self.draft.recall(key) {
            id
        } else {
            let id = match self.pairing(&needs) {
                Some(inferences) => self.draft.add(inferences, Bits::<W>::EMPTY)?,
                None if self.winner == Player::Creator && self.blocks > 1 => {
                    Box::pin(self.replies_to_turns(&needs, symmetries, left)).await?
                }
                None => self.replies(&needs, &dominated, symmetries).await?,
            };
            self.draft.remember(key, id);
            id
        };
        if pairs.is_empty() {
            return Some(id);
        }
        pairs.push(Inference::GoOn(id));
        self.draft.add(pairs, Bits::<W>::EMPTY)
    }

    /// Breaker's proof by pairs alone, if a short search finds one.
    #[inline(never)]
    fn pairing(&self, needs: &List<W>) -> Option<Vec<Inference>> {
        let mut inferences = Vec::new();
        let note = |a: usize, b: usize| inferences.push(Inference::Pair(a as u8, b as u8));
        let found = self.winner == Player::Breaker
            && needs.count() <= List::<W>::REPACK_AT
            && with_packed!(W, needs, |packed| packed.find_partners(self.blocks.into(), &mut 0, note));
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
        let weak = if loser == Player::Creator {
            BeckCount::new(self.blocks).weak_moves(needs)
        } else {
            Bits::EMPTY
        };
        let ranking = Ranking::for_side(loser, needs);
        let urgent = needs.of_size(1).next().unwrap_or_default();
        let mut unanswered = needs.numbers();
        let mut skipped = dominated.numbers;
        let mut inferences = Vec::new();
        let mut zone = if symmetries.is_empty() { Bits::EMPTY } else { needs.numbers() };
        while let Some(index) = (unanswered & urgent).first().or_else(|| ranking.best(unanswered - skipped)) {
            self.allowance.spend(needs.move_cost()).await?;
            if weak.contains(index) {
                skipped |= Bits::single(index);
                zone = needs.numbers();
                continue;
            }
            let (next, kept) = (needs.after(loser, index), keeping(symmetries, Bits::<W>::single(index)));
            let owned = self.owned;
            if loser == Player::Creator {
                self.owned |= Bits::single(index);
            }
            let relied_on = if self.hunts {
                self.creators_answer(&next, &kept, &mut inferences).await?
            } else {
                self.winners_turn(&next, &kept, self.blocks.into(), &mut inferences).await?
            };
            self.owned = owned;
            zone |= relied_on;
            unanswered &= relied_on;
            self.answer_images(&mut unanswered, symmetries, &mut inferences).await?;
        }
        inferences.push(Inference::End);
        self.draft.add(inferences, dominated.close(zone))
    }

    /// Leaves out of `unanswered` the images of the moves that have been answered.
    pub async fn answer_images(
        &mut self,
        unanswered: &mut Bits<W>,
        symmetries: &[Symmetry],
        inferences: &mut Vec<Inference>,
    ) -> Option<()> {
        self.allowance.spend((symmetries.len() * unanswered.len()) as u64 / 4).await?;
        for symmetry in symmetries {
            let image = symmetry.image(*unanswered);
            if image != *unanswered {
                *unanswered &= image;
                inferences.push(Inference::Symmetry { factor: symmetry.factor, shift: symmetry.shift });
            }
        }
        Some(())
    }

    /// As [`Self::winners_turn`], but it uses a win that is proved already, if its zone is free.
    async fn creators_answer(
        &mut self,
        needs: &List<W>,
        symmetries: &[Symmetry],
        inferences: &mut Vec<Inference>,
    ) -> Option<Bits<W>> {
        // One that is won at once is shorter to write out than to refer to.
        let is_quick = needs.too_many_threats(self.blocks.into()).is_some();
        let (owned, mut steps) = (self.owned.resize(), needs.node_cost());
        let known = if is_quick { None } else { self.wins.find(owned, ENDLESS, needs.numbers(), &mut steps) };
        self.allowance.spend(steps).await?;
        if let Some((zone, (first, node))) = known {
            self.draft.graph.share(node);
            inferences.push(Inference::Take(first, node));
            return Some(zone);
        }
        let zone = self.winners_turn(needs, symmetries, 1, inferences).await?;
        if let (false, Some(&Inference::Take(first, node))) = (is_quick, inferences.last()) {
            self.wins.add(owned, ENDLESS, (zone, (first, node)), self.searcher.memory / 4);
            self.draft.bytes_of_wins = self.wins.bytes();
        }
        Some(zone)
    }

    /// Gives Creator's answers until no turn of `left` numbers can spoil them all.
    async fn replies_to_turns(
        &mut self,
        needs: &List<W>,
        symmetries: &[Symmetry],
        left: usize,
    ) -> Option<NodeId> {
        if any_two_win(needs, left, self.blocks.into()) {
            return self.draft.add(vec![Inference::AnyTwo], needs.numbers());
        }
        let mut inferences = Vec::new();
        let mut turns = Turns::new(needs, left, self.allowance).await?;
        while let Some(turn) = turns.next(self.allowance).await? {
            let (next, kept) = (needs.blocked_by(turn), keeping(symmetries, turn));
            let relied_on = self.creators_answer(&next, &kept, &mut inferences).await?;
            inferences.extend(
                symmetries
                    .iter()
                    .map(|&Symmetry { factor, shift, .. }| Inference::Symmetry { factor, shift }),
            );
            turns.refute(relied_on, symmetries, self.allowance).await?;
        }
        inferences.push(Inference::End);
        self.draft.add(inferences, if symmetries.is_empty() { needs.threats() } else { needs.numbers() })
    }
}

/// Packed needs are large, and must stay out of the stack frames of the walk.
#[inline(never)]
fn reduced<const W: usize>(needs: &List<W>, q: u8) -> Reduced<W> {
    with_packed!(W, needs, |packed| reduce(packed, q))
}

/// Twins and free threats, as the search applies them, are both pairs to the checker.
fn reduce<const W: usize>(mut needs: impl Needs<W>, q: u8) -> Reduced<W> {
    let mut pairs = Vec::new();
    loop {
        let dominated = needs.simplify(|a, b| pairs.push(Inference::Pair(a as u8, b as u8)));
        let is_settled = breaker_wins_by_count(needs.danger(), Player::Creator);
        let free_threat = if is_settled || q > 1 { None } else { needs.free_threat() };
        let Some([taken, reply]) = free_threat else {
            return Reduced { pairs, needs: List(needs.iter().collect()), dominated };
        };
        pairs.push(Inference::Pair(taken as u8, reply as u8));
        needs = needs.claimed(taken).blocked(reply);
    }
}
