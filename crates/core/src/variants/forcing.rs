//! The one question that both searches answer: can this side force a sequence within a given number of turns?

use super::biased::BreakersTurn;
use super::both::Race;
use super::search::{ANY_TURNS, Search, owned};
use crate::sequence::{Number, Player, Position, Variant};
use crate::solver::Allowance;

impl<const W: usize> Search<W> {
    /// Whether `builder` can force a sequence within `turns` turns. Who moves follows from how many numbers are taken.
    pub async fn can_force(
        &self,
        position: &Position,
        builder: Player,
        turns: usize,
        allowance: &mut Allowance,
    ) -> Option<bool> {
        allowance.spend(2 * self.sequences.cost()).await?;
        let own = owned(position, builder);
        let theirs = owned(position, builder.opponent());
        let needs = self.needs(position, builder, turns);
        let their_needs = self.needs(position, builder.opponent(), ANY_TURNS);
        if needs.is_met() || their_needs.is_met() {
            return Some(needs.is_met());
        }
        let (mover, left) = self.rules.variant().turn_at(self.rules.first(), (own | theirs).len());
        match self.rules.variant() {
            Variant::BothBuild => {
                let race = Race { own, theirs, needs, their_needs, turns };
                if mover == builder {
                    self.attack(&race, allowance).await
                } else {
                    self.defend(&race, allowance).await
                }
            }
            Variant::Standard | Variant::BreakerTakes(_) => {
                if mover == builder {
                    Some(self.create(own, &needs, turns, allowance).await?.is_some())
                } else {
                    Some(matches!(
                        self.block(own, &needs, turns, left, allowance).await?,
                        BreakersTurn::Fails(_)
                    ))
                }
            }
        }
    }

    /// Numbers with which a Breaker who only blocks, and is to move, holds out for `turns` turns, if any do.
    pub async fn holding_numbers(
        &self,
        position: &Position,
        turns: usize,
        allowance: &mut Allowance,
    ) -> Option<Option<Vec<Number>>> {
        allowance.spend(self.sequences.cost()).await?;
        let needs = self.needs(position, Player::Creator, turns);
        let (_, left) =
            self.rules.variant().turn_at(self.rules.first(), self.rules.n() - position.free().len());
        Some(match self.block(owned(position, Player::Creator), &needs, turns, left, allowance).await? {
            BreakersTurn::Holds(turn) => Some(turn.into_iter().map(Number::from_index).collect()),
            BreakersTurn::Fails(_) => None,
        })
    }
}
