//! A solved case, as one line of JSON.

use serde::de::Error;
use serde::{Deserialize, Serialize};

use crate::sequence::{Board, GameResult, Player, Rules, RulesError, Variant};

/// A case that a search has solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SolvedCase {
    /// The case.
    pub rules: Rules,
    /// The result with best play.
    pub result: GameResult,
    /// Whether the checker has also accepted a proof of that.
    pub proof_checked: bool,
}

/// The format version of a line of results. It is higher for the variants, so that a release without variants refuses
/// their lines.
pub fn format_version(variant: Variant) -> u32 {
    if variant.is_standard() { 1 } else { 2 }
}

/// Why a line cannot go into a table.
#[derive(Debug)]
pub enum SolvedCaseError {
    /// It is not JSON, or a field is missing or of the wrong type.
    NotAResult(serde_json::Error),
    /// It is about other rules, which it names.
    OtherRules(String),
    /// It has this version, which is not the [`format_version`] of its rules.
    OtherVersion(u32),
    /// Its n and k make no game.
    NoSuchGame(RulesError),
    /// It is about a position after some moves.
    HasMoves,
}

/// The two fields that are read first, since a later release's line may differ in all the others.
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
    winner: String,
    #[serde(default)]
    proof_checked: bool,
    #[serde(default)]
    moves: Vec<u16>,
}

/// A line as it is written. Version 1 has no `rules`, and version 2 has `proof_checked` only if that is true.
#[derive(Serialize)]
struct Line {
    version: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Variant>,
    n: usize,
    k: usize,
    board: Board,
    first: Player,
    winner: GameResult,
    #[serde(skip_serializing_if = "Option::is_none")]
    proof_checked: Option<bool>,
}

impl SolvedCase {
    /// A result with no checked proof.
    pub fn new(rules: Rules, result: GameResult) -> Self {
        Self { rules, result, proof_checked: false }
    }

    /// Reads a line of a table's file, or one that `turnwise solve` printed. `None` for a search that was stopped.
    ///
    /// It fails if the line is for rules that `is_wanted` refuses.
    ///
    /// ```
    /// use turnwise_core::Player;
    /// use turnwise_core::cases::SolvedCase;
    /// use turnwise_core::sequence::{GameResult, Variant};
    ///
    /// let line = r#"{"n":13,"k":4,"board":"line","first":"creator","winner":"creator"}"#;
    /// let record = SolvedCase::parse(line, Variant::is_standard).unwrap().unwrap();
    /// assert_eq!(record.result, GameResult::Wins(Player::Creator));
    /// ```
    pub fn parse(line: &str, is_wanted: impl Fn(Variant) -> bool) -> Result<Option<Self>, SolvedCaseError> {
        let heading: Heading = serde_json::from_str(line).map_err(SolvedCaseError::NotAResult)?;
        let name = heading.rules.unwrap_or_else(|| Variant::Standard.name().into());
        let variant = Variant::named(&name).filter(|&variant| is_wanted(variant));
        let variant = variant.ok_or(SolvedCaseError::OtherRules(name))?;
        if let Some(version) = heading.version.filter(|&version| version != format_version(variant)) {
            return Err(SolvedCaseError::OtherVersion(version));
        }
        let fields: Fields = serde_json::from_str(line).map_err(SolvedCaseError::NotAResult)?;
        let rules = Rules::new(fields.n, fields.k, fields.board, fields.first)
            .map_err(SolvedCaseError::NoSuchGame)?;
        if !fields.moves.is_empty() {
            return Err(SolvedCaseError::HasMoves);
        }
        if fields.winner == "unknown" {
            return Ok(None);
        }
        let rules = rules.with_variant(variant);
        let result = possible_result(rules, &fields.winner)?;
        Ok(Some(Self { rules, result, proof_checked: fields.proof_checked }))
    }

    /// Its line in a table's file, with the line end.
    pub fn to_line(self) -> String {
        let Self { rules, result, proof_checked } = self;
        let is_standard = rules.variant().is_standard();
        let line = Line {
            version: format_version(rules.variant()),
            rules: (!is_standard).then_some(rules.variant()),
            n: rules.n(),
            k: rules.k(),
            board: rules.board(),
            first: rules.first(),
            winner: result,
            proof_checked: (is_standard || proof_checked).then_some(proof_checked),
        };
        serde_json::to_string(&line).expect("it has only numbers and words") + "\n"
    }
}

/// The result with this name, if an empty board can have it.
fn possible_result(rules: Rules, name: &str) -> Result<GameResult, SolvedCaseError> {
    // Where both build, the second player cannot win: the first would steal the strategy.
    let builder = if rules.variant().builds(rules.first()) { rules.first() } else { Player::Creator };
    let possible = [GameResult::Wins(builder), rules.variant().result_without_a_sequence()];
    possible.into_iter().find(|result| result.name() == name).ok_or_else(|| {
        let [one, other] = possible.map(GameResult::name);
        SolvedCaseError::NotAResult(Error::custom(format!("its winner must be {one} or {other}")))
    })
}
