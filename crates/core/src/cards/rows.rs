//! The recurrence behind every triangle: U(n,m) = U(n-1,m-1) + U(n-1,m) + E(n,m), where E counts the
//! orders that end on the very last card. It never divides, so it runs on integers or on residues.

use num_bigint::BigUint;

use super::arithmetic::Arithmetic;
use super::rules::{CardRules, Ending};
use super::survivors::Survivors;

/// Makes the rows U(n, 0..=n) of one ending, for n = 1, 2, ...
pub struct Rows<A: Arithmetic> {
    arithmetic: A,
    survivors: Survivors<A>,
    ending: Ending,
}

impl<A: Arithmetic> Rows<A> {
    pub fn new(arithmetic: A, rules: CardRules, ending: Ending) -> Self {
        Self { arithmetic, survivors: Survivors::new(arithmetic, rules), ending }
    }

    /// Row 0: with no cards, the game is a draw.
    pub fn top(&self) -> Vec<A::Value> {
        vec![self.arithmetic.small((self.ending == Ending::Draw).into())]
    }

    /// Makes the row below `above`. The caller keeps the rows, so that a caller who stores them all need not copy any.
    pub fn after(&mut self, above: &[A::Value]) -> Vec<A::Value> {
        let arithmetic = self.arithmetic;
        let last_card = self.survivors.take_card();
        let Ending::Loses(player) = self.ending else {
            let mut row = self.survivors.draws.clone();
            row.resize(above.len() + 1, arithmetic.small(0));
            return row;
        };
        let mut row = arithmetic.pascal_step(above);
        if player == last_card.seat + 1 {
            arithmetic.add_shifted(&mut row, &last_card.orders, last_card.fewest_reds);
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
