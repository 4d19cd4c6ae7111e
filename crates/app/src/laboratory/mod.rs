//! Formulas as students type them, and as they are read back.

mod letters;
mod read;
mod write;

pub use self::read::{FormulaError, FormulaFault, read_formula};
pub use self::write::write_formula;
