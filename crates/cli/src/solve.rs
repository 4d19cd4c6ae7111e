//! `turnwise solve`

use std::io::{self, Write};
use std::process::ExitCode;
use std::rc::Rc;
use std::time::Instant;

use turnwise_core::Game;
use turnwise_core::engine::{Engine, engine_for};
use turnwise_core::sequence::{GameResult, Player};
use turnwise_core::solver::{Allowance, BOOK_TEXT, Book, Solver};

use crate::cost::Cost;
use crate::effort::Effort;
use crate::failure::{Exit, UNKNOWN};
use crate::findings::Findings;
use crate::flags::{PlayFlags, TextOrJson};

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

pub fn run(Arguments { position, each_move, effort, format }: &Arguments) -> Exit {
    let game = position.game()?;
    let book = if effort.no_book { None } else { Book::parse(BOOK_TEXT) };
    let solver = Rc::new(effort.solver().with_book(book.unwrap_or_default().into()));
    let engine = engine_for(game.rules(), &solver, effort.table_memory());
    let mut findings = Findings { asks_each_move: *each_move, ..Findings::default() };
    let started = Instant::now();
    effort.run(&*engine, investigate(&*engine, &solver, &game, &mut findings));
    if findings.result.is_none() {
        findings.proved.losing = solver.known_losing_moves(&game).into_iter().collect();
    }
    let cost = Cost::new(started.elapsed(), engine.positions());
    let text = match format {
        TextOrJson::Text => format!("{}\n{cost}", findings.as_text(&game)),
        TextOrJson::Json => findings.as_json(&game, cost)?,
    };
    writeln!(io::stdout(), "{text}")?;
    Ok(if findings.result.is_some() { ExitCode::SUCCESS } else { UNKNOWN.into() })
}

/// It fills in `findings` as it goes, so that they outlast a stop. Only the standard game's `solver` can count the
/// numbers that Creator needs.
async fn investigate(
    engine: &dyn Engine,
    solver: &Solver,
    game: &Game,
    findings: &mut Findings,
) -> Option<()> {
    let position = game.position();
    let mut allowance = Allowance::UNLIMITED;
    findings.result = engine.result(&position, &mut allowance).await;
    if !findings.asks_each_move {
        return Some(());
    }
    let proved = &mut findings.proved;
    if let Some(mover) = game.to_move().filter(|&mover| findings.result == Some(GameResult::Wins(mover))) {
        let mut note = |number, result: GameResult| match result.winner() {
            Some(winner) if winner == mover => _ = proved.winning.insert(number),
            Some(_) => _ = proved.losing.insert(number),
            None => {}
        };
        engine.result_of_each_move(&position, &mut allowance, &mut note).await?;
    }
    findings.winning_moves = Some(proved.winning.iter().copied().collect());
    if findings.result == Some(GameResult::Wins(Player::Creator)) {
        findings.creator_needs = solver.creator_needs(&position, &mut allowance).await;
    }
    Some(())
}
