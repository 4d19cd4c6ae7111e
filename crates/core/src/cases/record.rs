//! A solved case, as one line of JSON.

use serde::{Deserialize, Serialize};

use crate::sequence::{Board, Player, Rules, RulesError};

/// A case that a search has solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Record {
    /// The case.
    #[serde(flatten)]
    pub rules: Rules,
    /// Who wins it with best play.
    pub winner: Player,
    /// Whether the checker has also accepted a proof of that.
    pub proof_checked: bool,
}

/// Why a line cannot go into a table.
#[derive(Debug)]
pub enum RecordError {
    /// It is not JSON, or a field is missing or of the wrong type.
    NotAResult(serde_json::Error),
    /// It is about a variant of the game, which it names.
    OtherRules(String),
    /// It has this version, which is not [`Record::VERSION`].
    OtherVersion(u32),
    /// Its n and k make no game.
    NoSuchGame(RulesError),
    /// It is about a position after some moves.
    HasMoves,
}

/// A later release's line may have any other fields, so these two are read first.
#[derive(Deserialize)]
struct Heading {
    version: Option<u32>,
    rules: Option<String>,
}

#[derive(Deserialize)]
struct Fields {
    n: usize,
    k: usize,
    board: Board,
    first: Player,
    winner: Winner,
    #[serde(default)]
    proof_checked: bool,
    #[serde(default)]
    moves: Vec<u16>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Winner {
    Creator,
    Breaker,
    Unknown,
}

#[derive(Serialize)]
struct Versioned {
    version: u32,
    #[serde(flatten)]
    record: Record,
}

impl Record {
    /// The format that this release writes and reads. A line with no version has this one.
    pub const VERSION: u32 = 1;

    /// Reads a line of a table's file, or one that `turnwise solve` printed. `None` for a search that was stopped.
    ///
    /// ```
    /// use turnwise_core::Player;
    /// use turnwise_core::cases::Record;
    ///
    /// let line = r#"{"n":13,"k":4,"board":"line","first":"creator","winner":"creator"}"#;
    /// assert_eq!(Record::parse(line).unwrap().unwrap().winner, Player::Creator);
    /// ```
    pub fn parse(line: &str) -> Result<Option<Self>, RecordError> {
        let heading: Heading = serde_json::from_str(line).map_err(RecordError::NotAResult)?;
        if let Some(name) = heading.rules
            && name != "standard"
        {
            return Err(RecordError::OtherRules(name));
        }
        if let Some(version) = heading.version
            && version != Self::VERSION
        {
            return Err(RecordError::OtherVersion(version));
        }
        let fields: Fields = serde_json::from_str(line).map_err(RecordError::NotAResult)?;
        let rules =
            Rules::new(fields.n, fields.k, fields.board, fields.first).map_err(RecordError::NoSuchGame)?;
        if !fields.moves.is_empty() {
            return Err(RecordError::HasMoves);
        }
        let winner = match fields.winner {
            Winner::Creator => Player::Creator,
            Winner::Breaker => Player::Breaker,
            Winner::Unknown => return Ok(None),
        };
        Ok(Some(Self { rules, winner, proof_checked: fields.proof_checked }))
    }

    /// Its line in a table's file, with the line end.
    pub fn to_line(self) -> String {
        let versioned = Versioned { version: Self::VERSION, record: self };
        serde_json::to_string(&versioned).expect("it has only numbers and words") + "\n"
    }
}
