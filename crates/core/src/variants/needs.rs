//! What a builder still needs, as a plain list.

use crate::bits::Bits;

/// The free numbers of each sequence that one side could still finish.
pub struct Needs<const W: usize>(pub Vec<Bits<W>>);

impl<const W: usize> Needs<W> {
    /// The needs that are left once the builder has taken `own` and the other side `theirs`, with `turns` turns to go.
    pub fn after(&self, own: Bits<W>, theirs: Bits<W>, turns: usize) -> Self {
        let mut needs = Vec::with_capacity(self.0.len());
        let open = self.0.iter().filter(|need| !need.meets(theirs));
        needs.extend(open.map(|&need| need - own).filter(|need| need.len() <= turns));
        Self(needs)
    }

    /// The steps that it takes to go through them.
    pub fn cost(&self) -> u64 {
        (10 + self.0.len() * (W + 1) / 3) as u64
    }

    /// The steps that it takes to go through each of their numbers.
    pub fn weighing_cost(&self) -> u64 {
        let numbers: usize = self.0.iter().map(|need| need.len()).sum();
        (20 + numbers * (W + 2) / 8) as u64
    }

    pub fn is_met(&self) -> bool {
        self.0.contains(&Bits::EMPTY)
    }

    pub fn numbers(&self) -> Bits<W> {
        self.0.iter().fold(Bits::EMPTY, |all, &need| all | need)
    }

    /// The numbers that would win at once.
    pub fn threats(&self) -> Bits<W> {
        self.0.iter().filter(|need| need.len() == 1).fold(Bits::EMPTY, |all, &need| all | need)
    }

    /// Beck's criterion, with the builder to move against `q` numbers a turn: the sum of (q + 1)^-size is below
    /// 1 / (q + 1). With q = 1 it is that of Erdős and Selfridge.
    pub fn are_too_few(&self, q: usize) -> bool {
        let [top, bottom] = self.danger(q);
        top < bottom / (q as u64 + 1)
    }

    /// The sum of (q + 1)^-size, as a top and a bottom.
    pub fn danger(&self, q: usize) -> [u64; 2] {
        let base = q as u64 + 1;
        let largest = self.0.iter().map(|need| need.len()).max().unwrap_or(1);
        let sum = self
            .0
            .iter()
            .fold(0, |sum: u64, need| sum.saturating_add(base.pow((largest - need.len()) as u32)));
        [sum, base.pow(largest as u32)]
    }

    /// Finds a number that makes more than `q` threats at once, and gives it with the numbers that they threaten.
    pub fn unstoppable_threats(&self, q: usize) -> Option<Bits<W>> {
        let mut with_partners = [[Bits::<W>::EMPTY; 64]; W];
        let with_partners = with_partners.as_flattened_mut();
        for &pair in self.0.iter().filter(|need| need.len() == 2) {
            for index in pair {
                with_partners[index] |= pair;
                if with_partners[index].len() > q + 1 {
                    return Some(with_partners[index]);
                }
            }
        }
        None
    }

    /// The numbers worth trying against a side that only blocks. A number is left out if another, which is kept, lies
    /// in all of its needs.
    pub fn undominated(&self) -> Bits<W> {
        let mut companions = [[Bits::<W>::ALL; 64]; W];
        let companions = companions.as_flattened_mut();
        for &need in &self.0 {
            need.into_iter().for_each(|index| companions[index] &= need);
        }
        let mut kept = self.numbers();
        for index in kept {
            if (companions[index] & kept).len() > 1 {
                kept -= Bits::single(index);
            }
        }
        kept
    }
}

/// How much each number matters: it counts each need that holds it, and the small ones most.
pub struct Weights<const W: usize>([[u64; 64]; W]);

impl<const W: usize> Weights<W> {
    pub fn of<'a>(needs: impl IntoIterator<Item = &'a Bits<W>>) -> Self {
        let mut weights = [[0; 64]; W];
        for need in needs {
            let weight = 1 << (2 * 16_usize.saturating_sub(need.len()));
            need.into_iter().for_each(|index| weights.as_flattened_mut()[index] += weight);
        }
        Self(weights)
    }

    /// The weights once the other side has the numbers in `taken`.
    pub fn without(needs: &Needs<W>, taken: Bits<W>) -> Self {
        Self::of(needs.0.iter().filter(|need| !need.meets(taken)))
    }

    pub fn at(&self, index: usize) -> u64 {
        self.0.as_flattened()[index]
    }

    pub fn heaviest(&self, numbers: Bits<W>) -> Option<usize> {
        numbers.into_iter().max_by_key(|&index| self.at(index))
    }

    pub fn heaviest_first(&self, numbers: Bits<W>) -> Vec<usize> {
        let mut order: Vec<usize> = numbers.into_iter().collect();
        order.sort_by_key(|&index| std::cmp::Reverse(self.at(index)));
        order
    }
}
