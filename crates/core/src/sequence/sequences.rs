//! The sequences that win for Creator.

use std::fmt;

use num_integer::Integer;
use serde::{Deserialize, Serialize};

use super::number::Number;
use super::rules::{Board, Rules};

/// k equally spaced numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sequence {
    rules: Rules,
    start: u8,
    step: u8,
}

impl Sequence {
    /// The distance from each number to the next.
    pub fn step(self) -> usize {
        self.step.into()
    }

    /// The numbers, in stepping order.
    pub fn numbers(self) -> impl Iterator<Item = Number> + Clone {
        (0..self.rules.k()).map(move |place| {
            Number::from_index((usize::from(self.start) + place * self.step()) % self.rules.n())
        })
    }

    /// Whether it steps past n.
    pub fn wraps(self) -> bool {
        usize::from(self.start) + (self.rules.k() - 1) * self.step() >= self.rules.n()
    }
}

impl fmt::Display for Sequence {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers: Vec<String> = self.numbers().map(|number| number.to_string()).collect();
        formatter.write_str(&numbers.join(", "))
    }
}

impl Rules {
    /// Every winning set once, by its smallest step and then its smallest first number.
    pub fn sequences(self) -> impl Iterator<Item = Sequence> {
        (1..self.n()).flat_map(move |step| {
            (0..self.starts(step)).map(move |start| Sequence {
                rules: self,
                start: start as u8,
                step: step as u8,
            })
        })
    }

    /// How many first numbers give, with this step, a set that no earlier step or start gave.
    fn starts(self, step: usize) -> usize {
        let n = self.n();
        let k = self.k();
        if self.board() == Board::Line {
            return n.saturating_sub((k - 1) * step);
        }
        // Stepping visits a cycle of this length. A set fixes its step up to sign, unless it is the
        // whole cycle or all but one of it: then every step that walks the cycle gives it.
        let cycle = n / n.gcd(&step);
        let smallest_step = n / cycle;
        let is_a_smaller_step_backwards = 2 * step > n;
        let repeats_a_number = cycle < k;
        let is_given_by_a_smaller_step = cycle <= k + 1 && step != smallest_step;
        if is_a_smaller_step_backwards || repeats_a_number || is_given_by_a_smaller_step {
            0
        } else if cycle == k {
            smallest_step
        } else {
            n
        }
    }
}
