//! The jobs of the red card games. The latest triangle and gasket are kept, for scrolling.

use std::cell::RefCell;
use std::rc::Rc;

use turnwise_app::export::{Destination, ExportError, Format, export, import_advice};
use turnwise_app::link::TriangleSetup;
use turnwise_app::messages::Answer;
use turnwise_app::report::File;
use turnwise_core::cards::{Deck, Experiment, Gasket, Notation, StoredTriangle, Viewport, Window, chances};
use turnwise_core::task::pause;
use turnwise_core::{CardRules, Ending};

use crate::jobs::Reporter;

type Shared<T> = Rc<RefCell<T>>;

#[derive(Default)]
pub struct CardJobs {
    triangle: RefCell<Option<Shared<StoredTriangle>>>,
    gasket: RefCell<Option<Shared<Gasket>>>,
}

/// Ends a slice, and now and then says how far the job has come.
async fn after_row(done: usize, total: usize, report: Reporter<'_>) {
    if done.is_multiple_of(total / 20 + 31) {
        report(Answer::Working { done, total });
    }
    pause().await;
}

impl CardJobs {
    /// The triangle, grown to at least so many rows.
    pub async fn triangle(
        &self,
        rules: CardRules,
        ending: Ending,
        rows: usize,
        report: Reporter<'_>,
    ) -> Shared<StoredTriangle> {
        let kept = self.triangle.take().filter(|kept| kept.borrow().is_of(&rules, ending));
        let triangle = kept.unwrap_or_else(|| Rc::new(RefCell::new(StoredTriangle::new(rules, ending))));
        self.triangle.replace(Some(triangle.clone()));
        for n in 1..=rows {
            if triangle.borrow().rows() < n {
                triangle.borrow_mut().add_row();
            }
            after_row(n, rows, report).await;
        }
        triangle
    }

    pub async fn gasket(&self, rules: CardRules, ending: Ending, modulus: u8, rows: usize) -> Shared<Gasket> {
        let kept = self.gasket.take().filter(|kept| kept.borrow().is_of(&rules, ending, modulus));
        let gasket = kept.unwrap_or_else(|| Rc::new(RefCell::new(Gasket::new(rules, ending, modulus))));
        self.gasket.replace(Some(gasket.clone()));
        for n in (0..rows).step_by(32) {
            gasket.borrow_mut().row(n);
            pause().await;
        }
        gasket
    }

    pub async fn cells(
        &self,
        rules: CardRules,
        ending: Ending,
        window: Window,
        notation: Notation,
    ) -> Answer {
        let (triangle, mut cells) =
            (self.triangle(rules, ending, *window.rows.end(), &|_| ()).await, Vec::new());
        for n in window.rows {
            cells.extend(triangle.borrow().cells(n, &window.half_columns, notation));
            pause().await;
        }
        Answer::Cells(cells)
    }

    pub async fn detail(&self, rules: CardRules, ending: Ending, deck: Deck) -> Answer {
        let selection = self.triangle(rules, ending, deck.n, &|_| ()).await.borrow().select(deck);
        let Some(selection) = selection else { return Answer::Detail(None) };
        Answer::Detail(Some(selection.detail().await))
    }

    pub async fn summary(
        &self,
        rules: CardRules,
        ending: Ending,
        rows: usize,
        report: Reporter<'_>,
    ) -> String {
        let (triangle, mut exceptions) = (self.triangle(rules, ending, rows, report).await, Vec::new());
        for n in 1..=rows {
            exceptions.extend(triangle.borrow().exceptions_in_row(n));
            pause().await;
        }
        triangle.borrow().pascal_summary(rows, &exceptions)
    }

    pub async fn pixels(&self, rules: CardRules, ending: Ending, modulus: u8, view: Viewport) -> Answer {
        let (gasket, mut pixels) = (self.gasket(rules, ending, modulus, view.rows).await, Vec::new());
        for y in 0..view.height {
            gasket.borrow_mut().paint_line(view, y, &mut pixels);
            pause().await;
        }
        Answer::Pixels(view, pixels)
    }
}

pub async fn exported(
    setup: &TriangleSetup,
    format: Format,
    report: Reporter<'_>,
) -> Result<File, ExportError> {
    let mut bytes = Vec::new();
    for (row, piece) in export(setup, format, Destination::Page)?.enumerate() {
        bytes.extend(piece?);
        after_row(row.min(setup.rows), setup.rows, report).await;
    }
    let note = if format == Format::Csv { import_advice(setup.rows) } else { String::new() };
    Ok(File { name: format!("triangle.{}", format.extension()), bytes, note })
}

pub async fn deals(
    rules: CardRules,
    deck: Deck,
    seed: u64,
    games: usize,
    with_exact: bool,
    report: Reporter<'_>,
) -> Answer {
    /// Enough cards to take a noticeable time.
    const CARDS_BETWEEN_REPORTS: usize = 4_000_000;
    let exact = if with_exact { Some(chances(&rules, deck).await) } else { None };
    let (mut experiment, mut reported) = (Experiment::new(rules, deck, seed), 0);
    while experiment.dealt < games {
        experiment.deal_towards(games);
        if (experiment.dealt - reported) * deck.n > CARDS_BETWEEN_REPORTS {
            reported = experiment.dealt;
            report(Answer::Working { done: reported, total: games });
        }
        pause().await;
    }
    Answer::Report(experiment.report(games, exact.as_deref()))
}
