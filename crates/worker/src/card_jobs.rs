//! The jobs of the red card games. The latest triangles and gasket are kept, for scrolling.

use std::cell::RefCell;
use std::rc::Rc;

use turnwise_app::in_words::cards::{
    Description, claims, describe, describe_difference, pascal_summary, sample_report, sums,
};
use turnwise_app::in_words::report::Report;
use turnwise_app::jobs::cards::{
    CardJob, DealGames, DescribeEntry, FetchCells, FindResidue, PaintGasket, Picture, Summarise,
};
use turnwise_app::jobs::{EncodedAnswer, Job};
use turnwise_app::learn::judge_count;
use turnwise_app::page::{Pinned, TriangleSetup};
use turnwise_app::say;
use turnwise_app::triangle::{Cell, paint_line};
use turnwise_core::cards::{
    Gasket, PascalSummary, Sample, Selection, StoredTriangle, Tops, chances, club_claims,
};
use turnwise_core::task::pause;
use turnwise_core::{CardRules, Ending};

use crate::reporter::Reporter;

/// Two triangles are kept, since the page can pin one beside another.
const TRIANGLES_KEPT: usize = 2;

type Shared<T> = Rc<RefCell<T>>;

#[derive(Default)]
pub struct CardJobs {
    /// The newest comes first.
    triangles: RefCell<Vec<Shared<StoredTriangle>>>,
    gasket: RefCell<Option<Shared<Gasket>>>,
}

impl CardJobs {
    pub async fn run(&self, job: CardJob, reporter: Reporter<'_>) -> EncodedAnswer {
        match job {
            CardJob::FetchCells(job) => job.encode_answer(&self.cells(&job).await),
            CardJob::DescribeEntry(job) => job.encode_answer(&self.description(&job).await),
            CardJob::Summarise(job) => job.encode_answer(&self.summary(&job, reporter).await),
            CardJob::AddUp(job) => job.encode_answer(&self.sums(&job.0, reporter).await),
            CardJob::CheckClubClaims(job) => job.encode_answer(&claims(&club_claims().await).into()),
            CardJob::JudgeCount(job) => {
                job.encode_answer(&judge_count(&job.rules, job.ending, job.deck, &job.answer))
            }
            CardJob::GrowGasket(job) => {
                let TriangleSetup { rules, ending, modulus, rows, .. } = &job.0;
                self.gasket(rules, *ending, *modulus, *rows, reporter).await;
                job.encode_answer(&Report::default())
            }
            CardJob::PaintGasket(job) => job.encode_answer(&self.picture(&job).await),
            CardJob::FindResidue(job) => job.encode_answer(&self.residue(&job).await),
            CardJob::DealGames(job) => job.encode_answer(&deals(&job, reporter).await),
        }
    }

    /// The triangle, grown to at least `rows` rows.
    async fn triangle(
        &self,
        rules: &CardRules,
        ending: Ending,
        rows: usize,
        reporter: Reporter<'_>,
    ) -> Shared<StoredTriangle> {
        let mut kept = self.triangles.take();
        let triangle = match kept.iter().position(|kept| kept.borrow().is_of(rules, ending)) {
            Some(place) => kept.remove(place),
            None => Rc::new(RefCell::new(StoredTriangle::new(rules.clone(), ending))),
        };
        kept.insert(0, triangle.clone());
        kept.truncate(TRIANGLES_KEPT);
        self.triangles.replace(kept);
        for n in 1..=rows {
            if triangle.borrow().rows() < n {
                triangle.borrow_mut().add_row();
            }
            reporter.after_row(n, rows).await;
        }
        triangle
    }

    /// The gasket, grown to at least `rows` rows.
    async fn gasket(
        &self,
        rules: &CardRules,
        ending: Ending,
        modulus: u8,
        rows: usize,
        reporter: Reporter<'_>,
    ) -> Shared<Gasket> {
        let kept = self.gasket.take().filter(|kept| kept.borrow().is_of(rules, ending, modulus));
        let gasket =
            kept.unwrap_or_else(|| Rc::new(RefCell::new(Gasket::new(rules.clone(), ending, modulus))));
        self.gasket.replace(Some(gasket.clone()));
        for n in 1..=rows {
            gasket.borrow_mut().row(n);
            reporter.after_row(n, rows).await;
        }
        gasket
    }

    async fn subtracted(&self, minus: Option<&Pinned>, rows: usize) -> Option<Shared<StoredTriangle>> {
        let Pinned { rules, ending } = minus?;
        Some(self.triangle(rules, *ending, rows, Reporter::SILENT).await)
    }

    async fn cells(&self, job: &FetchCells) -> Vec<Cell> {
        let rows = *job.window.rows.end();
        let triangle = self.triangle(&job.rules, job.ending, rows, Reporter::SILENT).await;
        let minus = self.subtracted(job.minus.as_ref(), rows).await;
        let mut cells = Vec::new();
        for n in job.window.rows.clone() {
            match &minus {
                Some(minus) => {
                    let difference =
                        |deck| Cell::difference(&triangle.borrow(), &minus.borrow(), deck, job.notation);
                    cells.extend(job.window.decks_in_row(n).map(difference));
                }
                None => cells.extend(job.window.cells_in_row(&triangle.borrow(), n, job.notation)),
            }
            pause().await;
        }
        cells
    }

    async fn description(&self, job: &DescribeEntry) -> Option<Description> {
        let triangle = self.triangle(&job.rules, job.ending, job.deck.n, Reporter::SILENT).await;
        if let Some(minus) = self.subtracted(job.minus.as_ref(), job.deck.n).await {
            return describe_difference(&triangle.borrow(), &minus.borrow(), job.deck);
        }
        let selection = Selection::new(&triangle.borrow(), job.deck)?;
        Some(describe(&selection.detail().await))
    }

    async fn summary(&self, job: &Summarise, reporter: Reporter<'_>) -> Report {
        let triangle = self.triangle(&job.rules, job.ending, job.rows, reporter).await;
        if let Some(minus) = self.subtracted(job.minus.as_ref(), job.rows).await {
            let mut exceptions = 0;
            for n in 1..=job.rows {
                exceptions += Tops { own: &triangle.borrow(), minus: Some(&minus.borrow()), rows: n }
                    .exceptions_in_row(n)
                    .count();
                pause().await;
            }
            return say!(compare_pascal, exceptions).into();
        }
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
        let gasket = self.gasket(&job.rules, job.ending, job.modulus, job.view.rows, Reporter::SILENT).await;
        let mut pixels = Vec::new();
        for y in 0..job.view.height {
            paint_line(&mut gasket.borrow_mut(), job.view, y, &mut pixels);
            pause().await;
        }
        Picture { view: job.view, pixels }
    }

    async fn residue(&self, FindResidue { rules, ending, modulus, deck }: &FindResidue) -> Report {
        let gasket = self.gasket(rules, *ending, *modulus, deck.n, Reporter::SILENT).await;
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
