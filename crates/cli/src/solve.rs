//! `turnwise solve`

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use serde::Serialize;
use turnwise_core::internal::link::Keyword;
use turnwise_core::internal::solver::{Allowance, Solver};
use turnwise_core::internal::task::Task;
use turnwise_core::internal::words::{count, join};
use turnwise_core::{Game, Number, Outcome, Player, Rules};

use crate::failure::{Exit, UNKNOWN};
use crate::flags::{PlayFlags, TextOrJson, seconds};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    position: PlayFlags,
    /// Also find every winning move, and how many numbers Creator needs
    #[arg(long)]
    each_move: bool,
    /// Give up after this long, and exit with 3
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// How to print the result
    #[arg(long, default_value = "text", ignore_case = true)]
    format: TextOrJson,
}

/// Each is `None` until it is wholly proved.
#[derive(Default)]
struct Findings {
    winner: Option<Player>,
    winning_moves: Option<Vec<Number>>,
    creator_needs: Option<usize>,
}

#[derive(Serialize)]
struct Report<'a> {
    winner: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    winning_moves: Option<&'a Option<Vec<Number>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    creator_needs: Option<Option<usize>>,
    #[serde(flatten)]
    rules: Rules,
    moves: &'a [Number],
    to_move: Option<Player>,
    over: bool,
}

pub fn run(arguments: &Arguments) -> Exit {
    let game = arguments.position.setup()?.shown();
    let (solver, started, mut findings) = (Solver::default(), Instant::now(), Findings::default());
    Task::new(investigate(&solver, &game, arguments.each_move, &mut findings))
        .run_while(|| arguments.time_limit.is_none_or(|limit| started.elapsed() < limit));
    let text = match arguments.format {
        TextOrJson::Text => as_text(&game, &findings, arguments.each_move),
        TextOrJson::Json => as_json(&game, &findings, arguments.each_move)?,
    };
    writeln!(io::stdout(), "{text}")?;
    Ok(if findings.winner.is_some() { ExitCode::SUCCESS } else { UNKNOWN.into() })
}

async fn investigate(solver: &Solver, game: &Game, each_move: bool, findings: &mut Findings) {
    let mut allowance = Allowance::UNLIMITED;
    findings.winner = solver.winner(&game.into(), &mut allowance).await;
    if each_move {
        findings.winning_moves = solver.winning_moves(game, &mut allowance).await;
        if findings.winner == Some(Player::Creator) {
            findings.creator_needs = solver.creator_needs(&game.into(), &mut allowance).await;
        }
    }
}

fn as_json(game: &Game, findings: &Findings, each_move: bool) -> io::Result<String> {
    let report = Report {
        winner: findings.winner.map_or("unknown", Keyword::word),
        winning_moves: each_move.then_some(&findings.winning_moves),
        creator_needs: (each_move && findings.winner != Some(Player::Breaker))
            .then_some(findings.creator_needs),
        rules: game.rules(),
        moves: game.moves(),
        to_move: game.to_move(),
        over: game.outcome().is_some(),
    };
    Ok(serde_json::to_string(&report)?)
}

fn as_text(game: &Game, findings: &Findings, each_move: bool) -> String {
    let after =
        if game.moves().is_empty() { String::new() } else { format!(", after {}", join(game.moves(), "-")) };
    let mut lines = vec![format!("{}{after}.", game.rules())];
    lines.push(match (game.outcome(), findings.winner) {
        (Some(Outcome::CreatorWins(sequence)), _) => {
            format!("The game is over: Creator wins with {sequence}.")
        }
        (Some(_), _) => "The game is over: Breaker wins, since every sequence is blocked.".to_owned(),
        (None, Some(winner)) => format!("{winner} wins with best play."),
        (None, None) => "The winner is unknown: the search was stopped.".to_owned(),
    });
    if let (true, Some(mover), Some(winner)) = (each_move, game.to_move(), findings.winner) {
        lines.push(match findings.winning_moves.as_deref() {
            Some([]) => format!("{mover} is to move, and has no winning move."),
            Some(moves) => format!("{mover} is to move, and wins by taking: {}.", join(moves, ", ")),
            None => "The search was stopped before it had tried every move.".to_owned(),
        });
        if winner == Player::Creator {
            let needs = findings.creator_needs.map(|needs| count(needs, "more number"));
            lines.push(format!(
                "Creator needs {}.",
                needs.as_deref().unwrap_or("an unknown count of numbers")
            ));
        }
    }
    lines.join("\n")
}
