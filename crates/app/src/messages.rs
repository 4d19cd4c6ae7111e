//! What the page and its worker say to each other. Both come from one build, so the format is free to change.

use serde::{Deserialize, Serialize};

use crate::export::Format;
use crate::learn::{Judgement, Lesson, Puzzle, Topic};
use crate::link::TriangleSetup;
use crate::report::{File, Report};
use turnwise_core::cards::{CardRules, Cell, Deck, Detail, Ending, Notation, Viewport, Window};
use turnwise_core::cases::{CaseRange, Known};
use turnwise_core::coach::{Explanation, MoveValues, Outline, Review};
use turnwise_core::sequence::{Game, Number, Player, Rules};
use turnwise_core::solver::{BOOK_K, Choice, Level};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Start {
        id: u32,
        job: Job,
    },
    Cancel {
        id: u32,
    },
    /// The opening book, sent before the first job that needs it.
    Book(Vec<u8>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    ChooseMove {
        game: Game,
        level: Level,
        seed: u64,
    },
    /// Gives up after a few seconds' work.
    Winner {
        game: Game,
    },
    /// Gives up after a few seconds' work, unless it goes on from values found before.
    Values {
        game: Game,
        found_before: Option<MoveValues>,
    },
    Explain {
        game: Game,
        number: Number,
    },
    Review {
        game: Game,
        start: usize,
    },
    QrCode {
        text: String,
    },
    Cells {
        rules: CardRules,
        ending: Ending,
        window: Window,
        notation: Notation,
    },
    Detail {
        rules: CardRules,
        ending: Ending,
        deck: Deck,
    },
    /// One line on the Pascal rule. It needs every row, so its progress is the triangle's.
    Summary {
        rules: CardRules,
        ending: Ending,
        rows: usize,
    },
    Sums(TriangleSetup),
    ClubClaims,
    Lesson(Topic),
    NewPuzzle {
        grade: usize,
        seed: u64,
    },
    DescribePuzzle(Game),
    JudgeMove {
        game: Game,
        number: Number,
    },
    JudgeCount {
        rules: CardRules,
        ending: Ending,
        deck: Deck,
        answer: String,
    },
    /// The stored table.
    Cases(CaseRange),
    Thresholds(CaseRange),
    SlideClaims,
    ExportCases(CaseRange, Format),
    /// Each board that was tried, with its winner if one was found.
    ExportExperiment(Vec<(Rules, Option<Player>)>, Format),
    /// With no stored result, and no limit: the page cancels it.
    SolveAfresh(Rules),
    Strategy(Rules),
    ProofFile(Rules),
    CheckProofOf(Rules),
    CheckProof(#[serde(with = "serde_bytes")] Vec<u8>),
    Gasket {
        rules: CardRules,
        ending: Ending,
        modulus: u8,
        view: Viewport,
    },
    Residue {
        rules: CardRules,
        ending: Ending,
        modulus: u8,
        deck: Deck,
    },
    Export(TriangleSetup, Format),
    Deals {
        rules: CardRules,
        deck: Deck,
        seed: u64,
        games: usize,
        with_exact: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The worker is busy, and alive.
    Heartbeat,
    Progress {
        id: u32,
        answer: Answer,
    },
    Done {
        id: u32,
        answer: Answer,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// So far, out of so many.
    Working {
        done: usize,
        total: usize,
    },
    Move(Option<Choice>),
    Cells(Vec<Cell>),
    Detail(Option<Detail>),
    Report(Report),
    /// In the order of [`CaseRange::cases`].
    Cases(Vec<Option<Known>>),
    Outline(Outline),
    Lesson(Option<Lesson>),
    Game(Option<Game>),
    Puzzle(Puzzle),
    Judgement(Option<Judgement>),
    /// RGBA, line by line.
    Pixels(Viewport, #[serde(with = "serde_bytes")] Vec<u8>),
    /// Or why there is none.
    File(Result<File, String>),
    Winner(Option<Player>),
    Values(MoveValues),
    Explanation(Option<Explanation>),
    Review(Option<Review>),
    /// Its side in modules, and an SVG path of the dark ones.
    QrCode(Option<(i32, String)>),
}

impl Job {
    pub fn needs_book(&self) -> bool {
        match self {
            Self::ChooseMove { game, level: Level::Perfect, .. }
            | Self::Winner { game }
            | Self::Values { game, .. }
            | Self::Explain { game, .. }
            | Self::Review { game, .. } => game.rules().k() == BOOK_K,
            _ => false,
        }
    }
}
