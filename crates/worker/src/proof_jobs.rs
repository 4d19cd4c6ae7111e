//! Strategies to read, and proofs to download and check.

use std::io::{self, Read};

use turnwise_app::jobs::proofs::ProofJob;
use turnwise_app::jobs::{Download, EncodedAnswer, Job};
use turnwise_app::link::Keyword;
use turnwise_app::report::File;
use turnwise_app::wording::strategy::{Outline, outline};
use turnwise_checker::{Limits, check};
use turnwise_core::coach::Strategy;
use turnwise_core::sequence::Position;
use turnwise_core::solver::{Allowance, Solver};
use turnwise_core::{Game, Rules};

use crate::reporter::Reporter;

const STEPS_FOR_A_STRATEGY: u64 = 300_000_000;
const STEPS_FOR_A_PROOF: u64 = 1_000_000_000;
const MEMORY: usize = 48 << 20;

pub async fn run(job: ProofJob, reporter: Reporter<'_>) -> EncodedAnswer {
    match job {
        ProofJob::SolveAfresh(job) => {
            let mut allowance = Allowance::UNLIMITED;
            job.answer(&Solver::new(MEMORY, 1).winner(&Position::opening(job.0), &mut allowance).await)
        }
        ProofJob::FindStrategy(job) => job.answer(&strategy(job.0).await),
        ProofJob::WriteProof(job) => job.answer(&proof_file(job.0).await),
        ProofJob::CheckProofOf(job) => match proof_file(job.0).await {
            Ok(file) => job.answer(&checked(&file.bytes, reporter).into()),
            Err(reason) => job.answer(&reason.into()),
        },
        ProofJob::CheckProofFile(job) => job.answer(&checked(&job.0, reporter).into()),
    }
}

async fn strategy(rules: Rules) -> Outline {
    let found =
        Strategy::find(&Solver::new(MEMORY, 1), rules, &mut Allowance::steps(STEPS_FOR_A_STRATEGY)).await;
    outline(found.as_ref())
}

async fn proof_file(rules: Rules) -> Download {
    let (solver, mut bytes) = (Solver::new(MEMORY, 1), Vec::new());
    let proof =
        solver.prove(&Game::new(rules), Limits::PAGE.file, &mut Allowance::steps(STEPS_FOR_A_PROOF)).await;
    let proof = proof.ok_or(
        "This proof is too much for the page, whose limit is 20 MB and some seconds of \
        search. Use the command line: turnwise prove.",
    )?;
    proof.write(&mut bytes).map_err(|error| error.to_string())?;
    let name =
        format!("n{}-k{}-{}-{}.proof", rules.n(), rules.k(), rules.board().word(), rules.first().word());
    Ok(File { name, bytes, note: "Check it here, or with turnwise check.".into() })
}

/// The checker never pauses, so its reading is the sign that the worker is alive.
struct Watched<'a> {
    rest: &'a [u8],
    total: usize,
    reporter: Reporter<'a>,
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let done = self.total - self.rest.len();
        let read = self.rest.read(buffer)?;
        if done >> 18 != (done + read) >> 18 {
            self.reporter.progress(done, self.total);
        }
        Ok(read)
    }
}

fn checked(file: &[u8], reporter: Reporter<'_>) -> String {
    match check(Watched { rest: file, total: file.len(), reporter }, Limits::PAGE) {
        Ok(claim) => format!("**Proved:** {claim}. The checker shares no code with the solver."),
        Err(rejection) => format!("**Not proved:** {rejection}."),
    }
}
