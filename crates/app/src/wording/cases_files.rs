//! What files of cases and the command line say. It is English in every language, and programs may read it.

use turnwise_core::cases::{Conflict, How, RecordError};
use turnwise_core::variants::VariantRecord;

/// The `how` field of a case that is not open.
pub fn how(how: How) -> String {
    match how {
        How::Solved => "solved".into(),
        How::ProofChecked => "proof checked".into(),
        How::ErdosSelfridge => "by the Erdős–Selfridge bound".into(),
        How::Beck => "by Beck’s bound".into(),
        How::Implied(rules) => format!("implied by {rules}"),
    }
}

/// A clause about a result, to follow a colon.
pub fn conflict(Conflict { record, known }: Conflict) -> String {
    format!(
        "it says that {} wins {}, but {} wins that ({})",
        record.winner,
        record.rules,
        known.winner,
        how(known.how)
    )
}

/// The same, under a variant's rules.
pub fn variant_conflict(record: VariantRecord, known: VariantRecord) -> String {
    let [claim, truth] =
        [record, known].map(|result| format!("{} for {}", result.verdict.name(), result.rules));
    format!("it gives the result {claim}, which conflicts with the result {truth}")
}

/// A clause about a line of a file, to follow a colon. The table has these rules, and its lines this version.
pub fn refusal(error: RecordError, rules: &str, own_version: u32) -> String {
    match error {
        RecordError::NotAResult(error) => {
            // The JSON reader saw one line alone, so its "at line 1" would mislead.
            let message = error.to_string();
            let cause = message.split(" at line").next().unwrap_or_default();
            format!("it is not a result in JSON: {cause}")
        }
        RecordError::OtherRules(name) => {
            let name = name.escape_debug();
            format!("it is for the rules “{name}”, and this table is for “{rules}”")
        }
        RecordError::OtherVersion(version) => {
            format!(
                "it has format version {version}, and this release reads version {own_version} for the rules “{rules}”"
            )
        }
        RecordError::NoSuchGame(error) => error.to_string(),
        RecordError::HasMoves => "it has moves, and the table is of empty boards".into(),
    }
}
