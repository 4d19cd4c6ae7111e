//! The red card games.
//!
//! Players take turns to draw from a shuffled [`Deck`], and each loses at their g-th red card. [`triangle`] gives
//! the chance of one [`Ending`] for every deck, a row at a time. Each chance is an unreduced [`Fraction`], whose
//! numerator is called its *top* and whose denominator its *bottom*. The rest builds on the triangle:
//!
//! - [`StoredTriangle`] keeps the rows, and finds a [`Detail`], a [`PascalSummary`] and each [`DiagonalSum`].
//! - [`Gasket`] has the same counts as remainders, which stay small for thousands of rows.
//! - [`Deal`] plays one game, and [`Sample`] plays many, to set beside the exact [`chances`].
//! - [`test_formula`], [`TopsSequence`] and [`first_difference`] help to make and test conjectures.
//! - [`judge_count`] names the slip behind a wrong answer, and [`first_step`] says where to begin.
//! - [`club_claims`] tries what the club's page says of these games.

mod arithmetic;
mod by_card;
mod chances;
mod claims;
mod deal;
mod decimal;
mod detail;
mod first_step;
mod formula;
mod fraction;
mod gasket;
mod judge;
mod pascal;
mod rows;
mod rules;
mod sample;
mod sequences;
mod shares;
mod signed;
mod stored;
mod sums;
mod survivors;
mod triangle;

pub use by_card::{LosingCard, Term, losses_by_card};
pub use chances::{chances, small_chances};
pub use claims::{Claim, ClaimCheck, ROWS_TRIED, Tally, club_claims};
pub use deal::{Deal, Drawn};
pub use decimal::{Accuracy, Decimal};
pub use detail::{DeckOrder, Detail, Discrepancy, Parents, Selection};
pub use first_step::{FirstStep, first_step};
pub use formula::{Counterexample, Formula, FormulaTest, MOST_ROWS_TESTED, NoValue, Operation, test_formula};
pub use fraction::Fraction;
pub use gasket::{GASKET_ROWS_RANGE, Gasket, MODULUS_RANGE};
pub use judge::{CountJudgement, Given, Guess, judge_count};
pub use pascal::PascalSummary;
pub use rows::digits_in_row;
pub use rules::{
    CardRules, CardRulesError, DECK_RANGE, Deck, Ending, GOAL_RANGE, LONGEST_ORDER, Loss, PLAYERS_RANGE,
    Region, TURN_RANGE, shared_or_each,
};
pub use sample::{MOST_DEALS, Sample, Score};
pub use sequences::{Tops, TopsSequence, first_difference};
pub use shares::{Share, drawn_shares};
pub use signed::{SignedEntry, difference_rows};
pub use stored::StoredTriangle;
pub use sums::{DiagonalSum, Prediction};
pub use triangle::{Entry, Triangle, triangle};
