//! The hunt's guesses: which moves to try, and how much work each will be. They change its speed, and which wins
//! it finds, but cannot make a win false.
//!
//! The weights of the outlook come from a logistic fit to positions whose search ended. The other figures were then
//! tuned for the fewest nodes on openings of lines of 59 and 60.

use crate::bits::Bits;
use crate::solver::needs::{Needs, Packed, Weights};
use crate::solver::order::Ranking;

/// The guesses were fitted to this length of sequence.
pub const K: usize = 6;

/// The packed form that a hunt uses. It has room for the 378 sequences of a line of 64.
pub type HuntedNeeds<'a> = Packed<'a, 1, 6, K>;

/// How many of Creator's moves are tried in a position.
pub const BREADTH: u8 = 6;

const MOVE_WEIGHTS: Weights = by_size([4096, 1720, 713, 176, 30]);
const MOVE_LEAD_IN_TENTHS: i32 = 7;

/// A position's *outlook* is the weight of its needs, less a little for each number that they are spread over.
const NEED_WEIGHTS: Weights = by_size([1000, 580, 255, 77, 22]);
const NUMBER_WEIGHT: i32 = 120;
/// With this outlook, Creator to move wins about as often as not.
const EVEN: i32 = 7000;
/// Below this outlook Creator hardly ever wins.
const HOPELESS: i32 = 3000;
/// With more needs than this the game is young, and a low outlook can still grow.
const MOST_NEEDS_TO_GIVE_UP: usize = 200;
/// Raising the outlook by this amount halves the work of showing Creator's win.
const HALVES_A_WIN: f32 = 1466.0;
/// Lowering the outlook by this amount halves the work of finding that an attack fails.
const HALVES_A_FAILURE: f32 = 900.0;

/// Estimates of the work that is left in a position, for each of its two results.
#[derive(Clone, Copy, Default)]
pub struct WorkLeft {
    /// The work to show that the side to move wins.
    pub to_win: f32,
    /// The work to show that the side to move loses.
    pub to_lose: f32,
}

impl WorkLeft {
    /// The estimates for a position with this outlook and Creator to move.
    #[inline(always)]
    fn of(outlook: i32) -> Self {
        let lead = (outlook - EVEN) as f32;
        Self {
            to_win: power_of_two(-lead * HALVES_A_WIN.recip()),
            to_lose: power_of_two(lead * HALVES_A_FAILURE.recip()),
        }
    }
}

/// Gives `list` Creator's best moves, each with the work in the position after it. It gives none, if the
/// position is hopeless.
#[inline(always)]
pub fn list_creators_moves(needs: &HuntedNeeds, mut list: impl FnMut(usize, WorkLeft)) {
    let outlook = outlook(needs, needs.numbers_in_needs());
    if outlook < HOPELESS && needs.count() <= MOST_NEEDS_TO_GIVE_UP {
        return;
    }
    let work = WorkLeft::of(outlook);
    let ranking = Ranking::new(needs, &MOVE_WEIGHTS, MOVE_LEAD_IN_TENTHS);
    let mut top_score = 0;
    for (place, index) in (1..=u32::from(BREADTH)).zip(ranking.in_order(needs.numbers())) {
        top_score = top_score.max(ranking.score(index));
        let doubt = place.pow(2) as f32 * top_score as f32 / ranking.score(index) as f32;
        // Breaker is to move there, so a win for Creator is a loss.
        list(index, WorkLeft { to_win: work.to_lose / doubt, to_lose: work.to_win * doubt });
    }
}

/// Moves of Breaker's that have no node yet.
#[derive(Clone, Copy, Default)]
pub struct Waiting {
    pub numbers: Bits<1>,
    /// The work to find that they all lose, when they were last weighed.
    pub to_lose: f32,
    /// The outlook after a move that blocked nothing.
    unblocked: i32,
}

impl Waiting {
    /// A move that blocks nothing is no better than any other, and is left out.
    #[inline(always)]
    pub fn among(numbers: Bits<1>, needs: &HuntedNeeds) -> Self {
        let in_needs = needs.numbers_in_needs();
        Self {
            numbers: numbers & in_needs,
            to_lose: 0.0,
            unblocked: outlook(needs, in_needs) + NUMBER_WEIGHT,
        }
    }

    /// Hands the best few to `list`, each with the work in the position after it.
    #[inline(always)]
    pub fn list_best(&mut self, needs: &HuntedNeeds, most: usize, mut list: impl FnMut(usize, WorkLeft)) {
        let ranking = Ranking::by(
            self.numbers,
            #[inline(always)]
            |index| needs.weight_through(index, &NEED_WEIGHTS),
        );
        let work_after = |index| WorkLeft::of(self.unblocked - ranking.score(index) as i32);
        for index in ranking.in_order(self.numbers).take(most) {
            self.numbers -= Bits::single(index);
            list(index, work_after(index));
        }
        self.to_lose = self.numbers.into_iter().map(|index| work_after(index).to_win).sum();
    }
}

#[inline(always)]
fn outlook(needs: &HuntedNeeds, in_needs: Bits<1>) -> i32 {
    needs.weight(&NEED_WEIGHTS) as i32 - NUMBER_WEIGHT * in_needs.len() as i32
}

/// Weights for needs of two numbers and up.
const fn by_size(from_two: [u32; 5]) -> Weights {
    let mut weights: Weights = [0; _];
    weights.split_at_mut(2).1.split_at_mut(from_two.len()).0.copy_from_slice(&from_two);
    weights
}

/// Approximates 2 to a power within 7%, by writing the exponent straight into a float. Unlike `exp2`, it is the same on
/// every device, as seeded games must be.
#[inline(always)]
fn power_of_two(exponent: f32) -> f32 {
    const BIAS: f32 = 127.0;
    const ONE_IN_THE_EXPONENT: f32 = (1 << 23) as f32;
    f32::from_bits(((exponent.clamp(-60.0, 60.0) + BIAS) * ONE_IN_THE_EXPONENT) as u32)
}
