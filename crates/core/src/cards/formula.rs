//! A conjecture about a triangle's tops, tested in exact arithmetic.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{ToPrimitive, Zero};

use super::rows::binomials_from;
use super::rules::Deck;
use super::sequences::Tops;
use crate::task::pause;

/// A formula is tested on at most this many rows, which is 5,050 entries.
pub const MOST_ROWS_TESTED: usize = 100;
/// The most bits in any intermediate value. The tops in the tested rows have under 100 bits.
const MOST_BITS: u64 = 1000;

/// An expression in n and m.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Formula {
    /// Never negative.
    Constant(BigInt),
    /// The cards.
    N,
    /// The red cards.
    M,
    /// The negative of a formula.
    Negative(Box<Self>),
    /// A formula, rounded down.
    Floor(Box<Self>),
    /// The factorial of a formula.
    Factorial(Box<Self>),
    /// An operation on two formulas, in order.
    Of(Operation, Box<Self>, Box<Self>),
}

/// What can be done with two values, a and b.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// a + b.
    Add,
    /// a − b.
    Subtract,
    /// a × b.
    Multiply,
    /// a ÷ b, exactly.
    Divide,
    /// a to a whole power.
    Power,
    /// C(a, b) of whole numbers, which is 0 unless 0 ≤ b ≤ a.
    Choose,
}

/// Why a formula gives no number for an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoValue {
    /// It divides by zero.
    DividesByZero,
    /// A power, a factorial or a C(a, b) is given a fraction.
    NotWhole,
    /// It takes the factorial of a negative number.
    NegativeFactorial,
    /// Some value has over about 300 digits.
    TooLarge,
}

impl Formula {
    /// Its exact value for an entry.
    pub fn value(&self, deck: Deck) -> Result<BigRational, NoValue> {
        let value = match self {
            Self::Constant(whole) => whole.clone().into(),
            Self::N => BigInt::from(deck.n).into(),
            Self::M => BigInt::from(deck.m).into(),
            Self::Negative(inner) => -inner.value(deck)?,
            Self::Floor(inner) => inner.value(deck)?.floor(),
            Self::Factorial(inner) => factorial(whole(&inner.value(deck)?)?)?,
            Self::Of(operation, a, b) => operation.apply(a.value(deck)?, b.value(deck)?)?,
        };
        if bits(&value) > MOST_BITS { Err(NoValue::TooLarge) } else { Ok(value) }
    }
}

impl Operation {
    fn apply(self, a: BigRational, b: BigRational) -> Result<BigRational, NoValue> {
        match self {
            Self::Add => Ok(a + b),
            Self::Subtract => Ok(a - b),
            Self::Multiply => Ok(a * b),
            Self::Divide if b.is_zero() => Err(NoValue::DividesByZero),
            Self::Divide => Ok(a / b),
            Self::Power => power(&a, whole(&b)?),
            Self::Choose => choose(whole(&a)?, whole(&b)?),
        }
    }
}

fn bits(value: &BigRational) -> u64 {
    value.numer().bits().max(value.denom().bits())
}

fn whole(value: &BigRational) -> Result<i32, NoValue> {
    if value.is_integer() { value.numer().to_i32().ok_or(NoValue::TooLarge) } else { Err(NoValue::NotWhole) }
}

/// Raises `base` to a power. A result that is sure to be too large is refused before it is worked out.
fn power(base: &BigRational, exponent: i32) -> Result<BigRational, NoValue> {
    if base.is_zero() && exponent.is_negative() {
        Err(NoValue::DividesByZero)
    } else if (bits(base) - 1) * u64::from(exponent.unsigned_abs()) > MOST_BITS {
        Err(NoValue::TooLarge)
    } else {
        Ok(base.pow(exponent))
    }
}

fn factorial(of: i32) -> Result<BigRational, NoValue> {
    match u64::try_from(of) {
        Err(_) => Err(NoValue::NegativeFactorial),
        // Each factor after the first at least doubles the product.
        Ok(of) if of > MOST_BITS => Err(NoValue::TooLarge),
        Ok(of) => Ok((1..=of).product::<BigInt>().into()),
    }
}

fn choose(from: i32, taken: i32) -> Result<BigRational, NoValue> {
    if !(0..=from).contains(&taken) {
        return Ok(BigRational::zero());
    }
    // C(a, b) is at least 2 to the power min(b, a - b).
    if taken.min(from - taken) as u64 > MOST_BITS {
        return Err(NoValue::TooLarge);
    }
    let ways = binomials_from(from as usize, taken as usize).next().unwrap_or_default();
    Ok(BigInt::from(ways).into())
}

/// The first entry, row by row, whose top is not the formula's value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterexample {
    /// Its place.
    pub deck: Deck,
    /// Its top.
    pub top: BigInt,
    /// What the formula gives there.
    pub value: Result<BigRational, NoValue>,
}

/// How a formula fared.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FormulaTest {
    /// For each row and each entry in it, whether the formula gives its top.
    pub matches: Vec<Vec<bool>>,
    /// `None` if it gives them all.
    pub counterexample: Option<Counterexample>,
}

/// Tests the rows of `tops`, up to [`MOST_ROWS_TESTED`]. It fails with an entry for which the formula grows too
/// large.
pub async fn test_formula(formula: &Formula, tops: Tops<'_>) -> Result<FormulaTest, Deck> {
    let mut trial = FormulaTest::default();
    for n in 1..=tops.rows.min(MOST_ROWS_TESTED) {
        let mut matches = Vec::new();
        for m in 1..=n {
            let deck = Deck { n, m };
            let top = tops.at(n, m);
            let value = formula.value(deck);
            if value == Err(NoValue::TooLarge) {
                return Err(deck);
            }
            let is_match = value == Ok(top.clone().into());
            if !is_match && trial.counterexample.is_none() {
                trial.counterexample = Some(Counterexample { deck, top, value });
            }
            matches.push(is_match);
            pause().await;
        }
        trial.matches.push(matches);
    }
    Ok(trial)
}
