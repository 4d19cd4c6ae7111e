//! The jobs of the red card games. The latest triangle and gasket are kept, for scrolling.

use std::cell::RefCell;
use std::rc::Rc;

use turnwise_app::jobs::cards::{
    CardJob, DealGames, DescribeEntry, FetchCells, FindResidue, PaintGasket, Picture, Summarise,
};
use turnwise_app::jobs::{EncodedAnswer, Job};
use turnwise_app::learn::judge_count;
use turnwise_app::link::{Link, Page, TriangleSetup};
use turnwise_app::report::Report;
use turnwise_core::cards::{Cell, Detail, Experiment, Gasket, StoredTriangle, chances, club_claims};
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
            CardJob::DescribeEntry(job) => job.answer(&self.detail(&job).await),
            CardJob::Summarise(job) => job.answer(&self.summary(&job, reporter).await),
            CardJob::AddUp(job) => job.answer(&self.sums(&job.0, reporter).await),
            CardJob::CheckClubClaims(job) => job.answer(&club_claims().await.into()),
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
            cells.extend(triangle.borrow().cells(n, &job.window.half_columns, job.notation));
            pause().await;
        }
        cells
    }

    async fn detail(&self, job: &DescribeEntry) -> Option<Detail> {
        let triangle = self.triangle(&job.rules, job.ending, job.deck.n, Reporter::SILENT).await;
        let selection = triangle.borrow().select(job.deck)?;
        Some(selection.detail().await)
    }

    async fn summary(&self, job: &Summarise, reporter: Reporter<'_>) -> Report {
        let triangle = self.triangle(&job.rules, job.ending, job.rows, reporter).await;
        let mut exceptions = Vec::new();
        for n in 1..=job.rows {
            exceptions.extend(triangle.borrow().exceptions_in_row(n));
            pause().await;
        }
        triangle.borrow().pascal_summary(job.rows, &exceptions).into()
    }

    async fn sums(&self, setup: &TriangleSetup, reporter: Reporter<'_>) -> Report {
        let triangle = self.triangle(&setup.rules, setup.ending, setup.rows, reporter).await;
        let link_to =
            |n| Link::from(Page::Triangle(TriangleSetup { diagonal: Some(n), ..setup.clone() })).to_string();
        triangle.borrow().sums(setup.rows, setup.diagonal, &link_to).into()
    }

    async fn picture(&self, job: &PaintGasket) -> Picture {
        let gasket = self.gasket(&job.rules, job.ending, job.modulus, job.view.rows).await;
        let mut pixels = Vec::new();
        for y in 0..job.view.height {
            gasket.borrow_mut().paint_line(job.view, y, &mut pixels);
            pause().await;
        }
        Picture { view: job.view, pixels }
    }

    async fn residue(&self, FindResidue { rules, ending, modulus, deck }: &FindResidue) -> Report {
        let gasket = self.gasket(rules, *ending, *modulus, deck.n).await;
        let residue = gasket.borrow_mut().row(deck.n)[deck.m - 1];
        format!(
            "n={}, m={}: the top leaves **remainder {residue}** when divided by {modulus}.",
            deck.n, deck.m
        )
        .into()
    }
}

async fn deals(job: &DealGames, reporter: Reporter<'_>) -> Report {
    /// Enough cards to take a noticeable time.
    const CARDS_BETWEEN_REPORTS: usize = 4_000_000;
    let exact = if job.with_exact { Some(chances(&job.rules, job.deck).await) } else { None };
    let mut experiment = Experiment::new(job.rules.clone(), job.deck, job.seed);
    let mut reported = 0;
    while experiment.dealt < job.games {
        experiment.deal_towards(job.games);
        if (experiment.dealt - reported) * job.deck.n > CARDS_BETWEEN_REPORTS {
            reported = experiment.dealt;
            reporter.progress(reported, job.games);
        }
        pause().await;
    }
    experiment.report(job.games, exact.as_deref())
}
