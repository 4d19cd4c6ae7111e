//! What teachers and researchers ask for: the table of cases, exports and QR codes.

use serde::{Deserialize, Serialize};
use turnwise_core::cases::{CaseRange, Known};
use turnwise_core::{Player, Rules};

use super::{Download, Envelope, Group, group};
use crate::export::Format;
use crate::link::TriangleSetup;
use crate::report::Report;
use crate::wording::cases_thresholds::Thresholds;

group! {
    /// No game, lesson or triangle waits for these.
    ToolJob {
        LookUpCases => Vec<Option<Known>>,
        FindThresholds => Thresholds,
        CheckSlideClaims => Report,
        ExportCases => Download,
        ExportExperiment => Download,
        ExportTriangle => Download,
        DrawQrCode => Option<QrCode>,
    }
}

impl ToolJob {
    fn seal(self) -> Envelope {
        Envelope::new(Group::Tools, &self)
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

/// Each board that was tried, with its winner if one was found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExportExperiment(pub Vec<(Rules, Option<Player>)>, pub Format);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExportTriangle(pub TriangleSetup, pub Format);

/// There is no code if the text is too long.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DrawQrCode {
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QrCode {
    /// In modules.
    pub side: i32,
    /// An SVG path of the dark modules.
    pub path: String,
}
