//! The one question that both searches answer: can this side force a sequence with so many more numbers?

use crate::sequence::{Number, NumberSet, Player, Position, Variant};
use crate::solver::{Allowance, BREADTHS, Needs, Path, Race, Root, Searcher, Width};

impl Searcher {
    /// Whether `builder` can force a sequence with `horizon` more numbers.
    pub(super) async fn can_force<const W: usize>(
        &self,
        position: &Position,
        builder: Player,
        horizon: u8,
        allowance: &mut Allowance,
    ) -> Option<bool>
    where
        Self: Width<W>,
    {
        allowance.spend_on_listing(position, 2).await?;
        let race = Race::<W>::of(position, builder, horizon);
        if race.own.has_finished_sequence() || race.theirs.has_finished_sequence() {
            return Some(race.own.has_finished_sequence());
        }
        let is_to_move = position.to_move() == builder;
        let found = match position.rules().variant() {
            Variant::BothBuild => {
                self.race(&race, if is_to_move { Player::Creator } else { Player::Breaker }, allowance)
                    .await?
            }
            _ if is_to_move => {
                let owned = position.owned_by(builder);
                let root = Root { needs: &race.own, to_move: builder, path: path(position, &owned, &race) };
                self.search(root, &BREADTHS, allowance).await?
            }
            _ => return Some(self.holding_numbers(position, horizon, allowance).await?.is_none()),
        };
        Some(found.winner == Player::Creator)
    }

    /// Numbers with which a Breaker who only blocks, and is to move, holds out past the horizon, if any do.
    pub(super) async fn holding_numbers<const W: usize>(
        &self,
        position: &Position,
        horizon: u8,
        allowance: &mut Allowance,
    ) -> Option<Option<Vec<Number>>>
    where
        Self: Width<W>,
    {
        allowance.spend_on_listing(position, 1).await?;
        let race = Race::<W>::of(position, Player::Creator, horizon);
        let owned = position.owned_by(Player::Creator);
        let turn = self
            .holding_turn(&race.own, position.left_in_turn(), path(position, &owned, &race), allowance)
            .await?;
        Some(turn.map(|turn| turn.into_iter().map(Number::from_index).collect()))
    }
}

fn path<'a, const W: usize>(position: &Position, owned: &'a NumberSet, race: &'a Race<W>) -> Path<'a> {
    let blocks = position.rules().variant().turn_length(Player::Breaker) as u8;
    Path { blocks, owned: &owned.0, ..Path::root(race.horizon, &race.symmetries) }
}
