//! What files of cases and the command line say. It is English in every language, and programs may read it.

use turnwise_core::cases::{Conflict, How, Record, RecordError};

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

/// A clause about a line of a file, to follow a colon.
pub fn refusal(error: RecordError) -> String {
    match error {
        RecordError::NotAResult(error) => {
            // The JSON reader saw one line alone, so its "at line 1" would mislead.
            let message = error.to_string();
            let cause = message.split(" at line").next().unwrap_or_default();
            format!("it is not a result in JSON: {cause}")
        }
        RecordError::OtherRules(name) => {
            let name = name.escape_debug();
            format!("it is for the rules “{name}”, and this release knows only the standard rules")
        }
        RecordError::OtherVersion(version) => {
            format!("it has format version {version}, and this release reads version {}", Record::VERSION)
        }
        RecordError::NoSuchGame(error) => error.to_string(),
        RecordError::HasMoves => "it has moves, and the table is of empty boards".into(),
    }
}
