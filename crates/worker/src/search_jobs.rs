//! Questions about a position. Those of the standard game share one solver, so each builds on the last.

use std::rc::Rc;

use turnwise_app::in_words::exercise::{Feedback, move_feedback};
use turnwise_app::in_words::puzzle::puzzle_words;
use turnwise_app::jobs::messages::News;
use turnwise_app::jobs::search::{FindValues, JudgeMove, SearchJob};
use turnwise_app::jobs::{EncodedAnswer, Job};
use turnwise_core::coach::{MoveJudgement, MoveValues, describe_puzzle, generate_puzzle};
use turnwise_core::engine::{Engine, USUAL_VARIANT_MEMORY, engine_for};
use turnwise_core::solver::{Allowance, Book, Method, Solver};
use turnwise_core::{Game, Rules};

use crate::reporter::Reporter;

/// For hints, reasons, reviews and puzzles: about three seconds, after which the answer is "unknown".
const STEPS_FOR_A_VERDICT: u64 = 200_000_000;

pub struct SearchJobs {
    solver: Rc<Solver>,
    engine_for: fn(Rules, &Rc<Solver>, usize) -> Rc<dyn Engine>,
}

impl SearchJobs {
    /// For every board.
    pub fn full() -> Self {
        Self { solver: Rc::new(Solver::using(Method::FULL)), engine_for }
    }

    /// Serves the standard game where `is_small_board` holds, and new puzzles of every grade, with the same answers
    /// as [`Self::full`]. A program that calls only this links one search.
    pub fn light() -> Self {
        Self { solver: Rc::new(Solver::using(Method::LIGHT)), engine_for: |_, solver, _| solver.clone() }
    }

    pub fn set_book(&self, book: Rc<Book>) {
        self.solver.set_book(book);
    }

    fn engine(&self, game: &Game) -> Rc<dyn Engine> {
        (self.engine_for)(game.rules(), &self.solver, USUAL_VARIANT_MEMORY)
    }

    pub async fn run(&self, job: SearchJob, reporter: Reporter<'_>) -> EncodedAnswer {
        let solver = &self.solver;
        let allowance = &mut Allowance::steps(STEPS_FOR_A_VERDICT);
        match job {
            SearchJob::ChooseTurn(job) => {
                job.encode_answer(&self.engine(&job.game).choose_turn(&job.game, job.level, job.seed).await)
            }
            SearchJob::FindWinner(job) => {
                job.encode_answer(&self.engine(&job.game).result(&job.game.position(), allowance).await)
            }
            SearchJob::FindValues(job) => job.encode_answer(&self.values(&job, allowance, reporter).await),
            SearchJob::ExplainMove(job) => job.encode_answer(
                &self.engine(&job.game).explain(&job.game.position(), job.number, allowance).await,
            ),
            SearchJob::ReviewGame(job) => {
                job.encode_answer(&self.engine(&job.game).review(&job.game, job.start, allowance).await)
            }
            SearchJob::NewPuzzle(job) => {
                job.encode_answer(&generate_puzzle(solver, job.grade, job.seed).await)
            }
            SearchJob::DescribePuzzle(job) => {
                job.encode_answer(&puzzle_words(describe_puzzle(solver, &job.game, allowance).await))
            }
            SearchJob::JudgeMove(job) => job.encode_answer(&Some(self.feedback(&job, allowance).await)),
        }
    }

    async fn feedback(&self, job: &JudgeMove, allowance: &mut Allowance) -> Feedback {
        let position = job.game.position();
        let engine = self.engine(&job.game);
        let judgement = engine.judge(&position, job.number, allowance).await;
        let feedback = move_feedback(judgement, &position, job.number);
        for named in feedback.moves_named() {
            if let Some(MoveJudgement::Right(_)) = engine.judge(&position, named, allowance).await {
                return feedback.without_naming(named, &position);
            }
        }
        feedback
    }

    async fn values(
        &self,
        job: &FindValues,
        allowance: &mut Allowance,
        reporter: Reporter<'_>,
    ) -> MoveValues {
        if job.found_before.is_some() {
            *allowance = Allowance::UNLIMITED;
        }
        let mut values = job.found_before.clone().unwrap_or_default();
        let report = |values: &MoveValues| reporter.0(News::Partial(job.encode_answer(values)));
        self.engine(&job.game).value_moves(&job.game.position(), &mut values, allowance, &report).await;
        values
    }
}
