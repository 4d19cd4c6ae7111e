//! What an exercise asks. Each question is about a page, and is stored as its kind and that page's link.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use turnwise_core::cards::{CardRules, Deck, Ending};
use turnwise_core::solver::Level;
use turnwise_core::{Game, Player, Rules};

use super::refusal::Refusal;
use crate::link::Link;
use crate::page::{CardsSetup, LearnSetup, Page, PlaySetup, Seats, TriangleSetup};

/// How many rows a triangle with gaps may have. Ten entries fit across a phone.
pub const GAP_ROWS_RANGE: RangeInclusive<usize> = 3..=10;
pub const GAPS_RANGE: RangeInclusive<usize> = 1..=8;
/// The most cards that a question's deck may have, so that its orders can be counted in 64 bits.
pub const LARGEST_DECK: usize = 60;

/// The JSON names of these kinds appear in links, so they must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum QuestionKind {
    Beat,
    FindMove,
    WhoWins,
    Claim,
    LeastN,
    Gaps,
    Orders,
    Chance,
    WorstSeat,
    SeatAndCount,
    Look,
}

/// What a kind of question is about. The editor offers the settings of its subject, and so needs no code for a new kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// A position of the sequence game.
    Position,
    /// The sequence game on boards of every size.
    AnyBoard,
    /// One player's losses, for every deck down to some row.
    Triangle,
    /// One player's losses with one deck.
    OnePlayer,
    /// Everyone's losses with one deck.
    AllPlayers,
    /// A lesson or a demonstration.
    Page,
}

impl QuestionKind {
    /// Every kind with its subject, in the order in which a teacher is offered them.
    pub const ALL: &[(Self, Subject)] = &[
        (Self::Beat, Subject::Position),
        (Self::FindMove, Subject::Position),
        (Self::WhoWins, Subject::Position),
        (Self::Claim, Subject::Position),
        (Self::LeastN, Subject::AnyBoard),
        (Self::Gaps, Subject::Triangle),
        (Self::Orders, Subject::OnePlayer),
        (Self::Chance, Subject::OnePlayer),
        (Self::WorstSeat, Subject::AllPlayers),
        (Self::SeatAndCount, Subject::AllPlayers),
        (Self::Look, Subject::Page),
    ];

    pub fn subject(self) -> Subject {
        Self::ALL.iter().find(|&&(kind, _)| kind == self).expect("every kind is listed").1
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub enum Question {
    /// The student has `side`, and plays on from `game`.
    Beat {
        game: Game,
        side: Player,
        level: Level,
    },
    /// The student finds a winning move for the side to move.
    FindMove(Game),
    /// The student names the winner. Only format 1 asks this, since it can be guessed.
    WhoWins(Game),
    /// The student chooses a side, and then wins with it against perfect play.
    Claim(Game),
    /// The student finds the least n with which Creator wins. The n in the rules is ignored.
    LeastN(Rules),
    /// The student fills in the numerators of a triangle, from which `gaps` of them are missing.
    Gaps {
        rules: CardRules,
        ending: Ending,
        rows: usize,
        gaps: usize,
    },
    Orders {
        rules: CardRules,
        ending: Ending,
        deck: Deck,
    },
    Chance {
        rules: CardRules,
        ending: Ending,
        deck: Deck,
    },
    /// The student names the worst seat. Only format 1 asks this, since it can be guessed.
    WorstSeat {
        rules: CardRules,
        deck: Deck,
    },
    /// The student names the worst seat, and counts the orders in which it loses.
    SeatAndCount {
        rules: CardRules,
        deck: Deck,
    },
    /// A lesson, or a game that plays itself. It has no mark.
    Look(Page),
}

impl Question {
    /// Makes a question of the given kind about a page, and checks it. Every question from outside the program comes
    /// through here. Only [`QuestionKind::Gaps`] reads `gaps`.
    pub fn about(kind: QuestionKind, page: &Page, gaps: usize) -> Result<Self, Refusal> {
        match (kind, page, page.play_setup()) {
            (QuestionKind::Look, Page::Learn(LearnSetup::Lesson { .. }), _) => Ok(Self::Look(page.clone())),
            (_, _, Some(setup)) => Self::about_game(kind, setup),
            (_, Page::Triangle(setup), _) => Self::about_triangle(kind, setup, gaps),
            (QuestionKind::WorstSeat | QuestionKind::SeatAndCount, Page::Cards(setup), _)
                if setup.rules.players() == 1 =>
            {
                Err(Refusal::OneSeat)
            }
            (QuestionKind::WorstSeat, Page::Cards(setup), _) => {
                Ok(Self::WorstSeat { rules: setup.rules.clone(), deck: countable(setup.deck)? })
            }
            (QuestionKind::SeatAndCount, Page::Cards(setup), _) => {
                Ok(Self::SeatAndCount { rules: setup.rules.clone(), deck: countable(setup.deck)? })
            }
            _ => Err(Refusal::WrongPage),
        }
    }

    fn about_game(kind: QuestionKind, setup: &PlaySetup) -> Result<Self, Refusal> {
        let game = setup.shown();
        let rules = game.rules();
        match kind {
            QuestionKind::Look if setup.game.moves().is_empty() => Err(Refusal::NothingToWatch),
            QuestionKind::Look => {
                let watched = PlaySetup::new(setup.game.clone(), Seats::HUMANS);
                Ok(Self::Look(Page::Play(PlaySetup { at: Some(0), is_watching: true, ..watched })))
            }
            QuestionKind::LeastN => {
                rules.with_size(rules.k(), rules.k()).map(Self::LeastN).map_err(|_| Refusal::WrongPage)
            }
            QuestionKind::Beat | QuestionKind::FindMove | QuestionKind::WhoWins | QuestionKind::Claim
                if game.is_over() =>
            {
                Err(Refusal::GameOver)
            }
            QuestionKind::Beat => {
                let (side, level) = setup.seats.person_and_computer().ok_or(Refusal::WrongPage)?;
                Ok(Self::Beat { game, side, level })
            }
            QuestionKind::FindMove => Ok(Self::FindMove(game)),
            QuestionKind::WhoWins => Ok(Self::WhoWins(game)),
            QuestionKind::Claim => Ok(Self::Claim(game)),
            QuestionKind::Gaps
            | QuestionKind::Orders
            | QuestionKind::Chance
            | QuestionKind::WorstSeat
            | QuestionKind::SeatAndCount => Err(Refusal::WrongPage),
        }
    }

    fn about_triangle(kind: QuestionKind, setup: &TriangleSetup, gaps: usize) -> Result<Self, Refusal> {
        let rules = setup.rules.clone();
        let TriangleSetup { ending, rows, .. } = *setup;
        let deck = setup.selected.ok_or(Refusal::WrongPage).and_then(countable);
        let most_gaps = || inner_entries(rows).count().min(*GAPS_RANGE.end());
        match kind {
            QuestionKind::Gaps if !GAP_ROWS_RANGE.contains(&rows) => {
                Err(Refusal::RowsOutOfRange { least: *GAP_ROWS_RANGE.start(), most: *GAP_ROWS_RANGE.end() })
            }
            QuestionKind::Gaps if !(1..=most_gaps()).contains(&gaps) => {
                Err(Refusal::GapsOutOfRange { most: most_gaps() })
            }
            QuestionKind::Gaps => Ok(Self::Gaps { rules, ending, rows, gaps }),
            QuestionKind::Orders => Ok(Self::Orders { rules, ending, deck: deck? }),
            QuestionKind::Chance => Ok(Self::Chance { rules, ending, deck: deck? }),
            _ => Err(Refusal::WrongPage),
        }
    }

    pub fn kind(&self) -> QuestionKind {
        match self {
            Self::Beat { .. } => QuestionKind::Beat,
            Self::FindMove(_) => QuestionKind::FindMove,
            Self::WhoWins(_) => QuestionKind::WhoWins,
            Self::Claim(_) => QuestionKind::Claim,
            Self::LeastN(_) => QuestionKind::LeastN,
            Self::Gaps { .. } => QuestionKind::Gaps,
            Self::Orders { .. } => QuestionKind::Orders,
            Self::Chance { .. } => QuestionKind::Chance,
            Self::WorstSeat { .. } => QuestionKind::WorstSeat,
            Self::SeatAndCount { .. } => QuestionKind::SeatAndCount,
            Self::Look(_) => QuestionKind::Look,
        }
    }

    pub fn is_marked(&self) -> bool {
        self.kind() != QuestionKind::Look
    }

    /// Whether it is answered with a game against the computer.
    pub fn is_played(&self) -> bool {
        matches!(self, Self::Beat { .. } | Self::Claim(_))
    }

    /// The position that the question is about, if there is one.
    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Beat { game, .. } | Self::FindMove(game) | Self::WhoWins(game) | Self::Claim(game) => {
                Some(game)
            }
            _ => None,
        }
    }

    /// The deck that the question is about, if there is one.
    pub fn deck(&self) -> Option<Deck> {
        match *self {
            Self::Orders { deck, .. }
            | Self::Chance { deck, .. }
            | Self::WorstSeat { deck, .. }
            | Self::SeatAndCount { deck, .. } => Some(deck),
            _ => None,
        }
    }

    /// The rules of the sequence game, if the question or its demonstration is about that.
    pub fn rules(&self) -> Option<Rules> {
        self.page().play_setup().map(|setup| setup.game.rules())
    }

    /// The page that the question is about.
    pub fn page(&self) -> Page {
        let triangle = |rules: &CardRules, ending, rows, selected| {
            Page::Triangle(TriangleSetup {
                rules: rules.clone(),
                ending,
                rows,
                selected,
                ..TriangleSetup::default()
            })
        };
        match self {
            Self::Beat { game, side, level } => Page::Play(PlaySetup {
                start: game.moves().len(),
                ..PlaySetup::new(game.clone(), Seats::against(*level, *side))
            }),
            Self::FindMove(game) | Self::WhoWins(game) | Self::Claim(game) => {
                Page::Play(PlaySetup::new(game.clone(), Seats::HUMANS))
            }
            Self::LeastN(rules) => Page::from(*rules),
            Self::Gaps { rules, ending, rows, .. } => triangle(rules, *ending, *rows, None),
            Self::Orders { rules, ending, deck } | Self::Chance { rules, ending, deck } => {
                triangle(rules, *ending, deck.n, Some(*deck))
            }
            Self::WorstSeat { rules, deck } | Self::SeatAndCount { rules, deck } => {
                Page::Cards(CardsSetup { rules: rules.clone(), deck: *deck, ..CardsSetup::default() })
            }
            Self::Look(page) => page.clone(),
        }
    }
}

pub(super) fn countable(deck: Deck) -> Result<Deck, Refusal> {
    if deck.n <= LARGEST_DECK { Ok(deck) } else { Err(Refusal::DeckTooLarge { most: LARGEST_DECK }) }
}

/// The entries of a triangle that have two entries above them, row by row.
pub(super) fn inner_entries(rows: usize) -> impl Iterator<Item = Deck> {
    (3..=rows).flat_map(|n| (2..n).map(move |m| Deck { n, m }))
}

#[derive(Serialize, Deserialize)]
struct Stored(QuestionKind, String, usize);

impl From<Question> for Stored {
    fn from(question: Question) -> Self {
        let gaps = if let Question::Gaps { gaps, .. } = question { gaps } else { 0 };
        Self(question.kind(), Link::from(question.page()).to_string(), gaps)
    }
}

impl TryFrom<Stored> for Question {
    type Error = Refusal;

    fn try_from(Stored(kind, link, gaps): Stored) -> Result<Self, Refusal> {
        let reading = Link::read(&link);
        if reading.problems.is_empty() {
            Self::about(kind, &reading.link.page, gaps)
        } else {
            Err(Refusal::Unreadable)
        }
    }
}
