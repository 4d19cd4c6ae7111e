//! `turnwise solve`, under a variant's rules.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use serde::Serialize;
use turnwise_core::solver::Allowance;
use turnwise_core::variants::{VariantGame, VariantRecord, VariantSolver, Verdict};
use turnwise_core::{Number, Player, Rules};

use crate::cost::Cost;
use crate::effort::Effort;
use crate::failure::{Exit, UNKNOWN};
use crate::findings::{ProvedMoves, STOPPED, moves_line, position_line};
use crate::flags::TextOrJson;

/// Each option is `None` until it is wholly proved.
#[derive(Default)]
struct Findings {
    verdict: Option<Verdict>,
    winning_moves: Option<Vec<Number>>,
    proved: ProvedMoves,
}

#[derive(Serialize)]
struct JsonResult<'a> {
    version: u32,
    winner: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    winning_moves: Option<&'a Option<Vec<Number>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proved_moves: Option<&'a ProvedMoves>,
    #[serde(flatten)]
    board: Rules,
    moves: &'a [Number],
    to_move: Option<Player>,
    over: bool,
    rules: &'static str,
    #[serde(flatten)]
    cost: Cost,
}

pub fn run(game: &VariantGame, each_move: bool, effort: &Effort, format: TextOrJson) -> Exit {
    effort.warn_of_threads();
    let solver = VariantSolver::new(game, effort.memory);
    let mut findings = Findings::default();
    let started = Instant::now();
    let has_finished = effort.run(&solver, investigate(&solver, game, each_move, &mut findings)).is_some();
    let cost = Cost::new(started.elapsed(), solver.positions());
    let text = match format {
        TextOrJson::Text => format!("{}\n{cost}", as_text(game, &findings, each_move)),
        TextOrJson::Json => serde_json::to_string(&JsonResult {
            version: VariantRecord::VERSION,
            winner: findings.verdict.map_or("unknown", Verdict::name),
            winning_moves: each_move.then_some(&findings.winning_moves),
            proved_moves: (!has_finished).then_some(&findings.proved),
            board: game.rules(),
            moves: game.moves(),
            to_move: game.to_move(),
            over: game.ending().is_some(),
            rules: game.variant().name(),
            cost,
        })
        .map_err(io::Error::from)?,
    };
    writeln!(io::stdout(), "{text}")?;
    Ok(if findings.verdict.is_some() { ExitCode::SUCCESS } else { UNKNOWN.into() })
}

/// It fills in `findings` as it goes, so that they outlast a stop.
async fn investigate(
    solver: &VariantSolver,
    game: &VariantGame,
    each_move: bool,
    findings: &mut Findings,
) -> Option<()> {
    let mut allowance = Allowance::UNLIMITED;
    findings.verdict = solver.verdict(&mut allowance).await;
    if !each_move {
        return Some(());
    }
    if let Some(mover) = game.to_move().filter(|&mover| findings.verdict == Some(Verdict::Wins(mover))) {
        for number in solver.moves() {
            match solver.verdict_after(number, &mut allowance).await? {
                Verdict::Wins(side) if side == mover => findings.proved.winning.insert(number),
                Verdict::Wins(_) => findings.proved.losing.insert(number),
                Verdict::Tie => continue,
            };
        }
    }
    findings.winning_moves = Some(findings.proved.winning.iter().copied().collect());
    Some(())
}

fn as_text(game: &VariantGame, findings: &Findings, each_move: bool) -> String {
    let board = format!("{}, rules={}", game.rules(), game.variant().name());
    let mut lines = vec![position_line(board, game.moves()), verdict_line(game, findings.verdict)];
    if each_move
        && findings.verdict.is_some()
        && let Some(mover) = game.to_move()
    {
        lines.push(moves_line(mover, findings.winning_moves.as_deref()));
        if findings.winning_moves.is_none() {
            lines.extend(findings.proved.lines());
        } else if game.left_in_turn() > 1 && findings.verdict == Some(Verdict::Wins(mover)) {
            lines.push(format!(
                "Each starts a winning choice of the {} numbers left in this turn.",
                game.left_in_turn()
            ));
        }
    }
    lines.join("\n")
}

fn verdict_line(game: &VariantGame, verdict: Option<Verdict>) -> String {
    match (game.ending(), verdict) {
        (Some(Verdict::Wins(winner)), _) => match game.winning_sequence() {
            Some(sequence) => format!("The game is over: {winner} wins with {sequence}."),
            None => format!("The game is over: {winner} wins, since every sequence is blocked."),
        },
        (Some(Verdict::Tie), _) => "The game is over: it is a tie, since neither can make a sequence.".into(),
        (None, Some(Verdict::Wins(winner))) => format!("{winner} wins with best play."),
        (None, Some(Verdict::Tie)) => "It is a tie with best play.".into(),
        (None, None) => STOPPED.into(),
    }
}
