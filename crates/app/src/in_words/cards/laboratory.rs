//! What the tools beside a triangle find.

use num_bigint::BigInt;
use serde::{Deserialize, Serialize};
use turnwise_core::Entry;
use turnwise_core::cards::{Counterexample, Deck, Formula, FormulaTest, NoValue};

use crate::catalogue::{join, sentences};
use crate::laboratory::write_formula;
use crate::say;

/// This many terms are enough to copy, and few enough to read.
const MOST_TERMS: usize = 40;
/// The OEIS lists few terms of a fast-growing sequence, and a search for more finds nothing.
const TERMS_LOOKED_UP: usize = 10;

/// Some words, with the entry that they are about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    pub words: String,
    pub deck: Option<Deck>,
}

pub fn difference_in_words(entries: Option<[Entry; 2]>, rows: usize) -> Finding {
    let Some([pinned, own]) = entries else { return Finding { words: say!(compare_same, rows), deck: None } };
    let (n, m) = (own.n.to_string(), own.m.to_string());
    Finding {
        words: say!(
            compare_first_difference,
            n,
            m,
            pinned = pinned.chance.to_string(),
            own = own.chance.to_string()
        ),
        deck: Some(Deck { n: own.n, m: own.m }),
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The terms, separated by commas in every language, as the OEIS writes them.
    pub text: String,
    /// The address of an OEIS search for the terms, or `None` if they are all 0.
    pub look_up: Option<String>,
}

pub fn terms(all: &[BigInt]) -> Terms {
    // Sources differ on how many zeros a sequence starts with.
    let looked_up = join(all.iter().skip_while(|&term| *term == BigInt::ZERO).take(TERMS_LOOKED_UP), ",");
    Terms {
        text: join(all.iter().take(MOST_TERMS), ", "),
        look_up: (!looked_up.is_empty()).then(|| format!("https://oeis.org/search?q={looked_up}")),
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FormulaReport {
    pub read_as: String,
    pub finding: Finding,
    /// Whether the formula matches each entry, row by row, as far as it was tested.
    pub matches: Vec<Vec<bool>>,
}

pub fn formula_report(formula: &Formula, trial: FormulaTest) -> FormulaReport {
    let rows = trial.matches.len();
    let entries = trial.matches.iter().flatten().count();
    let matched = trial.matches.iter().flatten().filter(|&&is_match| is_match).count();
    let words = match &trial.counterexample {
        None => sentences([say!(formula_matches_all, entries, rows), say!(formula_evidence)]),
        Some(first) => sentences([say!(formula_matches_some, matched, entries, rows), counterexample(first)]),
    };
    FormulaReport {
        read_as: say!(formula_read_as, formula = write_formula(formula)),
        finding: Finding { words, deck: trial.counterexample.map(|first| first.deck) },
        matches: trial.matches,
    }
}

fn counterexample(Counterexample { deck, top, value }: &Counterexample) -> String {
    let (n, m, top) = (deck.n.to_string(), deck.m.to_string(), top.to_string().replace('-', "−"));
    match value {
        Ok(value) => say!(formula_gives, n, m, top, value = value.to_string().replace('-', "−")),
        Err(NoValue::DividesByZero) => say!(formula_divides_by_zero, n, m, top),
        Err(NoValue::NegativeFactorial) => say!(formula_negative_factorial, n, m, top),
        Err(NoValue::NotWhole | NoValue::TooLarge) => say!(formula_not_whole, n, m, top),
    }
}

pub fn too_large(deck: Deck) -> String {
    say!(formula_too_large, n = deck.n.to_string(), m = deck.m.to_string())
}
