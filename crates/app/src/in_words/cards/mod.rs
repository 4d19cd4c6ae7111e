//! The findings of the red card games, in the Markdown of [`crate::in_words::markdown`].

mod chance;
mod claims;
mod detail;
mod laboratory;
mod pascal;
mod rules;
mod sample;
mod sums;

pub use self::claims::claims;
pub use self::detail::{ChanceBar, Description, describe, describe_difference};
pub use self::laboratory::{
    Finding, FormulaReport, Terms, difference_in_words, formula_report, terms, too_large,
};
pub use self::pascal::pascal_summary;
pub use self::rules::{do_players_differ, rules_in_words};
pub use self::sample::sample_report;
pub use self::sums::sums;
