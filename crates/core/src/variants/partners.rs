//! A defence like a pairing, for a side that takes q numbers a turn.
//!
//! Each number gets at most q partners, so that every need holds two that are partners. Whichever number the builder
//! takes, the other side takes all of its partners, and so no need is ever met.

use super::needs::Needs;
use crate::bits::Bits;
use crate::solver::Allowance;

/// With more needs than this for each pair that there is room for, it is not worth trying.
const MOST_NEEDS_FOR_A_PAIR: usize = 3;

impl<const W: usize> Needs<W> {
    /// Whether a greedy choice finds such partners.
    pub async fn have_partners(&self, q: usize, allowance: &mut Allowance) -> Option<bool> {
        self.find_partners(q, allowance, |_| ()).await
    }

    /// As [`Self::have_partners`], telling `on_pair` of each pair that it chooses.
    pub async fn find_partners(
        &self,
        q: usize,
        allowance: &mut Allowance,
        mut on_pair: impl FnMut(Bits<W>),
    ) -> Option<bool> {
        if 2 * self.0.len() > MOST_NEEDS_FOR_A_PAIR * q * self.numbers().len() {
            return Some(false);
        }
        let mut counts = [[0_u8; 64]; W];
        let counts = counts.as_flattened_mut();
        let mut full = Bits::EMPTY;
        let mut open = self.0.clone();
        // The need with the least choice goes first.
        while let Some(choices) = open.iter().map(|&need| need - full).min_by_key(|choices| choices.len()) {
            allowance.spend((10 + open.len() * choices.len() * W / 3) as u64).await?;
            let Some(pair) = best_pair(choices, &open, counts) else { return Some(false) };
            on_pair(pair);
            open.retain(|&need| !pair.is_within(need));
            for index in pair {
                counts[index] += 1;
                if usize::from(counts[index]) == q {
                    full |= Bits::single(index);
                }
            }
        }
        Some(true)
    }
}

/// The pair that is in most of the open needs, and among equals the one with the fewest partners so far.
fn best_pair<const W: usize>(choices: Bits<W>, open: &[Bits<W>], counts: &[u8]) -> Option<Bits<W>> {
    let pairs =
        choices.into_iter().flat_map(|a| choices.into_iter().filter(move |&b| b > a).map(move |b| (a, b)));
    let worth = |&(a, b): &(usize, usize)| {
        let covered = open.iter().filter(|&&need| Bits::pair(a, b).is_within(need)).count();
        (covered, std::cmp::Reverse(counts[a] + counts[b]))
    };
    pairs.max_by_key(worth).map(|(a, b)| Bits::pair(a, b))
}
