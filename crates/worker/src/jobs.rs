//! Carries out each kind of job, keeping what later jobs can reuse.

use std::cell::RefCell;
use std::rc::Rc;

use qrcodegen::{QrCode, QrCodeEcc};
use turnwise_core::internal::cards::StoredTriangle;
use turnwise_core::internal::messages::{Answer, Job};
use turnwise_core::internal::solver::{Allowance, Solver};
use turnwise_core::internal::task::pause;
use turnwise_core::{CardRules, Ending};

const STEPS_FOR_A_VERDICT: u64 = 400_000_000;

type SharedTriangle = Rc<RefCell<StoredTriangle>>;

/// Whether someone is waiting for this job before they can go on.
pub fn is_urgent(job: &Job) -> bool {
    matches!(job, Job::ChooseMove { .. } | Job::Cells { .. })
}

#[derive(Default)]
pub struct Workshop {
    solver: Solver,
    triangle: RefCell<Option<SharedTriangle>>,
}

impl Workshop {
    pub async fn run(&self, job: Job, report: &dyn Fn(Answer)) -> Answer {
        match job {
            Job::ChooseMove { game, level, seed } => {
                Answer::Move(self.solver.choose_move(&game, level, seed).await)
            }
            Job::Winner { game } => Answer::Winner(
                self.solver.winner(&(&game).into(), &mut Allowance::steps(STEPS_FOR_A_VERDICT)).await,
            ),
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
