//! What the search may ask of needs, in whichever way they are kept.

use super::count::{Weights, breaker_wins_by_count};
use super::dominated::Dominated;
use super::per_number::PerNumber;
use crate::bits::Bits;
use crate::sequence::Player;

/// A win by threats alone: its first move, and the numbers that it uses.
#[derive(Clone, Copy)]
pub struct Forced<const W: usize> {
    pub first: usize,
    pub zone: Bits<W>,
}

/// Numbers are indices from 0, in sets of `W` words. Methods that take `steps` add the work they do.
pub trait Needs<const W: usize>: Clone {
    /// With this many needs or fewer, `with_packed!` gives a faster form. 0 if there is none.
    const REPACK_AT: usize;

    /// How many needs there are.
    fn count(&self) -> usize;

    #[inline(always)]
    fn has_a_faster_form(&self) -> bool {
        (1..=Self::REPACK_AT).contains(&self.count())
    }

    /// The work of one node, in steps of about ten nanoseconds.
    fn node_cost(&self) -> u64;

    /// The work of weighing up one more move, where that is not part of the node's.
    fn move_cost(&self) -> u64 {
        0
    }

    /// The work of putting these needs into another form.
    #[inline(always)]
    fn packing_cost(&self) -> u64 {
        (2 * self.count() + 20 * W * W) as u64
    }

    fn iter(&self) -> impl Iterator<Item = Bits<W>> + Clone;

    /// The needs that lack exactly `size` numbers.
    fn of_size(&self, size: usize) -> impl Iterator<Item = Bits<W>> + Clone;

    /// Whether some need is empty, so that Creator has won.
    #[inline(always)]
    fn has_finished_sequence(&self) -> bool {
        self.iter().any(Bits::is_empty)
    }

    /// The numbers with which Creator would win at once.
    #[inline(always)]
    fn threats(&self) -> Bits<W> {
        self.of_size(1).fold(Bits::EMPTY, |all, need| all | need)
    }

    /// Every number that is in some need, and perhaps a few that have ceased to be.
    fn numbers(&self) -> Bits<W>;

    /// The needs that are left after Creator takes a number.
    fn claimed(&self, index: usize) -> Self;

    /// The needs that are left after Breaker takes a number.
    fn blocked(&self, index: usize) -> Self;

    /// The needs that are left after Breaker takes several numbers.
    #[inline(always)]
    fn blocked_by(&self, numbers: Bits<W>) -> Self {
        numbers.into_iter().fold(self.clone(), |needs, index| needs.blocked(index))
    }

    #[inline(always)]
    fn after(&self, mover: Player, index: usize) -> Self {
        match mover {
            Player::Creator => self.claimed(index),
            Player::Breaker => self.blocked(index),
        }
    }

    /// Forgets the needs that lack more numbers than this.
    fn drop_longer_than(&mut self, size: usize);

    /// The Erdős–Selfridge sum.
    fn danger(&self) -> u32;

    /// The part of that sum that Creator doubles by taking a number.
    fn danger_through(&self, index: usize) -> u32;

    /// Whether Breaker wins by the count once Creator takes this number. `danger` is the danger before that.
    #[inline(always)]
    fn is_weak(&self, index: usize, danger: u32) -> bool {
        breaker_wins_by_count(danger + self.danger_through(index), Player::Breaker)
    }

    /// The weight of all the needs. There must be no threat.
    fn weight(&self, weights: &Weights) -> u32;

    /// For each number, the weight of the needs that hold it. There must be no threat.
    fn weigh(&self, weights: &Weights) -> PerNumber<u32, W>;

    /// A win for Creator, to move, by at most `threats` single threats and then a double one. It may miss one.
    fn forced_win(&self, threats: usize, steps: &mut u64) -> Option<Forced<W>>;

    /// A number that makes more than `q` threats at once.
    #[inline(always)]
    fn too_many_threats(&self, q: usize) -> Option<Forced<W>> {
        let mut with_threats: PerNumber<Bits<W>, W> = PerNumber::filled(Bits::EMPTY);
        for need in self.of_size(2) {
            for index in need {
                with_threats[index] |= need;
                if with_threats[index].len() > q + 1 {
                    return Some(Forced { first: index, zone: with_threats[index] });
                }
            }
        }
        None
    }

    /// Drops needs that cannot matter, and tells `on_pair` of each pair that Breaker must keep for that.
    fn simplify(&mut self, _on_pair: impl FnMut(usize, usize)) -> Dominated<W> {
        Dominated::none()
    }

    /// A threat that costs Creator nothing: the number to take, and Breaker's useless reply.
    fn free_threat(&self) -> Option<[usize; 2]> {
        None
    }

    /// Whether there are so few needs that one move of Breaker's might leave a pairing.
    fn may_soon_have_a_pairing(&self) -> bool {
        false
    }

    /// Whether a short search finds disjoint pairs with one inside every need. `on_pair` hears them if so.
    fn find_pairing(&self, _steps: &mut u64, _on_pair: impl FnMut(usize, usize)) -> bool {
        false
    }

    /// Whether a greedy choice gives each number at most `q` partners, with two partners inside every need. `on_pair`
    /// hears each pair as it is chosen, even if the choice then fails. For `q` = 1 it is a longer search for a pairing.
    fn find_partners(&self, _q: usize, _steps: &mut u64, _on_pair: impl FnMut(usize, usize)) -> bool {
        false
    }
}

/// The two numbers of a need of two.
#[inline(always)]
pub fn ends<const W: usize>(need: Bits<W>) -> [usize; 2] {
    debug_assert_eq!(need.len(), 2);
    let mut members = need.into_iter();
    [members.next().unwrap_or(0), members.next().unwrap_or(0)]
}
