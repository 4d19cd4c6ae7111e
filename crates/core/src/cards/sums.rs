//! The sums of a triangle's tops, along its rows and its diagonals.

use num_bigint::BigUint;

use super::rules::{Deck, Ending};
use super::stored::StoredTriangle;

/// B(n) = U(n,1) + U(n-1,2) + ..., where U(n,m) is a top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiagonalSum {
    /// The row in which the diagonal starts.
    pub n: usize,
    /// B(n).
    pub sum: BigUint,
    /// What Game 1's rule would make it. `None` for the first two.
    pub prediction: Option<Prediction>,
}

/// Game 1's rule: B(n) = B(n-1) + B(n-2), plus 1 when card n is drawn by the triangle's player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prediction {
    /// B(n-1) and B(n-2).
    pub earlier: [BigUint; 2],
    /// Whether card n is that player's.
    pub adds_one: bool,
}

impl Prediction {
    /// The predicted B(n).
    pub fn value(&self) -> BigUint {
        &self.earlier[0] + &self.earlier[1] + u8::from(self.adds_one)
    }
}

impl DiagonalSum {
    /// Whether there is a prediction, and it is wrong.
    pub fn breaks_rule(&self) -> bool {
        self.prediction.as_ref().is_some_and(|prediction| prediction.value() != self.sum)
    }
}

impl StoredTriangle {
    /// The sum of the tops in row `n`, which must be stored.
    pub fn row_sum(&self, n: usize) -> BigUint {
        (1..=n).map(|m| self.top(Deck { n, m })).sum()
    }

    /// The tops that add up to B(n), starting in row `n`, which must be stored.
    pub fn diagonal(&self, n: usize) -> impl Iterator<Item = &BigUint> {
        (1..=n.div_ceil(2)).map(move |m| self.top(Deck { n: n + 1 - m, m }))
    }

    /// B(1) to B(rows). At least `rows` rows must be stored.
    pub fn diagonal_sums(&self, rows: usize) -> Vec<DiagonalSum> {
        let mut sums: Vec<DiagonalSum> = Vec::new();
        for n in 1..=rows {
            let owner = self.rules().seat_of_card(n - 1) + 1;
            let prediction = sums.last_chunk().map(|[second_last, last]| Prediction {
                earlier: [last.sum.clone(), second_last.sum.clone()],
                adds_one: self.ending() == Ending::Loses(owner),
            });
            sums.push(DiagonalSum { n, sum: self.diagonal(n).sum(), prediction });
        }
        sums
    }
}
