//! The recurrence behind every triangle: U(n,m) = U(n-1,m-1) + U(n-1,m) + E(n,m), where E counts the
//! orders that end on the very last card. It never divides, so it runs on integers or on residues.

use num_bigint::BigUint;

use super::rules::{CardRules, Ending};

/// The numbers that a triangle is counted in.
pub trait Arithmetic: Copy {
    type Value: Clone;

    fn small(self, value: u8) -> Self::Value;
    fn add(self, a: &Self::Value, b: &Self::Value) -> Self::Value;
    /// Only called where the exact result is not negative.
    fn subtract(self, a: &Self::Value, b: &Self::Value) -> Self::Value;
    fn multiply(self, a: &Self::Value, b: &Self::Value) -> Self::Value;

    /// The next row by Pascal's rule: the polynomial times 1 + x.
    fn pascal_step(self, row: &[Self::Value]) -> Vec<Self::Value> {
        let inner = row.windows(2).map(|parents| self.add(&parents[0], &parents[1]));
        row.first().cloned().into_iter().chain(inner).chain(row.last().cloned()).collect()
    }
}

#[derive(Clone, Copy)]
pub struct Exact;

impl Arithmetic for Exact {
    type Value = BigUint;

    fn small(self, value: u8) -> BigUint {
        value.into()
    }

    fn add(self, a: &BigUint, b: &BigUint) -> BigUint {
        a + b
    }

    fn subtract(self, a: &BigUint, b: &BigUint) -> BigUint {
        a - b
    }

    fn multiply(self, a: &BigUint, b: &BigUint) -> BigUint {
        a * b
    }
}

/// The orders in which the owner of the last card loses on that card.
pub struct LastCard<V> {
    pub seat: usize,
    /// The number of reds that `orders[0]` is for: the owner's goal.
    pub fewest_reds: usize,
    pub orders: Vec<V>,
}

/// The orders in which nobody has lost yet, card by card. Polynomials count them by their reds.
pub struct Survivors<A: Arithmetic> {
    arithmetic: A,
    rules: CardRules,
    cards: usize,
    /// For each seat, C(a, j) for j < g: the ways to hold j reds among its a cards and not have lost.
    hands: Vec<Vec<A::Value>>,
    /// The product of the hands, which is the row of draws.
    pub draws: Vec<A::Value>,
}

impl<A: Arithmetic> Survivors<A> {
    pub fn new(arithmetic: A, rules: CardRules) -> Self {
        let one = vec![arithmetic.small(1)];
        Self { arithmetic, cards: 0, hands: vec![one.clone(); rules.players()], draws: one, rules }
    }

    pub fn draw_card(&mut self) -> LastCard<A::Value> {
        let arithmetic = self.arithmetic;
        let seat = self.rules.seat_of_card(self.cards);
        let goal = self.rules.goals()[seat];
        let orders = match self.hands[seat].get(goal - 1) {
            Some(one_short) => {
                self.other_hands(seat).iter().map(|rest| arithmetic.multiply(one_short, rest)).collect()
            }
            None => Vec::new(),
        };
        self.cards += 1;
        self.hands[seat] = arithmetic.pascal_step(&self.hands[seat]);
        self.hands[seat].truncate(goal);
        self.draws = arithmetic.pascal_step(&self.draws);
        for (draws, lost) in self.draws.iter_mut().skip(goal).zip(&orders) {
            *draws = arithmetic.subtract(draws, lost);
        }
        self.draws.truncate(self.rules.most_reds_in_a_draw(self.cards) + 1);
        LastCard { seat, fewest_reds: goal, orders }
    }

    /// The product of all hands but one. A hand's constant term is 1, so long division needs no inverse.
    fn other_hands(&self, seat: usize) -> Vec<A::Value> {
        let arithmetic = self.arithmetic;
        let hand = &self.hands[seat];
        let mut quotient: Vec<A::Value> = Vec::new();
        for draws in &self.draws[..=self.draws.len() - hand.len()] {
            let mut term = draws.clone();
            for (a, b) in hand[1..].iter().zip(quotient.iter().rev()) {
                term = arithmetic.subtract(&term, &arithmetic.multiply(a, b));
            }
            quotient.push(term);
        }
        quotient
    }
}

/// Makes the rows U(n, 0..=n) of one ending, for n = 1, 2, ...
pub struct Rows<A: Arithmetic> {
    survivors: Survivors<A>,
    ending: Ending,
}

impl<A: Arithmetic> Rows<A> {
    pub fn new(arithmetic: A, rules: CardRules, ending: Ending) -> Self {
        Self { survivors: Survivors::new(arithmetic, rules), ending }
    }

    /// Row 0: with no cards, the game is a draw.
    pub fn top(&self) -> Vec<A::Value> {
        vec![self.survivors.arithmetic.small((self.ending == Ending::Draw).into())]
    }

    /// The caller keeps the rows, so that one that stores them all need not copy any.
    pub fn after(&mut self, above: &[A::Value]) -> Vec<A::Value> {
        let arithmetic = self.survivors.arithmetic;
        let last_card = self.survivors.draw_card();
        let Ending::Loses(player) = self.ending else {
            let mut row = self.survivors.draws.clone();
            row.resize(above.len() + 1, arithmetic.small(0));
            return row;
        };
        let mut row = arithmetic.pascal_step(above);
        if player == last_card.seat + 1 {
            for (count, extra) in row.iter_mut().skip(last_card.fewest_reds).zip(&last_card.orders) {
                *count = arithmetic.add(count, extra);
            }
        }
        row
    }
}

/// Whether entry `m` of a row is the sum of its parents in the row above. The ends have only one.
pub fn is_pascal_like(above: &[BigUint], row: &[BigUint], m: usize) -> Option<bool> {
    (1 < m && m < above.len()).then(|| &above[m - 1] + &above[m] == row[m])
}

/// C(n, m), C(n, m + 1), ..., C(n, n).
pub fn binomials_from(n: usize, m: usize) -> impl Iterator<Item = BigUint> {
    let next = move |choices: BigUint, m: usize| choices * (n - m) as u32 / (m + 1) as u32;
    let first = (0..m.min(n.saturating_sub(m))).fold(BigUint::from(1u8), next);
    (m..=n).scan(first, move |upcoming, m| {
        let choices = upcoming.clone();
        *upcoming = next(choices.clone(), m);
        Some(choices)
    })
}

/// About how many digits the largest total in row `n` has; never too few.
pub fn digits_in_row(n: usize) -> usize {
    let middle = (0..n / 2).map(|m| ((n - m) as f64 / (m + 1) as f64).log10()).sum::<f64>();
    (middle + 1e-9) as usize + 1
}
