//! The slides' Strategy II, by exhaustive search: two quiet moves, then only threats, and at last a double
//! threat whose two sequences share the same k - 1 numbers.

use crate::sequence::{Number, NumberSet, Player, Position, Rules};

const QUIET_MOVES: usize = 2;

/// The moves with which Creator, to move, can keep to it and win.
pub fn strategy_two_moves(position: &Position) -> Vec<Number> {
    let (search, quiet) =
        (Search::new(position.rules()), QUIET_MOVES.saturating_sub(position.owned_by(Player::Creator).len()));
    position.free().iter().filter(|&number| search.wins_by(position, number, quiet)).collect()
}

struct Search(Vec<NumberSet>);

impl Search {
    fn new(rules: Rules) -> Self {
        Self(rules.sequences().map(|sequence| sequence.numbers().collect()).collect())
    }

    fn wins_by(&self, position: &Position, number: Number, quiet_moves: usize) -> bool {
        let after = position.after(number);
        let threats: Vec<_> = self
            .0
            .iter()
            .map(|set| set.0)
            .filter(|&set| {
                !set.meets(after.owned_by(Player::Breaker).0)
                    && (set - after.owned_by(Player::Creator).0).len() == 1
            })
            .collect();
        let is_twin = |place: usize| {
            threats[..place].iter().any(|&other| {
                other & after.owned_by(Player::Creator).0
                    == threats[place] & after.owned_by(Player::Creator).0
            })
        };
        let blocks = NumberSet(
            threats
                .iter()
                .fold(Default::default(), |all, &set| all | (set - after.owned_by(Player::Creator).0)),
        );
        let replies = match blocks.len() {
            _ if (0..threats.len()).any(is_twin) => return true,
            0 if quiet_moves > 0 => after.free(),
            1 => blocks,
            _ => return false,
        };
        let goes_on = |next: Position| {
            next.free().iter().any(|number| self.wins_by(&next, number, quiet_moves.saturating_sub(1)))
        };
        !replies.is_empty() && replies.iter().all(|reply| goes_on(after.after(reply)))
    }
}
