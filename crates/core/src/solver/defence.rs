//! Lists the turns of Breaker's that are worth trying.
//!
//! A turn that misses the zone of one of Creator's wins loses to that win. So a turn is built a number at a time, each
//! from a zone that it still misses. The list is kept as data, and not as a recursion, so that a search can pause in it.

use super::needs::{Needs, Weights, falling};
use super::order::Ranking;
use super::symmetry::Symmetry;
use crate::bits::Bits;

const BREAKER_WEIGHTS: Weights = falling(4096, 22);

/// The turns that begin with the same numbers.
struct Branch<const W: usize> {
    taken: Bits<W>,
    /// Every turn with `taken` and one of these is known to lose.
    tried: Bits<W>,
    /// The zones that `taken` misses.
    missed: Vec<Bits<W>>,
    /// The numbers to go on with, once they have been chosen.
    choices: Option<(Bits<W>, Ranking<W>)>,
}

pub struct Defence<const W: usize> {
    length: usize,
    /// Each is a part of the one before.
    branches: Vec<Branch<W>>,
    /// Creator's zones so far, together.
    pub zone: Bits<W>,
}

/// What one step through the list gives.
pub enum Next<const W: usize> {
    /// This turn meets every zone so far. It is given again until it is refuted.
    Try(Bits<W>),
    NothingYet,
    /// No turn meets every zone, so Creator wins.
    NoneLeft,
}

impl<const W: usize> Defence<W> {
    /// For a turn of `length` numbers, which must begin by blocking these threats.
    #[inline(always)]
    pub fn new(length: usize, threats: Bits<W>) -> Self {
        debug_assert!(threats.len() <= length);
        let whole = Branch { taken: threats, tried: Bits::EMPTY, missed: Vec::new(), choices: None };
        Self { length, branches: vec![whole], zone: threats }
    }

    /// Notes a win for Creator against the last turn tried, and its images under the position's symmetries.
    #[inline(always)]
    pub fn refute(&mut self, zone: Bits<W>, symmetries: &[Symmetry]) {
        let images = symmetries.iter().map(|symmetry| symmetry.image(zone));
        for zone in [zone].into_iter().chain(images) {
            self.zone |= zone;
            for branch in self.branches.iter_mut().take_while(|branch| !branch.taken.meets(zone)) {
                branch.missed.push(zone);
            }
        }
    }

    /// Whether no zone so far refutes this turn.
    pub fn allows(&self, turn: Bits<W>) -> bool {
        self.branches.first().is_some_and(|whole| whole.missed.iter().all(|zone| zone.meets(turn)))
    }

    /// Does a little of the work. It must be given the same needs each time.
    #[inline(always)]
    pub fn next(&mut self, needs: &impl Needs<W>, steps: &mut u64) -> Next<W> {
        let Some(branch) = self.branches.last_mut() else { return Next::NoneLeft };
        let left = self.length - branch.taken.len();
        *steps += 2 + (branch.missed.len() * W / 3) as u64;
        if branch.missed.is_empty() {
            return Next::Try(filled_up(needs, branch, left, steps));
        }
        match branch.next_number(needs, left, steps) {
            Some(index) => {
                let (taken, tried) = (branch.taken | Bits::single(index), branch.tried);
                let missed = branch.missed.iter().copied().filter(|zone| !zone.contains(index)).collect();
                branch.tried |= Bits::single(index);
                self.branches.push(Branch { taken, tried, missed, choices: None });
            }
            None => drop(self.branches.pop()),
        }
        Next::NothingYet
    }
}

impl<const W: usize> Branch<W> {
    #[inline(always)]
    fn next_number(&mut self, needs: &impl Needs<W>, left: usize, steps: &mut u64) -> Option<usize> {
        let open = || self.missed.iter().map(|&zone| zone - self.tried);
        let worth_trying = match (left, &self.choices) {
            (0, _) => return None,
            // The turn's last number must lie in every zone that is missed.
            (1, _) => open().fold(Bits::ALL, |all, zone| all & zone),
            _ if count_apart(open()) > left => return None,
            (_, Some((choices, _))) => *choices - self.tried,
            (_, None) => open().min_by_key(|zone| zone.len())?,
        };
        if worth_trying.len() < 2 {
            return worth_trying.first();
        }
        // A closure here would be compiled apart, without the processor's bit counting.
        let (_, ranking) = match &mut self.choices {
            Some(choices) => choices,
            none => {
                *steps += needs.node_cost();
                none.insert((worth_trying, ranking(&needs.blocked_by(self.taken))))
            }
        };
        ranking.best(worth_trying).or(worth_trying.first())
    }
}

/// How many of the zones a greedy choice finds with no number in common. Each takes a number of its own.
#[inline(always)]
fn count_apart<const W: usize>(zones: impl Iterator<Item = Bits<W>>) -> usize {
    let (mut count, mut used) = (0, Bits::EMPTY);
    for zone in zones {
        if !zone.meets(used) {
            count += 1;
            used |= zone;
        }
    }
    count
}

/// Completes a turn with `left` more numbers, each time the one that blocks most.
#[inline(always)]
fn filled_up<const W: usize>(
    needs: &impl Needs<W>,
    branch: &Branch<W>,
    left: usize,
    steps: &mut u64,
) -> Bits<W> {
    let mut turn = branch.taken;
    let mut open = needs.blocked_by(turn);
    for _ in 0..left {
        *steps += needs.node_cost();
        let Some(index) = ranking(&open).best(open.numbers() - branch.tried) else { break };
        turn |= Bits::single(index);
        open = open.blocked(index);
    }
    turn
}

#[inline(always)]
fn ranking<const W: usize>(needs: &impl Needs<W>) -> Ranking<W> {
    Ranking::new(needs, &BREAKER_WEIGHTS, 1)
}
