//! The numbers that a triangle is counted in, and polynomials of them. Nothing divides, so residues will do.

use num_bigint::BigUint;

/// A polynomial is a list of values, with the constant term first.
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

    /// Adds `other` times x to the power `shift`, and grows to hold it.
    fn add_shifted(self, sum: &mut Vec<Self::Value>, other: &[Self::Value], shift: usize) {
        if !other.is_empty() && sum.len() < other.len() + shift {
            sum.resize(other.len() + shift, self.small(0));
        }
        for (term, extra) in sum.iter_mut().skip(shift).zip(other) {
            *term = self.add(term, extra);
        }
    }

    fn subtract_shifted(self, whole: &mut [Self::Value], part: &[Self::Value], shift: usize) {
        for (term, lost) in whole.iter_mut().skip(shift).zip(part) {
            *term = self.subtract(term, lost);
        }
    }

    fn product(self, a: &[Self::Value], b: &[Self::Value]) -> Vec<Self::Value> {
        let mut product = Vec::new();
        for (shift, factor) in a.iter().enumerate() {
            let multiple: Vec<_> = b.iter().map(|term| self.multiply(factor, term)).collect();
            self.add_shifted(&mut product, &multiple, shift);
        }
        product
    }

    /// The division must be exact. The divisor's constant term must be 1, so that long division needs no inverse.
    fn quotient(self, product: &[Self::Value], divisor: &[Self::Value]) -> Vec<Self::Value> {
        let mut quotient: Vec<Self::Value> = Vec::new();
        for whole in &product[..=product.len() - divisor.len()] {
            let mut term = whole.clone();
            for (a, b) in divisor[1..].iter().zip(quotient.iter().rev()) {
                term = self.subtract(&term, &self.multiply(a, b));
            }
            quotient.push(term);
        }
        quotient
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
