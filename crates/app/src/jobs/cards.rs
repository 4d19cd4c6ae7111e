//! The red card games: triangles, gaskets and deals.

use serde::{Deserialize, Serialize};
use turnwise_core::cards::{Cell, Deck, Detail, Notation, Viewport, Window};
use turnwise_core::{CardRules, Ending};

use super::{Envelope, Group, group};
use crate::learn::Judgement;
use crate::link::TriangleSetup;
use crate::report::Report;

group! {
    /// The worker keeps the latest triangle and gasket, so jobs on the same one are quick.
    CardJob {
        FetchCells => Vec<Cell>,
        DescribeEntry => Option<Detail>,
        Summarise => Report,
        AddUp => Report,
        CheckClubClaims => Report,
        JudgeCount => Option<Judgement>,
        PaintGasket => Picture,
        FindResidue => Report,
        DealGames => Report,
    }
}

impl CardJob {
    fn seal(self) -> Envelope {
        Envelope::new(Group::Cards, &self)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FetchCells {
    pub rules: CardRules,
    pub ending: Ending,
    pub window: Window,
    pub notation: Notation,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DescribeEntry {
    pub rules: CardRules,
    pub ending: Ending,
    pub deck: Deck,
}

/// One line on the Pascal rule. It needs every row, so its progress is the triangle's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summarise {
    pub rules: CardRules,
    pub ending: Ending,
    pub rows: usize,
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindResidue {
    pub rules: CardRules,
    pub ending: Ending,
    pub modulus: u8,
    pub deck: Deck,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DealGames {
    pub rules: CardRules,
    pub deck: Deck,
    pub seed: u64,
    pub games: usize,
    pub with_exact: bool,
}
