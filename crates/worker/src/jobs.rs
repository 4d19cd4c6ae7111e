//! Carries out each kind of job, keeping what later jobs can reuse.

use std::cell::RefCell;
use std::rc::Rc;

use qrcodegen::{QrCode, QrCodeEcc};
use turnwise_core::internal::cards::StoredTriangle;
use turnwise_core::internal::coach::{explain, review};
use turnwise_core::internal::messages::{Answer, Job};
use turnwise_core::internal::solver::{Allowance, Book, Solver, choose_move};
use turnwise_core::internal::task::pause;
use turnwise_core::{CardRules, Ending};

const STEPS_FOR_A_VERDICT: u64 = 400_000_000;

type SharedTriangle = Rc<RefCell<StoredTriangle>>;

/// Whether someone is waiting for this job before they can go on.
pub fn is_urgent(job: &Job) -> bool {
    matches!(job, Job::ChooseMove { .. } | Job::Cells { .. } | Job::Explain { .. })
}

#[derive(Default)]
pub struct Workshop {
    solver: Solver,
    triangle: RefCell<Option<SharedTriangle>>,
}

impl Workshop {
    /// A damaged book is no book: the solver then searches for itself.
    pub fn read_book(&self, bytes: &[u8]) {
        self.solver.set_book(Rc::new(str::from_utf8(bytes).ok().and_then(Book::parse).unwrap_or_default()));
    }

    pub async fn run(&self, job: Job, report: &dyn Fn(Answer)) -> Answer {
        match job {
            Job::ChooseMove { game, level, seed } => {
                Answer::Move(choose_move(&game, level, seed, self.solver.book()).await)
            }
            Job::Winner { game } => Answer::Winner(
                self.solver.winner(&(&game).into(), &mut Allowance::steps(STEPS_FOR_A_VERDICT)).await,
            ),
            Job::Values { game, found_before } => {
                let allowance = &mut Allowance::steps(if found_before.is_some() {
                    u64::MAX
                } else {
                    STEPS_FOR_A_VERDICT
                });
                let mut values = found_before.unwrap_or_default();
                values
                    .work_out(&self.solver, &(&game).into(), allowance, &|values| {
                        report(Answer::Values(values.clone()))
                    })
                    .await;
                Answer::Values(values)
            }
            Job::Explain { game, number } => Answer::Explanation(
                explain(&self.solver, &(&game).into(), number, &mut Allowance::steps(STEPS_FOR_A_VERDICT))
                    .await,
            ),
            Job::Review { game, start } => Answer::Review(review(&self.solver, &game, start).await),
            Job::QrCode { text } => Answer::QrCode(qr_code(&text)),
            Job::Cells { rules, ending, window, notation } => {
                let triangle = self.triangle(rules, ending, *window.rows.end(), report).await;
                let mut cells = Vec::new();
                for n in window.rows {
                    cells.extend(triangle.borrow().cells(n, &window.half_columns, notation));
                    pause().await;
                }
                Answer::Cells(cells)
            }
            Job::Detail { rules, ending, deck } => Answer::Detail(
                self.triangle(rules, ending, deck.n, report).await.borrow().detail(deck).map(Box::new),
            ),
        }
    }

    /// The triangle, grown to at least so many rows. Only the latest one is kept.
    async fn triangle(
        &self,
        rules: CardRules,
        ending: Ending,
        rows: usize,
        report: &dyn Fn(Answer),
    ) -> SharedTriangle {
        let kept = self.triangle.take().filter(|kept| kept.borrow().is_of(&rules, ending));
        let triangle = kept.unwrap_or_else(|| Rc::new(RefCell::new(StoredTriangle::new(rules, ending))));
        self.triangle.replace(Some(triangle.clone()));
        while triangle.borrow().rows() < rows {
            triangle.borrow_mut().add_row();
            let done = triangle.borrow().rows();
            if done.is_multiple_of(100) {
                report(Answer::Working { done, total: rows });
            }
            pause().await;
        }
        triangle
    }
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
