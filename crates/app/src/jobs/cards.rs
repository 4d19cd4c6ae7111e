//! The red card games: triangles, gaskets and deals.

use serde::{Deserialize, Serialize};
use turnwise_core::cards::Deck;
use turnwise_core::{CardRules, Ending};

use super::{EncodedJob, JobGroup, group};
use crate::in_words::cards::Description;
use crate::in_words::exercise::Feedback;
use crate::in_words::report::Report;
use crate::page::{Pinned, TriangleSetup};
use crate::triangle::{Cell, Notation, Viewport, Window};

group! {
    /// The worker keeps the latest triangles and gasket, so jobs on the same one are quick.
    CardJob {
        FetchCells => Vec<Cell>,
        DescribeEntry => Option<Description>,
        Summarise => Report,
        AddUp => Report,
        CheckClubClaims => Report,
        JudgeCount => Option<Feedback>,
        GrowGasket => Report,
        PaintGasket => Picture,
        FindResidue => Report,
        DealGames => Report,
    }
}

impl CardJob {
    fn encode_for_worker(self) -> EncodedJob {
        EncodedJob::new(JobGroup::Cards, &self)
    }
}

/// The entries in a window, row by row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FetchCells {
    pub rules: CardRules,
    pub ending: Ending,
    pub window: Window,
    pub notation: Notation,
    /// A triangle whose entries are subtracted.
    pub minus: Option<Pinned>,
}

/// Describes one entry of a triangle. The answer is `None` if the deck has more red cards than cards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DescribeEntry {
    pub rules: CardRules,
    pub ending: Ending,
    pub deck: Deck,
    /// A triangle whose entries are subtracted.
    pub minus: Option<Pinned>,
}

/// Says in one line where Pascal's rule holds. It needs every row, so its progress is that of the whole triangle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summarise {
    pub rules: CardRules,
    pub ending: Ending,
    pub rows: usize,
    /// A triangle whose entries are subtracted.
    pub minus: Option<Pinned>,
}

/// Row sums and diagonal sums.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AddUp(pub TriangleSetup);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckClubClaims;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JudgeCount {
    pub rules: CardRules,
    pub ending: Ending,
    pub deck: Deck,
    pub answer: String,
}

/// Computes a gasket's rows, and reports nothing but its progress.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GrowGasket(pub TriangleSetup);

/// Paints the part of a gasket that is in view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PaintGasket {
    pub rules: CardRules,
    pub ending: Ending,
    pub modulus: u8,
    pub view: Viewport,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    pub view: Viewport,
    /// RGBA, line by line.
    #[serde(with = "serde_bytes")]
    pub pixels: Vec<u8>,
}

/// One entry of a gasket, in words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindResidue {
    pub rules: CardRules,
    pub ending: Ending,
    pub modulus: u8,
    pub deck: Deck,
}

/// Deals many games, and plots the share of each ending.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DealGames {
    pub rules: CardRules,
    pub deck: Deck,
    pub seed: u64,
    pub games: usize,
    /// Whether the exact chances are set beside the shares.
    pub with_exact: bool,
    pub guess: Option<Ending>,
}
