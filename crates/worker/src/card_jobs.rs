//! The jobs of the red card games. The latest triangle and gasket are kept, for scrolling.

use std::cell::RefCell;
use std::rc::Rc;

use turnwise_app::jobs::cards::{
    CardJob, DealGames, DescribeEntry, FetchCells, FindResidue, PaintGasket, Picture, Summarise,
};
use turnwise_app::jobs::{EncodedAnswer, Job};
use turnwise_app::learn::judge_count;
use turnwise_app::link::TriangleSetup;
use turnwise_app::report::Report;
use turnwise_app::say;
use turnwise_app::triangle::{Cell, paint_line};
use turnwise_app::wording::cards::{Description, claims, describe, pascal_summary, sample_report, sums};
use turnwise_core::cards::{Gasket, PascalSummary, Sample, Selection, StoredTriangle, chances, club_claims};
use turnwise_core::task::pause;
use turnwise_core::{CardRules, Ending};

use crate::reporter::Reporter;

type Shared<T> = Rc<RefCell<T>>;

#[derive(Default)]
pub struct CardJobs {
    triangle: RefCell<Option<Shared<StoredTriangle>>>,
    gasket: RefCell<Option<Shared<Gasket>>>,
}

impl CardJobs {
    pub async fn run(&self, job: CardJob, reporter: Reporter<'_>) -> EncodedAnswer {
        match job {
            CardJob::FetchCells(job) => job.answer(&self.cells(&job).await),
            CardJob::DescribeEntry(job) => job.answer(&self.description(&job).await),
            CardJob::Summarise(job) => job.answer(&self.summary(&job, reporter).await),
            CardJob::AddUp(job) => job.answer(&self.sums(&job.0, reporter).await),
            CardJob::CheckClubClaims(job) => job.answer(&claims(&club_claims().await).into()),
            CardJob::JudgeCount(job) => {
                job.answer(&judge_count(&job.rules, job.ending, job.deck, &job.answer))
            }
            CardJob::PaintGasket(job) => job.answer(&self.picture(&job).await),
            CardJob::FindResidue(job) => job.answer(&self.residue(&job).await),
            CardJob::DealGames(job) => job.answer(&deals(&job, reporter).await),
        }
    }

    /// The triangle, grown to at least so many rows.
    async fn triangle(
        &self,
        rules: &CardRules,
        ending: Ending,
        rows: usize,
        reporter: Reporter<'_>,
    ) -> Shared<StoredTriangle> {
        let kept = self.triangle.take().filter(|kept| kept.borrow().is_of(rules, ending));
        let triangle =
            kept.unwrap_or_else(|| Rc::new(RefCell::new(StoredTriangle::new(rules.clone(), ending))));
        self.triangle.replace(Some(triangle.clone()));
        for n in 1..=rows {
            if triangle.borrow().rows() < n {
                triangle.borrow_mut().add_row();
            }
            reporter.after_row(n, rows).await;
        }
        triangle
    }

    /// The gasket, grown to within a slice of so many rows.
    async fn gasket(&self, rules: &CardRules, ending: Ending, modulus: u8, rows: usize) -> Shared<Gasket> {
        const ROWS_IN_A_SLICE: usize = 32;
        let kept = self.gasket.take().filter(|kept| kept.borrow().is_of(rules, ending, modulus));
        let gasket =
            kept.unwrap_or_else(|| Rc::new(RefCell::new(Gasket::new(rules.clone(), ending, modulus))));
        self.gasket.replace(Some(gasket.clone()));
        for n in (0..rows).step_by(ROWS_IN_A_SLICE) {
            gasket.borrow_mut().row(n);
            pause().await;
        }
        gasket
    }

    async fn cells(&self, job: &FetchCells) -> Vec<Cell> {
        let triangle = self.triangle(&job.rules, job.ending, *job.window.rows.end(), Reporter::SILENT).await;
        let mut cells = Vec::new();
        for n in job.window.rows.clone() {
            cells.extend(job.window.cells_in_row(&triangle.borrow(), n, job.notation));
            pause().await;
        }
        cells
    }

    async fn description(&self, job: &DescribeEntry) -> Option<Description> {
        let triangle = self.triangle(&job.rules, job.ending, job.deck.n, Reporter::SILENT).await;
        let selection = Selection::new(&triangle.borrow(), job.deck)?;
        Some(describe(&selection.detail().await))
    }

    async fn summary(&self, job: &Summarise, reporter: Reporter<'_>) -> Report {
        let triangle = self.triangle(&job.rules, job.ending, job.rows, reporter).await;
        let mut summary = PascalSummary::default();
        for n in 1..=job.rows {
            summary.add_row(&triangle.borrow(), n);
            pause().await;
        }
        pascal_summary(&summary).into()
    }

    async fn sums(&self, setup: &TriangleSetup, reporter: Reporter<'_>) -> Report {
        let triangle = self.triangle(&setup.rules, setup.ending, setup.rows, reporter).await;
        sums(&triangle.borrow(), setup).into()
    }

    async fn picture(&self, job: &PaintGasket) -> Picture {
        let gasket = self.gasket(&job.rules, job.ending, job.modulus, job.view.rows).await;
        let mut pixels = Vec::new();
        for y in 0..job.view.height {
            paint_line(&mut gasket.borrow_mut(), job.view, y, &mut pixels);
            pause().await;
        }
        Picture { view: job.view, pixels }
    }

    async fn residue(&self, FindResidue { rules, ending, modulus, deck }: &FindResidue) -> Report {
        let gasket = self.gasket(rules, *ending, *modulus, deck.n).await;
        let residue = gasket.borrow_mut().row(deck.n)[deck.m - 1];
        say!(entry_residue, n = deck.n.to_string(), m = deck.m.to_string(), residue, modulus).into()
    }
}

async fn deals(job: &DealGames, reporter: Reporter<'_>) -> Report {
    /// Enough cards to take a noticeable time.
    const CARDS_BETWEEN_REPORTS: usize = 4_000_000;
    let exact = if job.with_exact { Some(chances(&job.rules, job.deck).await) } else { None };
    let mut sample = Sample::new(job.rules.clone(), job.deck, job.seed);
    let mut reported = 0;
    while sample.score().dealt < job.games {
        sample.deal_towards(job.games);
        if (sample.score().dealt - reported) * job.deck.n > CARDS_BETWEEN_REPORTS {
            reported = sample.score().dealt;
            reporter.progress(reported, job.games);
        }
        pause().await;
    }
    sample_report(&sample, exact.as_deref(), job.guess)
}
