//! Strategies to read, and proofs to download and check.

use std::io::{self, Read};
use std::rc::Rc;

use turnwise_app::in_words::proofs::{page_limit_in_megabytes, verdict};
use turnwise_app::in_words::report::{File, Report};
use turnwise_app::in_words::strategy::{Outline, outline};
use turnwise_app::jobs::proofs::ProofJob;
use turnwise_app::jobs::{Download, EncodedAnswer, Job};
use turnwise_app::page::Keyword;
use turnwise_app::say;
use turnwise_checker::{Limits, check};
use turnwise_core::coach::{Strategy, VariantAnswer};
use turnwise_core::engine::{ProvingEngine, proving_engine_for};
use turnwise_core::sequence::{GameResult, Position};
use turnwise_core::solver::{Allowance, Level, ProofRoom, Solver};
use turnwise_core::{Game, Rules};

use crate::reporter::Reporter;

/// A few seconds of search. A strategy that takes longer to find would be too long to read.
const STEPS_FOR_A_STRATEGY: u64 = 300_000_000;
/// A proof is for the checker to read, so it may take as long as a person will wait for a button.
const STEPS_FOR_A_PROOF: u64 = 1_000_000_000;
/// Each job has a table of its own, so that it owes nothing to earlier ones. This leaves a phone room for the proof.
const FRESH_TABLE_BYTES: usize = 48 << 20;
/// Often enough to show that the worker is alive, and under a hundred messages for the largest file.
const BYTES_BETWEEN_REPORTS: usize = 256 << 10;

pub async fn run(job: ProofJob, reporter: Reporter<'_>) -> EncodedAnswer {
    match job {
        ProofJob::SolveAfresh(job) => job.encode_answer(&result(job.0, Allowance::UNLIMITED).await),
        ProofJob::FindResult(job) => {
            job.encode_answer(&result(job.0, Allowance::steps(STEPS_FOR_A_STRATEGY)).await)
        }
        ProofJob::AnswerInVariant(job) => job.encode_answer(&answer_in_variant(&job.0).await),
        ProofJob::FindStrategy(job) => job.encode_answer(&strategy(job.0).await),
        ProofJob::WriteProof(job) => job.encode_answer(&proof_file(job.0).await),
        ProofJob::CheckProofOf(job) => match proof_file(job.0).await {
            Ok(file) => job.encode_answer(&checked(&file.bytes, reporter)),
            Err(reason) => job.encode_answer(&reason.into()),
        },
        ProofJob::CheckProofFile(job) => job.encode_answer(&checked(&job.0, reporter)),
    }
}

fn fresh_engine(rules: Rules) -> Rc<dyn ProvingEngine> {
    proving_engine_for(rules, FRESH_TABLE_BYTES, 1)
}

async fn result(rules: Rules, mut allowance: Allowance) -> Option<GameResult> {
    fresh_engine(rules).result(&Position::opening(rules), &mut allowance).await
}

async fn answer_in_variant(game: &Game) -> Option<VariantAnswer> {
    let engine = fresh_engine(game.rules());
    let turn = engine.choose_turn(game, Level::Perfect, 0).await;
    let first = *turn.numbers.first().filter(|_| turn.proved)?;
    let explanation =
        engine.explain(&game.position(), first, &mut Allowance::steps(STEPS_FOR_A_STRATEGY)).await;
    explanation.map(VariantAnswer::from)
}

async fn strategy(rules: Rules) -> (Option<Strategy>, Outline) {
    let mut allowance = Allowance::steps(STEPS_FOR_A_STRATEGY);
    let strategy = Strategy::find(&Solver::new(FRESH_TABLE_BYTES, 1), rules, &mut allowance).await;
    let outline = outline(strategy.as_ref());
    (strategy, outline)
}

async fn proof_file(rules: Rules) -> Download {
    let mut allowance = Allowance::steps(STEPS_FOR_A_PROOF);
    let room = ProofRoom { file: Limits::PAGE.file, ..ProofRoom::ANY };
    let Ok(proof) = fresh_engine(rules).prove(&Game::new(rules), room, &mut allowance).await else {
        return Err(say!(proof_too_much, megabytes = page_limit_in_megabytes()));
    };
    let mut bytes = Vec::new();
    proof.write(&mut bytes).map_err(|error| error.to_string())?;
    let variant =
        if rules.variant().is_standard() { String::new() } else { format!("{}-", rules.variant().name()) };
    let name = format!(
        "{variant}n{}-k{}-{}-{}.proof",
        rules.n(),
        rules.k(),
        rules.board().word(),
        rules.first().word()
    );
    Ok(File { name, bytes, note: say!(proof_file_note) })
}

/// A reader that reports its progress. The checker never pauses, so only these reports show that the worker is alive.
struct Watched<'a> {
    rest: &'a [u8],
    total: usize,
    reporter: Reporter<'a>,
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let done = self.total - self.rest.len();
        let read = self.rest.read(buffer)?;
        if done / BYTES_BETWEEN_REPORTS != (done + read) / BYTES_BETWEEN_REPORTS {
            self.reporter.progress(done, self.total);
        }
        Ok(read)
    }
}

fn checked(file: &[u8], reporter: Reporter<'_>) -> Report {
    let watched = Watched { rest: file, total: file.len(), reporter };
    verdict(&check(watched, Limits::PAGE)).into()
}
