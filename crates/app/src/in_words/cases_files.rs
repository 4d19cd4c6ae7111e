//! What files of cases and the command line say. It is English in every language, and programs may read it.

use turnwise_core::cases::{Conflict, Evidence, SolvedCaseError, format_version};
use turnwise_core::sequence::{GameResult, Variant};

/// The `how` field of a case that is not open.
pub fn how(how: Evidence) -> String {
    match how {
        Evidence::Solved => "solved".into(),
        Evidence::ProofChecked => "proof checked".into(),
        Evidence::ErdosSelfridge => "by the Erdős–Selfridge bound".into(),
        Evidence::Beck => "by Beck’s bound".into(),
        Evidence::Implied(rules) => format!("implied by {rules}"),
        Evidence::StandardGame => "implied by Breaker’s win in the standard game".into(),
    }
}

/// Says how a result contradicts what is known, as a clause to follow a colon.
pub fn conflict(Conflict { solved, known }: Conflict) -> String {
    let in_words = |result| match result {
        GameResult::Wins(side) => format!("{side} wins"),
        GameResult::Tie => "nobody wins".to_owned(),
    };
    let (claim, truth) = (in_words(solved.result), in_words(known.result));
    format!("it says that {claim} {}, but {truth} that ({})", solved.rules, how(known.evidence))
}

/// Says why a line of a results file was refused, as a clause to follow a colon. `variant` is that of the table.
pub fn refusal(error: SolvedCaseError, variant: Variant) -> String {
    let (rules, own_version) = (variant.name(), format_version(variant));
    match error {
        SolvedCaseError::NotAResult(error) => {
            // The JSON reader saw one line alone, so its "at line 1" would mislead.
            let message = error.to_string();
            let cause = message.split(" at line").next().unwrap_or_default();
            format!("it is not a result in JSON: {cause}")
        }
        SolvedCaseError::OtherRules(name) => {
            let name = name.escape_debug();
            format!("it is for the rules “{name}”, and this table is for “{rules}”")
        }
        SolvedCaseError::OtherVersion(version) => {
            format!(
                "it has format version {version}, and this release reads version {own_version} for the rules “{rules}”"
            )
        }
        SolvedCaseError::NoSuchGame(error) => error.to_string(),
        SolvedCaseError::HasMoves => "it has moves, and the table is of empty boards".into(),
    }
}
