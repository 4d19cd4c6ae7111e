//! Carries out each kind of job, keeping what later jobs can reuse.

use std::rc::Rc;

use qrcodegen::{QrCode, QrCodeEcc};
use turnwise_app::export::export_cases;
use turnwise_app::learn::{Lesson, describe_puzzle, generate_puzzle, judge_count, judge_move};
use turnwise_app::link::{Link, Page, TriangleSetup};
use turnwise_app::messages::{Answer, Job};
use turnwise_app::report::File;
use turnwise_app::work::experiment_file;
use turnwise_core::cards::club_claims;
use turnwise_core::cases::{Table, slide_claims};
use turnwise_core::coach::{explain, review};
use turnwise_core::sequence::Position;
use turnwise_core::solver::{Allowance, Book, Solver, choose_move};
use turnwise_core::task::pause;

use crate::card_jobs::{CardJobs, deals, exported};
use crate::proof_jobs::{checked, proof_file, strategy};

/// For hints, reasons, reviews and puzzles: about three seconds, after which the answer is "unknown".
const STEPS_FOR_A_VERDICT: u64 = 200_000_000;
const MEMORY_FOR_A_CASE: usize = 48 << 20;

/// Hears of a job's progress.
pub type Reporter<'a> = &'a dyn Fn(Answer);

/// Jobs that someone is waiting for run before the rest, and nothing slows the computer's move.
pub fn urgency(job: &Job) -> u8 {
    match job {
        Job::ChooseMove { .. } => 2,
        Job::Explain { .. } => 1,
        _ => 0,
    }
}

#[derive(Default)]
pub struct Workshop {
    solver: Solver,
    cards: CardJobs,
}

impl Workshop {
    /// A damaged book is no book: the solver then searches for itself.
    pub fn read_book(&self, bytes: &[u8]) {
        self.solver.set_book(Rc::new(str::from_utf8(bytes).ok().and_then(Book::parse).unwrap_or_default()));
    }

    pub async fn run(&self, job: Job, report: Reporter<'_>) -> Answer {
        let allowance = &mut Allowance::steps(STEPS_FOR_A_VERDICT);
        match job {
            Job::ChooseMove { game, level, seed } => {
                Answer::Move(choose_move(&game, level, seed, self.solver.book()).await)
            }
            Job::Winner { game } => Answer::Winner(self.solver.winner(&(&game).into(), allowance).await),
            Job::Values { game, found_before } => {
                if found_before.is_some() {
                    *allowance = Allowance::UNLIMITED;
                }
                let mut values = found_before.unwrap_or_default();
                values
                    .work_out(&self.solver, &(&game).into(), allowance, &|values| {
                        report(Answer::Values(values.clone()))
                    })
                    .await;
                Answer::Values(values)
            }
            Job::Explain { game, number } => {
                Answer::Explanation(explain(&self.solver, &(&game).into(), number, allowance).await)
            }
            Job::Review { game, start } => {
                Answer::Review(review(&self.solver, &game, start, allowance).await)
            }
            Job::QrCode { text } => Answer::QrCode(qr_code(&text)),
            Job::Cells { rules, ending, window, notation } => {
                self.cards.cells(rules, ending, window, notation).await
            }
            Job::Detail { rules, ending, deck } => self.cards.detail(rules, ending, deck).await,
            Job::Summary { rules, ending, rows } => {
                words(self.cards.summary(rules, ending, rows, report).await)
            }
            Job::Sums(setup) => words(
                self.cards
                    .triangle(setup.rules.clone(), setup.ending, setup.rows, report)
                    .await
                    .borrow()
                    .sums(setup.rows, setup.diagonal, &|n| {
                        Link::from(Page::Triangle(TriangleSetup { diagonal: Some(n), ..setup.clone() }))
                            .to_string()
                    }),
            ),
            Job::Cases(range) => {
                let (table, mut cases) = (Table::stored(), Vec::new());
                for rules in range.cases() {
                    cases.push(table.known(rules));
                    pause().await;
                }
                Answer::Cases(cases)
            }
            Job::Thresholds(range) => Answer::Report(Table::stored().threshold_report(&range)),
            Job::SlideClaims => words(slide_claims(&Table::stored())),
            Job::ExportCases(range, format) => {
                let file = |text: String| File {
                    name: format!("cases.{}", format.extension()),
                    bytes: text.into(),
                    note: String::new(),
                };
                Answer::File(
                    export_cases(&Table::stored(), &range, format)
                        .map(file)
                        .ok_or_else(|| "The table has no such format.".into()),
                )
            }
            Job::ExportExperiment(winners, format) => {
                Answer::File(experiment_file(&winners, format).map_err(|error| error.to_string()))
            }
            Job::SolveAfresh(rules) => Answer::Winner(
                Solver::new(MEMORY_FOR_A_CASE, 1)
                    .winner(&Position::opening(rules), &mut { Allowance::UNLIMITED })
                    .await,
            ),
            Job::Strategy(rules) => Answer::Outline(strategy(rules).await),
            Job::ProofFile(rules) => Answer::File(proof_file(rules).await),
            Job::CheckProofOf(rules) => words(
                proof_file(rules).await.map_or_else(|reason| reason, |file| checked(&file.bytes, report)),
            ),
            Job::CheckProof(file) => words(checked(&file, report)),
            Job::Lesson(topic) => Answer::Lesson(Lesson::of(topic)),
            Job::NewPuzzle { grade, seed } => Answer::Game(generate_puzzle(&self.solver, grade, seed).await),
            Job::DescribePuzzle(game) => {
                Answer::Puzzle(describe_puzzle(&self.solver, &game, allowance).await)
            }
            Job::JudgeMove { game, number } => {
                Answer::Judgement(Some(judge_move(&self.solver, &(&game).into(), number, allowance).await))
            }
            Job::JudgeCount { rules, ending, deck, answer } => {
                Answer::Judgement(judge_count(&rules, ending, deck, &answer))
            }
            Job::ClubClaims => words(club_claims().await),
            Job::Gasket { rules, ending, modulus, view } => {
                self.cards.pixels(rules, ending, modulus, view).await
            }
            Job::Residue { rules, ending, modulus, deck } => {
                let residue =
                    self.cards.gasket(rules, ending, modulus, deck.n).await.borrow_mut().row(deck.n)
                        [deck.m - 1];
                words(format!(
                    "n={}, m={}: the top leaves **remainder {residue}** when divided by {modulus}.",
                    deck.n, deck.m
                ))
            }
            Job::Export(setup, format) => {
                Answer::File(exported(&setup, format, report).await.map_err(|error| error.to_string()))
            }
            Job::Deals { rules, deck, seed, games, with_exact } => {
                deals(rules, deck, seed, games, with_exact, report).await
            }
        }
    }
}

fn words(text: String) -> Answer {
    Answer::Report(text.into())
}

fn qr_code(text: &str) -> Option<(i32, String)> {
    // The least error correction gives the largest modules, which scan from the back of a room.
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    Some((
        code.size(),
        modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect(),
    ))
}
