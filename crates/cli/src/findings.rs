//! What `turnwise solve` has found, as text and as JSON.

use std::collections::BTreeSet;
use std::io;

use serde::Serialize;
use turnwise_app::catalogue::join;
use turnwise_core::cases::format_version;
use turnwise_core::sequence::GameResult;
use turnwise_core::{Game, Number, Player, Rules};

use crate::cost::Cost;
use crate::plural::counted;

/// Each option is `None` until it is wholly proved.
#[derive(Default)]
pub struct Findings {
    pub asks_each_move: bool,
    pub proved: ProvedMoves,
    pub result: Option<GameResult>,
    pub winning_moves: Option<Vec<Number>>,
    pub creator_needs: Option<usize>,
}

/// What is known of the moves so far.
#[derive(Default, Serialize)]
pub struct ProvedMoves {
    pub winning: BTreeSet<Number>,
    pub losing: BTreeSet<Number>,
}

impl ProvedMoves {
    fn lines(&self) -> impl Iterator<Item = String> {
        let found = [(&self.winning, "win"), (&self.losing, "lose")]
            .into_iter()
            .filter(|(moves, _)| !moves.is_empty());
        found.map(|(moves, result)| format!("Proved so far: these moves {result}: {}.", join(moves, ", ")))
    }
}

/// In an option of an option, the outer `None` leaves the field out, and the inner one is `null`: not proved.
#[derive(Serialize)]
struct JsonResult<'a> {
    /// The format version, which is left out for the standard game.
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<u32>,
    winner: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    winning_moves: Option<&'a Option<Vec<Number>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    creator_needs: Option<Option<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proved_moves: Option<&'a ProvedMoves>,
    #[serde(flatten)]
    rules: Rules,
    moves: &'a [Number],
    to_move: Option<Player>,
    over: bool,
    #[serde(flatten)]
    cost: Cost,
}

impl Findings {
    fn is_partial(&self) -> bool {
        self.result.is_none() || (self.asks_each_move && self.winning_moves.is_none())
    }

    /// Whether the count of numbers that Creator needs was asked for, and could have an answer.
    fn asks_creator_needs(&self, game: &Game) -> bool {
        self.asks_each_move
            && game.variant().is_standard()
            && self.result != Some(GameResult::Wins(Player::Breaker))
    }

    pub fn as_json(&self, game: &Game, cost: Cost) -> io::Result<String> {
        let result = JsonResult {
            version: (!game.variant().is_standard()).then(|| format_version(game.variant())),
            winner: self.result.map_or("unknown", GameResult::name),
            winning_moves: self.asks_each_move.then_some(&self.winning_moves),
            creator_needs: self.asks_creator_needs(game).then_some(self.creator_needs),
            proved_moves: self.is_partial().then_some(&self.proved),
            rules: game.rules(),
            moves: game.moves(),
            to_move: game.to_move(),
            over: game.is_over(),
            cost,
        };
        Ok(serde_json::to_string(&result)?)
    }

    pub fn as_text(&self, game: &Game) -> String {
        let mut lines = vec![position_line(game), result_line(game, self.result)];
        if let Some(mover) = game.to_move().filter(|_| self.asks_each_move && self.result.is_some()) {
            lines.push(moves_line(mover, self.winning_moves.as_deref()));
            let left = game.left_in_turn();
            if left > 1 && self.winning_moves.as_ref().is_some_and(|moves| !moves.is_empty()) {
                lines.push(format!("Each starts a winning choice of the {left} numbers left in this turn."));
            }
            if self.asks_creator_needs(game) {
                lines.push(needs_line(self.creator_needs));
            }
        }
        if self.is_partial() {
            lines.extend(self.proved.lines());
        }
        lines.join("\n")
    }
}

fn position_line(game: &Game) -> String {
    match game.moves() {
        [] => format!("{}.", game.rules()),
        moves => format!("{}, after {}.", game.rules(), join(moves, "-")),
    }
}

fn result_line(game: &Game, result: Option<GameResult>) -> String {
    match (game.result(), result) {
        (Some(GameResult::Wins(winner)), _) => match game.winning_sequence() {
            Some(sequence) => format!("The game is over: {winner} wins with {sequence}."),
            None => format!("The game is over: {winner} wins, since every sequence is blocked."),
        },
        (Some(GameResult::Tie), _) => {
            "The game is over: it is a tie, since neither can make a sequence.".into()
        }
        (None, Some(GameResult::Wins(winner))) => format!("{winner} wins with best play."),
        (None, Some(GameResult::Tie)) => "It is a tie with best play.".into(),
        (None, None) => "The winner is unknown: the search was stopped.".into(),
    }
}

fn moves_line(mover: Player, winning_moves: Option<&[Number]>) -> String {
    match winning_moves {
        Some([]) => format!("{mover} is to move, and has no winning move."),
        Some(moves) => format!("{mover} is to move, and wins by taking: {}.", join(moves, ", ")),
        None => "The search was stopped before it had tried every move.".to_owned(),
    }
}

fn needs_line(creator_needs: Option<usize>) -> String {
    match creator_needs {
        Some(needs) => format!("Creator needs {}.", counted(needs, "more number", "more numbers")),
        None => "Creator needs an unknown count of numbers.".to_owned(),
    }
}
