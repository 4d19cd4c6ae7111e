//! Each view, and the settings that make up one page of it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::seats::Seats;
use super::teaching::{TeachingSetup, TeachingTool};
use super::topic::Topic;
use super::triangle_tools::{Pinned, Tools};
use crate::challenges::Challenge;
use crate::triangle::Notation;
use turnwise_core::cards::{CardRules, DECK_RANGE, Deck, Ending, GASKET_ROWS_RANGE};
use turnwise_core::cases::CaseRange;
use turnwise_core::sequence::{Game, Rules, Variant};
use turnwise_core::solver::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Play,
    Challenges,
    Cases,
    Triangle,
    Cards,
    Learn,
    Teaching(TeachingTool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    Play(PlaySetup),
    /// The list of challenges.
    Challenges,
    /// A challenge that is being played. [`PlaySetup::challenge`] of the setup must be this challenge.
    Challenge(Challenge, PlaySetup),
    Triangle(TriangleSetup),
    Cards(CardsSetup),
    Cases(CasesSetup),
    Learn(LearnSetup),
    Teaching(TeachingSetup),
}

impl Page {
    pub fn view(&self) -> View {
        match self {
            Self::Play(_) => View::Play,
            Self::Challenges | Self::Challenge(..) => View::Challenges,
            Self::Triangle(_) => View::Triangle,
            Self::Cases(_) => View::Cases,
            Self::Cards(_) => View::Cards,
            Self::Learn(_) => View::Learn,
            Self::Teaching(setup) => View::Teaching(setup.tool),
        }
    }

    /// The game on its board, if it is a page for playing.
    pub fn play_setup(&self) -> Option<&PlaySetup> {
        match self {
            Self::Play(setup) | Self::Challenge(_, setup) => Some(setup),
            _ => None,
        }
    }

    /// This page with another game on its board. If that game is not this page's challenge, the page becomes Play.
    pub fn with_play_setup(&self, setup: PlaySetup) -> Self {
        match *self {
            Self::Challenge(challenge, _) if setup.challenge() == Some(challenge) => {
                Self::Challenge(challenge, setup)
            }
            _ => Self::Play(setup),
        }
    }

    pub fn default_of(view: View) -> Self {
        match view {
            View::Play => Self::Play(PlaySetup::default()),
            View::Challenges => Self::Challenges,
            View::Triangle => Self::Triangle(TriangleSetup::default()),
            View::Cases => Self::Cases(CasesSetup::default()),
            View::Cards => Self::Cards(CardsSetup::default()),
            View::Learn => Self::Learn(LearnSetup::Contents),
            View::Teaching(tool) => Self::Teaching(TeachingSetup::new(tool, None)),
        }
    }
}

impl Default for Page {
    fn default() -> Self {
        Self::default_of(View::Play)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlaySetup {
    pub game: Game,
    pub seats: Seats,
    /// How many moves make up the starting position, which Undo never takes back.
    pub start: usize,
    /// While the move list is stepped through, how many moves are shown.
    pub at: Option<usize>,
    /// Whether the moves after `at` are being played automatically.
    pub is_watching: bool,
    pub hints: Hints,
    pub seed: Option<u64>,
}

impl PlaySetup {
    pub fn new(game: Game, seats: Seats) -> Self {
        Self { game, seats, start: 0, at: None, is_watching: false, hints: Hints::Off, seed: None }
    }

    /// The same players, hints and seed, with another set position.
    pub fn starting_from(&self, game: Game) -> Self {
        Self { start: game.moves().len(), hints: self.hints, seed: self.seed, ..Self::new(game, self.seats) }
    }

    /// The game as far as it is shown.
    pub fn shown(&self) -> Game {
        self.game.rewound(self.at.unwrap_or(usize::MAX))
    }

    /// The challenge that has this set position and these players, however the game was opened.
    pub fn challenge(&self) -> Option<Challenge> {
        let set_position = self.game.rewound(self.start);
        Challenge::all().find(|challenge| {
            self.seats == Seats::against(Level::Perfect, challenge.side()) && set_position == challenge.game()
        })
    }
}

impl From<Challenge> for PlaySetup {
    fn from(challenge: Challenge) -> Self {
        let game = challenge.game();
        Self {
            start: game.moves().len(),
            ..Self::new(game, Seats::against(Level::Perfect, challenge.side()))
        }
    }
}

impl From<Challenge> for Page {
    fn from(challenge: Challenge) -> Self {
        Self::Challenge(challenge, challenge.into())
    }
}

impl Default for PlaySetup {
    fn default() -> Self {
        Self::new(Game::new(Rules::default()), Seats::default())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hints {
    Off,
    Threats,
    Values,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TriangleSetup {
    pub rules: CardRules,
    pub ending: Ending,
    pub rows: usize,
    pub show: Notation,
    pub modulus: u8,
    pub selected: Option<Deck>,
    /// The n of the diagonal sum B(n) that is lit up.
    pub diagonal: Option<usize>,
    pub tools: Tools,
}

impl Default for TriangleSetup {
    fn default() -> Self {
        Self {
            rules: CardRules::default(),
            ending: Ending::Loses(1),
            rows: 10,
            show: Notation::Fractions,
            modulus: 2,
            selected: None,
            diagonal: None,
            tools: Tools::default(),
        }
    }
}

impl TriangleSetup {
    pub fn rows_range(show: Notation) -> RangeInclusive<usize> {
        if show == Notation::Gasket { GASKET_ROWS_RANGE } else { DECK_RANGE }
    }

    pub fn as_pinned(&self) -> Pinned {
        Pinned { rules: self.rules.clone(), ending: self.ending }
    }

    /// The triangle that is subtracted from this one, if their difference is what is shown.
    pub fn subtracted(&self) -> Option<Pinned> {
        self.tools.pinned.clone().filter(|_| self.tools.shows_difference && self.show != Notation::Gasket)
    }

    /// The same page, showing the pinned triangle in place of its own.
    pub fn showing(&self, pinned: &Pinned) -> Self {
        Self { rules: pinned.rules.clone(), ending: pinned.ending, ..self.clone() }
    }

    /// The same triangle or difference, with nothing selected or highlighted, and no other tool open.
    pub fn bare(&self) -> Self {
        let pinned = self.subtracted();
        let tools = Tools { shows_difference: pinned.is_some(), pinned, ..Tools::default() };
        Self { selected: None, diagonal: None, tools, ..self.clone() }
    }

    /// Sets the number of rows, and clears any selection or highlight that lay below the new last row.
    pub fn set_rows(&mut self, rows: usize) {
        self.rows = rows.clamp(1, *Self::rows_range(self.show).end());
        self.selected = self.selected.filter(|deck| deck.n <= self.rows);
        self.diagonal = self.diagonal.filter(|&n| n <= self.rows);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardsSetup {
    pub rules: CardRules,
    pub deck: Deck,
    pub seed: Option<u64>,
    /// How many cards of the game at the table have been drawn.
    pub drawn: usize,
    /// How many games the experiment deals.
    pub deals: usize,
    /// The seed of those games, where it is not `seed`.
    pub sample: Option<u64>,
    /// Who the person thinks will lose.
    pub guess: Option<Ending>,
}

impl CardsSetup {
    pub fn sample_seed(&self) -> Option<u64> {
        self.sample.or(self.seed)
    }
}

impl Default for CardsSetup {
    fn default() -> Self {
        Self {
            rules: CardRules::default(),
            deck: Deck { n: 10, m: 3 },
            seed: None,
            drawn: 0,
            deals: 0,
            sample: None,
            guess: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CasesSetup {
    pub range: CaseRange,
    /// The stored results are hidden, for a class to find by running the experiment.
    pub is_blank: bool,
    /// The experiment's limit for each cell.
    pub seconds: usize,
    /// The board whose strategy is open.
    pub strategy: Option<Rules>,
}

impl CasesSetup {
    pub const SECONDS_RANGE: RangeInclusive<usize> = 1..=3600;

    /// The same cells, under other rules.
    pub fn with_variant(self, variant: Variant) -> Self {
        let strategy = self.strategy.map(|rules| rules.with_variant(variant));
        Self { range: CaseRange { variant, ..self.range }, strategy, ..self }
    }
}

impl Default for CasesSetup {
    fn default() -> Self {
        Self { range: CaseRange::default(), is_blank: false, seconds: 2, strategy: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LearnSetup {
    Contents,
    /// Steps are counted from 1.
    Lesson {
        topic: Topic,
        step: usize,
    },
    /// A puzzle of the given grade. If `game` is `None`, a new puzzle is made.
    Puzzle {
        grade: usize,
        game: Option<Game>,
    },
    /// Whichever puzzle belongs to the date on which it is opened.
    DailyPuzzle,
}
