//! A position as one builder sees it: the free numbers, and the *needs*, which are what that builder lacks of each
//! unblocked sequence.

use crate::set::Set;

/// No need has more numbers than this.
const LONGEST_NEED: usize = 16;

#[derive(Clone)]
pub struct Position<const W: usize> {
    pub free: Set<W>,
    pub needs: Vec<Set<W>>,
}

impl<const W: usize> Position<W> {
    pub fn give_to_builder(&mut self, numbers: Set<W>) {
        self.free = self.free.without(numbers);
        self.needs.iter_mut().for_each(|need| *need = need.without(numbers));
    }

    pub fn give_to_blocker(&mut self, numbers: Set<W>) {
        self.free = self.free.without(numbers);
        self.needs.retain(|need| !need.meets(numbers));
    }

    pub fn is_won(&self) -> bool {
        self.needs.contains(&Set::EMPTY)
    }

    /// The numbers that would win at once.
    pub fn threats(&self) -> Set<W> {
        self.needs.iter().filter(|need| need.len() == 1).fold(Set::EMPTY, |all, &need| all.or(need))
    }

    pub fn numbers_in_needs(&self) -> Set<W> {
        self.needs.iter().fold(Set::EMPTY, |all, &need| all.or(need))
    }

    pub fn drop_repeats(&mut self) {
        self.needs.sort_unstable();
        self.needs.dedup();
    }

    /// Drops repeats, and needs that strictly include one of the first `most_twos` needs of two. Neither changes who wins.
    // Its table must stay out of the frames that every move of a proof adds to the stack.
    #[inline(never)]
    pub fn tidy(&mut self, most_twos: usize) {
        self.drop_repeats();
        let mut partners = [[Set::EMPTY; 64]; W];
        let partners = partners.as_flattened_mut();
        let mut paired = Set::EMPTY;
        for &two in self.needs.iter().filter(|need| need.len() == 2).take(most_twos) {
            two.members()
                .for_each(|index| partners[index] = partners[index].or(two.without(Set::of([index]))));
            paired = paired.or(two);
        }
        let includes_a_two =
            |need: Set<W>| need.and(paired).members().any(|index| partners[index].meets(need));
        self.needs.retain(|&need| need.len() == 2 || !includes_a_two(need));
    }

    /// Whether the image of each need is a need. The needs must be in order.
    pub fn is_kept_by(&self, image: impl Fn(Set<W>) -> Set<W>) -> bool {
        self.needs.iter().all(|&need| self.needs.binary_search(&image(need)).is_ok())
    }
}

/// The count against q numbers a turn, in whole numbers: each number that a need lacks divides its danger by q + 1.
pub struct Count {
    q: u128,
    by_size: [u128; LONGEST_NEED + 1],
}

impl Count {
    pub fn new(q: usize) -> Self {
        let q = q as u128;
        Self { q, by_size: std::array::from_fn(|size| (q + 1).pow((LONGEST_NEED - size) as u32)) }
    }

    /// The danger of the needs that include these numbers.
    fn danger<const W: usize>(&self, position: &Position<W>, through: Set<W>) -> u128 {
        position.needs.iter().filter(|need| need.includes(through)).map(|need| self.by_size[need.len()]).sum()
    }

    /// Erdős and Selfridge (1973), and Beck (1982): with Creator to move, Breaker wins if the danger is below 1/(q + 1).
    pub fn is_small<const W: usize>(&self, position: &Position<W>) -> bool {
        self.danger(position, Set::EMPTY) < self.by_size[1]
    }

    /// Two kinds of Creator move need no answer. After a *weak* one the danger is below 1, so Breaker, to move,
    /// wins by the count. A *dominated* one is only in needs that also hold an answered or weak move; swapping
    /// the two numbers shows that it is no better than that move.
    pub fn worth_answering<const W: usize>(&self, position: &Position<W>, unanswered: Set<W>) -> Set<W> {
        let danger = self.danger(position, Set::EMPTY);
        let is_strong =
            |&index: &usize| danger + self.q * self.danger(position, Set::of([index])) >= self.by_size[0];
        let strong = Set::of(unanswered.members().filter(is_strong));
        Set::of(strong.members().filter(|&index| {
            let holding = position.needs.iter().filter(|need| need.has(index));
            strong.includes(holding.fold(position.free, |all, &need| all.and(need)))
        }))
    }
}
