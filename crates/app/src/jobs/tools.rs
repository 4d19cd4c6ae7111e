//! What teachers and researchers ask for: the table of cases, exports, the tools beside a triangle, and QR codes.

use serde::{Deserialize, Serialize};
use turnwise_core::cards::TopsSequence;
use turnwise_core::cases::{CaseRange, Known};
use turnwise_core::sequence::GameResult;
use turnwise_core::{CardRules, Ending, Game, Rules};

use super::{Download, EncodedJob, JobGroup, group};
use crate::export::Format;
use crate::in_words::cards::{Finding, FormulaReport, Terms};
use crate::in_words::cases_thresholds::Thresholds;
use crate::in_words::report::Report;
use crate::page::{Pinned, TriangleSetup};

group! {
    /// These jobs have a worker of their own, so that no game, lesson or triangle waits for their code.
    ToolJob {
        LookUpCases => Vec<Option<Known>>,
        FindThresholds => Thresholds,
        CheckSlideClaims => Report,
        ExportCases => Download,
        ExportLeast => Download,
        ExportChart => Download,
        ExportPosition => Download,
        ExportExperiment => Download,
        ExportTriangle => Download,
        ExportPoster => Download,
        FindFirstDifference => Option<Finding>,
        ReadSequence => Terms,
        TestFormula => Result<FormulaReport, String>,
        DrawQrCode => Option<QrCode>,
    }
}

impl ToolJob {
    fn encode_for_worker(self) -> EncodedJob {
        EncodedJob::new(JobGroup::Tools, &self)
    }
}

/// The stored table, in the order of [`CaseRange::cases`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LookUpCases(pub CaseRange);

/// The least winning n for each k, from the stored table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindThresholds(pub CaseRange);

/// A verdict on each of the slides' claims, from the stored table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckSlideClaims;

/// The stored table as a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExportCases(pub CaseRange, pub Format);

/// The table of the least winning n, alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExportLeast(pub CaseRange, pub Format);

/// Exports the chart of the least winning n. For a PNG, the answer is the SVG that the page paints.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExportChart(pub CaseRange, pub Format);

/// Exports a position as a figure. For a PNG, the answer is the SVG that the page paints.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExportPosition(pub Game, pub Format);

/// Each board that was tried, with its result if one was found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExportExperiment(pub Vec<(Rules, Option<GameResult>)>, pub Format);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExportTriangle(pub TriangleSetup, pub Format);

/// Exports a triangle as the SVG that the page paints as a PNG. The answer already has the PNG's file name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExportPoster(pub TriangleSetup);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindFirstDifference {
    pub pinned: Pinned,
    pub rules: CardRules,
    pub ending: Ending,
    pub rows: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadSequence {
    pub rules: CardRules,
    pub ending: Ending,
    pub sequence: TopsSequence,
    /// A triangle whose entries are subtracted.
    pub minus: Option<Pinned>,
}

/// Tests a typed formula against a triangle. The error says what is wrong with the text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TestFormula {
    pub text: String,
    pub rules: CardRules,
    pub ending: Ending,
    pub rows: usize,
    /// A triangle whose entries are subtracted.
    pub minus: Option<Pinned>,
}

/// Draws a QR code. The answer is `None` if the text is too long.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DrawQrCode {
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QrCode {
    /// The length of a side, in modules, which are the code's small squares.
    pub side: i32,
    /// An SVG path of the dark modules.
    pub path: String,
}
