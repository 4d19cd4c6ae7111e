//! Proofs where both players build: a win for the builder, or that the other side holds.

use super::graph::{Inference, NodeId};
use super::prover::Prover;
use crate::bits::Bits;
use crate::sequence::{Player, Position};
use crate::solver::needs::Needs;
use crate::solver::passes::{BREADTHS, Root, Searcher, Width};
use crate::solver::path::{ENDLESS, Path};
use crate::solver::race::Race;
use crate::task::nested;

/// What the proof shows of the builder.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Wins,
    IsHeld,
}

impl Goal {
    /// The side whose moves the proof gives, where Creator stands for the builder.
    fn player(self) -> Player {
        if self == Self::Wins { Player::Creator } else { Player::Breaker }
    }
}

/// The prover's `winner` must be Breaker, for the parts in which the builder is only blocked.
impl<const W: usize> Prover<'_, W>
where
    Searcher: Width<W>,
{
    pub async fn race_root(&mut self, position: &Position, builder: Player, goal: Goal) -> Option<NodeId> {
        let race = Race::of(position, builder, ENDLESS);
        let is_players_turn = (position.to_move() == builder) == (goal == Goal::Wins);
        let is_decided =
            race.own.has_finished_sequence() || race.theirs.has_finished_sequence() || race.own.count() == 0;
        if !is_players_turn || is_decided {
            return self.race_node(&race, goal).await;
        }
        let (index, next) = self.players_move(&race, goal).await?;
        self.draft.add(vec![Inference::First(index, next)], Bits::<W>::EMPTY)
    }

    async fn players_move(&mut self, race: &Race<W>, goal: Goal) -> Option<(u8, NodeId)> {
        let found = self.searcher.race(race, goal.player(), self.allowance).await?;
        debug_assert_eq!(found.winner, goal.player(), "the player's strategy keeps to its goal");
        let best = found.best?;
        let next = race.after(goal.player(), best.into());
        Some((best, nested(Box::pin(self.race_node(&next, goal))).await?))
    }

    /// Proves a position in which the player's opponent is to move.
    async fn race_node(&mut self, race: &Race<W>, goal: Goal) -> Option<NodeId> {
        self.allowance.spend(2 * race.cost()).await?;
        let players_needs = if goal == Goal::Wins { &race.own } else { &race.theirs };
        let threats = players_needs.threats();
        if players_needs.has_finished_sequence() || threats.len() > 1 {
            return self.draft.add(vec![Inference::Race, Inference::Done], Bits::<W>::EMPTY);
        }
        // A horizon of 0 keeps these keys apart from those of the positions in which a side only blocks.
        let key = race.key_with(0);
        if let Some(id) = self.draft.recall(key) {
            return Some(id);
        }
        let mut inferences = vec![Inference::Race];
        if goal == Goal::IsHeld && self.is_blocked(race, Player::Creator).await? {
            inferences
                .push(Inference::Block(Box::pin(self.node(race.own.clone(), &race.symmetries, 1)).await?));
        } else {
            let mut unanswered = if threats.is_empty() { race.numbers() } else { threats };
            let ranking = threats.is_empty().then(|| race.ranking(goal.player().opponent()));
            while let Some(index) =
                ranking.as_ref().map_or(unanswered.first(), |ranking| ranking.best(unanswered))
            {
                let next = race.after(goal.player().opponent(), index);
                if goal == Goal::IsHeld && self.is_blocked(&next, Player::Breaker).await? {
                    unanswered &= self.winners_turn(&next.own, &next.symmetries, 1, &mut inferences).await?;
                } else {
                    let (own, next) = self.players_move(&next, goal).await?;
                    inferences.push(Inference::Reply { theirs: index as u8, own, next });
                    unanswered -= Bits::single(index);
                }
                self.answer_images(&mut unanswered, &race.symmetries, &mut inferences).await?;
            }
            inferences.push(Inference::End);
        }
        let id = self.draft.add(inferences, Bits::<W>::EMPTY)?;
        self.draft.remember(key, id);
        Some(id)
    }

    /// Whether the builder fails even against a side that only blocks.
    async fn is_blocked(&mut self, race: &Race<W>, to_move: Player) -> Option<bool> {
        let root = Root { needs: &race.own, to_move, path: Path::root(ENDLESS, &race.symmetries) };
        Some(self.searcher.search(root, &BREADTHS, self.allowance).await?.winner == Player::Breaker)
    }
}
