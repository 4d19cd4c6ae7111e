//! The slides' Strategy II, by exhaustive search: two quiet moves, then only threats, and at last a double
//! threat whose two sequences share the same k - 1 numbers.

use crate::bits::Bits;
use crate::sequence::{Number, NumberSet, Player, Position};

/// How many of Creator's moves, from the start of the game, need not be threats.
const QUIET_MOVES: usize = 2;

/// The moves with which Creator, to move, can keep to Strategy II and win. It never pauses, so it is for small boards.
pub fn strategy_two_moves(position: &Position) -> Vec<Number> {
    let sequences = position.rules().sequences().map(|sequence| sequence.numbers().collect());
    let search = Search { sequences: sequences.collect() };
    let quiet_moves = QUIET_MOVES.saturating_sub(position.owned_by(Player::Creator).len());
    position.free().iter().filter(|&number| search.wins_by(position, number, quiet_moves)).collect()
}

struct Search {
    sequences: Vec<NumberSet>,
}

/// An unblocked sequence of which Creator lacks one number.
struct Threat {
    owned: Bits<4>,
    missing: Bits<4>,
}

impl Search {
    /// Whether Creator wins by taking `number`, if `quiet_moves` moves, this one included, may still make no threat.
    fn wins_by(&self, position: &Position, number: Number, quiet_moves: usize) -> bool {
        let after = position.after(number);
        let threats = self.threats(&after);
        if two_share_their_numbers(&threats) {
            return true;
        }
        let blocks = NumberSet(threats.iter().fold(Bits::default(), |all, threat| all | threat.missing));
        let replies = match blocks.len() {
            0 if quiet_moves > 0 => after.free(),
            1 => blocks,
            // It is one quiet move too many, or a double threat of another kind.
            _ => return false,
        };
        let wins_after = |reply| {
            let next = after.after(reply);
            next.free().iter().any(|number| self.wins_by(&next, number, quiet_moves.saturating_sub(1)))
        };
        !replies.is_empty() && replies.iter().all(wins_after)
    }

    fn threats(&self, position: &Position) -> Vec<Threat> {
        let creators = position.owned_by(Player::Creator).0;
        let breakers = position.owned_by(Player::Breaker).0;
        let unblocked = self.sequences.iter().map(|set| set.0).filter(|set| !set.meets(breakers));
        unblocked
            .filter(|&set| (set - creators).len() == 1)
            .map(|set| Threat { owned: set & creators, missing: set - creators })
            .collect()
    }
}

fn two_share_their_numbers(threats: &[Threat]) -> bool {
    let mut numbered = threats.iter().enumerate();
    numbered.any(|(place, threat)| threats[..place].iter().any(|earlier| earlier.owned == threat.owned))
}
