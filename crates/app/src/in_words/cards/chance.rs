//! A chance as a decimal.

use turnwise_core::Fraction;

use crate::triangle::Notation;

/// A bottom of up to about four digits fits in a table's cell beside its decimal.
const MOST_BITS_IN_A_CELL: u64 = 13;

/// "3/8 = 0.375", or "1/3 ≈ 0.333".
pub fn with_decimal(chance: &Fraction) -> String {
    let sign = if chance.is_exact_to(Notation::PLACES) { '=' } else { '≈' };
    format!("{chance} {sign} {}", Notation::decimal(chance))
}

/// Like [`with_decimal`], but for a table's cell, where a long fraction is left out.
pub fn brief(chance: &Fraction) -> String {
    if chance.total().bits() <= MOST_BITS_IN_A_CELL {
        return with_decimal(chance);
    }
    let decimal = Notation::decimal(chance);
    if chance.is_exact_to(Notation::PLACES) { decimal } else { format!("≈ {decimal}") }
}
