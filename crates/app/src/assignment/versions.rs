//! Each student's own numbers. An assignment lists its versions of an exercise, and never makes them again, so a
//! later release cannot change what a student was asked.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use turnwise_core::cards::{Deck, Ending};
use turnwise_core::exercises::{
    Asked, DeckRanges, Goal, similar_decks, similar_positions, usual_ranges, usual_sizes,
};
use turnwise_core::solver::{Book, Method, Solver};
use turnwise_core::{Game, Number};

use super::answer_key::SearchBudget;
use super::question::{LARGEST_DECK, Question, countable};
use super::refusal::Refusal;

pub const MOST_VERSIONS: usize = 30;
/// With fewer, one answer would be right for too much of a class. A game has fewer ways to be copied than an answer.
const FEWEST_WITH_AN_ANSWER: usize = 16;
const FEWEST_TO_PLAY: usize = 6;

/// How an exercise differs from one student to the next. The JSON of this appears in links.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Variation {
    /// Everyone gets it exactly as it was set.
    Fixed,
    /// A position is mirrored or turned, and a triangle has other gaps.
    #[default]
    Moved,
    /// Each student gets one of these, moved likewise.
    Versions(Vec<Version>),
}

impl Variation {
    pub fn versions(&self) -> &[Version] {
        if let Self::Versions(versions) = self { versions } else { &[] }
    }
}

/// The numbers that replace those of the question as it was set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Version {
    /// The size of the board, and the moves.
    Position(usize, Vec<Number>),
    /// The cards, the red cards, and the player to ask about. The player is 0 if the question is not about one.
    Deck(usize, usize, usize),
}

/// The ranges from which versions are drawn. A position uses only those of n.
pub type Ranges = DeckRanges;

/// Versions, with the ranges that they were drawn from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MadeVersions {
    pub ranges: Ranges,
    /// An error if there are too few.
    pub versions: Result<Vec<Version>, Refusal>,
}

impl Question {
    /// Whether students can have their own numbers. An empty board is a question about that very board.
    pub fn can_have_versions(&self) -> bool {
        self.asked().is_some()
            || (self.goal().is_some() && self.game().is_some_and(|game| !game.moves().is_empty()))
    }

    fn goal(&self) -> Option<Goal> {
        match *self {
            Self::FindMove(_) => Some(Goal::FindMove),
            Self::Beat { side, level, .. } => Some(Goal::Win(side, level)),
            Self::Claim(_) => Some(Goal::ChooseAndWin),
            _ => None,
        }
    }

    fn asked(&self) -> Option<Asked> {
        match *self {
            Self::Orders { ending, .. } => Some(Asked::Count(ending)),
            Self::Chance { ending, .. } => Some(Asked::Chance(ending)),
            Self::SeatAndCount { .. } => Some(Asked::WorstSeat),
            _ => None,
        }
    }

    /// The question with a version's numbers. It fails if they do not make a question of this kind.
    pub fn in_version(&self, version: &Version) -> Result<Self, Refusal> {
        let mut question = self.clone();
        match (&mut question, version) {
            (
                Self::Beat { game, .. } | Self::FindMove(game) | Self::Claim(game),
                Version::Position(n, moves),
            ) => {
                let rules = game.rules().with_size(*n, game.rules().k()).map_err(|_| Refusal::Unreadable)?;
                *game = Game::try_from((rules, moves.clone()))
                    .ok()
                    .filter(|game| !game.is_over())
                    .ok_or(Refusal::Unreadable)?;
            }
            (_, &Version::Deck(n, m, _)) if !(1..=n).contains(&m) => return Err(Refusal::Unreadable),
            (
                Self::Orders { rules, ending, deck } | Self::Chance { rules, ending, deck },
                &Version::Deck(n, m, player),
            ) => {
                if player > rules.players() {
                    return Err(Refusal::Unreadable);
                }
                *deck = countable(Deck { n, m })?;
                *ending = if player == 0 { Ending::Draw } else { Ending::Loses(player) };
            }
            (Self::SeatAndCount { deck, .. }, &Version::Deck(n, m, _)) => *deck = countable(Deck { n, m })?,
            _ => return Err(Refusal::Unreadable),
        }
        Ok(question)
    }
}

/// The ranges that some versions cover.
pub fn ranges_of(versions: &[Version]) -> Ranges {
    let sizes = || {
        versions.iter().map(|version| match *version {
            Version::Position(n, _) => Deck { n, m: 0 },
            Version::Deck(n, m, _) => Deck { n, m },
        })
    };
    let range =
        |of: fn(Deck) -> usize| [sizes().map(of).min(), sizes().map(of).max()].map(Option::unwrap_or_default);
    Ranges { n: range(|deck| deck.n), m: range(|deck| deck.m) }
}

/// Makes versions of a question, from the teacher's ranges or else our own. `None` if it cannot have any.
pub async fn make_versions(
    question: &Question,
    ranges: Option<Ranges>,
    book: Rc<Book>,
) -> Option<MadeVersions> {
    let (ranges, versions, fewest): (_, Vec<Version>, _) = match question {
        Question::Orders { rules, deck, .. }
        | Question::Chance { rules, deck, .. }
        | Question::SeatAndCount { rules, deck } => {
            let asked = question.asked()?;
            let ranges = match ranges {
                Some(ranges) => Ranges { n: ranges.n.map(|n| n.min(LARGEST_DECK)), ..ranges },
                None => usual_ranges(rules, asked, *deck, LARGEST_DECK).await,
            };
            let version = |(Deck { n, m }, ending)| match (ending, asked) {
                (Ending::Draw, _) | (_, Asked::WorstSeat) => Version::Deck(n, m, 0),
                (Ending::Loses(player), _) => Version::Deck(n, m, player),
            };
            (
                ranges,
                similar_decks(rules, asked, ranges).await.into_iter().map(version).collect(),
                FEWEST_WITH_AN_ANSWER,
            )
        }
        _ => {
            let (game, goal) = question.game().zip(question.goal())?;
            let ranges = ranges.unwrap_or(Ranges { n: usual_sizes(game.rules(), goal), m: [0, 0] });
            let solver = Rc::new(Solver::using(Method::FULL).with_book(book));
            let games =
                similar_positions(game, goal, ranges.n, &solver, &mut SearchBudget::ToSet.allowance()).await;
            let version = |game: Game| Version::Position(game.rules().n(), game.moves().to_vec());
            let fewest = if goal == Goal::FindMove { FEWEST_WITH_AN_ANSWER } else { FEWEST_TO_PLAY };
            (ranges, games.into_iter().map(version).collect(), fewest)
        }
    };
    let found = versions.len();
    let versions = if found < fewest { Err(Refusal::TooFewVersions { found, fewest }) } else { Ok(versions) };
    Some(MadeVersions { ranges, versions })
}
