//! `turnwise solve`

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use serde::Serialize;
use turnwise_app::link::Keyword;
use turnwise_core::solver::{Allowance, BOOK_TEXT, Book, Solver};
use turnwise_core::{Game, Number, Outcome, Player, Rules};

use crate::cost::Cost;
use crate::effort::Effort;
use crate::failure::{Exit, UNKNOWN};
use crate::findings::{ProvedMoves, STOPPED, moves_line, position_line};
use crate::flags::{AnyGame, PlayFlags, TextOrJson};
use crate::plural::counted;
use crate::solve_variant;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    position: PlayFlags,
    /// Also find every winning move, and how many numbers Creator needs
    #[arg(long)]
    each_move: bool,
    #[command(flatten)]
    effort: Effort,
    /// How to print the result
    #[arg(long, default_value = "text", ignore_case = true)]
    format: TextOrJson,
}

/// Each option is `None` until it is wholly proved.
#[derive(Default)]
struct Findings {
    proved: ProvedMoves,
    winner: Option<Player>,
    winning_moves: Option<Vec<Number>>,
    creator_needs: Option<usize>,
}

impl Findings {
    fn is_partial(&self, each_move: bool) -> bool {
        self.winner.is_none() || (each_move && self.winning_moves.is_none())
    }
}

/// In an option of an option, the outer `None` leaves the field out, and the inner one is `null`: not proved.
#[derive(Serialize)]
struct JsonResult<'a> {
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
    #[serde(rename = "rules")]
    name_of_rules: &'static str,
    #[serde(flatten)]
    cost: Cost,
}

pub fn run(arguments: &Arguments) -> Exit {
    let game = match arguments.position.game()? {
        AnyGame::Standard(game) => game,
        AnyGame::Variant(game) => {
            return solve_variant::run(&game, arguments.each_move, &arguments.effort, arguments.format);
        }
    };
    let book = if arguments.effort.no_book { None } else { Book::parse(BOOK_TEXT) };
    let solver = arguments.effort.solver().with_book(book.unwrap_or_default().into());
    let mut findings = Findings::default();
    let started = Instant::now();
    arguments.effort.run(&solver, investigate(&solver, &game, arguments.each_move, &mut findings));
    if findings.winner.is_none() {
        findings.proved.losing = solver.known_losing_moves(&game).into_iter().collect();
    }
    let cost = Cost::new(started.elapsed(), solver.positions());
    let text = match arguments.format {
        TextOrJson::Text => format!("{}\n{cost}", as_text(&game, &findings, arguments.each_move)),
        TextOrJson::Json => as_json(&game, &findings, arguments.each_move, cost)?,
    };
    writeln!(io::stdout(), "{text}")?;
    Ok(if findings.winner.is_some() { ExitCode::SUCCESS } else { UNKNOWN.into() })
}

/// It fills in `findings` as it goes, so that they outlast a stop.
async fn investigate(solver: &Solver, game: &Game, each_move: bool, findings: &mut Findings) {
    let position = game.into();
    let mut allowance = Allowance::UNLIMITED;
    findings.winner = solver.winner(&position, &mut allowance).await;
    if !each_move {
        return;
    }
    let proved = &mut findings.proved;
    let note = |number, winner| {
        if game.to_move() == Some(winner) {
            proved.winning.insert(number);
        } else {
            proved.losing.insert(number);
        }
    };
    let is_over = game.outcome().is_some();
    let has_tried_all = is_over || solver.each_move(&position, &mut allowance, note).await.is_some();
    if has_tried_all {
        findings.winning_moves = Some(proved.winning.iter().copied().collect());
    }
    if findings.winner == Some(Player::Creator) {
        findings.creator_needs = solver.creator_needs(&position, &mut allowance).await;
    }
}

fn as_json(game: &Game, findings: &Findings, each_move: bool, cost: Cost) -> io::Result<String> {
    let gives_needs = each_move && findings.winner != Some(Player::Breaker);
    let result = JsonResult {
        winner: findings.winner.map_or("unknown", Keyword::word),
        winning_moves: each_move.then_some(&findings.winning_moves),
        creator_needs: gives_needs.then_some(findings.creator_needs),
        proved_moves: findings.is_partial(each_move).then_some(&findings.proved),
        rules: game.rules(),
        moves: game.moves(),
        to_move: game.to_move(),
        over: game.outcome().is_some(),
        name_of_rules: "standard",
        cost,
    };
    Ok(serde_json::to_string(&result)?)
}

fn as_text(game: &Game, findings: &Findings, each_move: bool) -> String {
    let mut lines = vec![position_line(game.rules(), game.moves()), winner_line(game, findings.winner)];
    if each_move
        && findings.winner.is_some()
        && let Some(mover) = game.to_move()
    {
        lines.push(moves_line(mover, findings.winning_moves.as_deref()));
        if findings.winner == Some(Player::Creator) {
            lines.push(needs_line(findings.creator_needs));
        }
    }
    if findings.is_partial(each_move) {
        lines.extend(findings.proved.lines());
    }
    lines.join("\n")
}

fn winner_line(game: &Game, winner: Option<Player>) -> String {
    match (game.outcome(), winner) {
        (Some(Outcome::CreatorWins(sequence)), _) => {
            format!("The game is over: Creator wins with {sequence}.")
        }
        (Some(_), _) => "The game is over: Breaker wins, since every sequence is blocked.".to_owned(),
        (None, Some(winner)) => format!("{winner} wins with best play."),
        (None, None) => STOPPED.to_owned(),
    }
}

fn needs_line(creator_needs: Option<usize>) -> String {
    match creator_needs {
        Some(needs) => format!("Creator needs {}.", counted(needs, "more number", "more numbers")),
        None => "Creator needs an unknown count of numbers.".to_owned(),
    }
}
