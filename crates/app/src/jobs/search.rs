//! Questions about a position of the sequence game.

use serde::{Deserialize, Serialize};
use turnwise_core::coach::{Explanation, MoveValues, Review};
use turnwise_core::sequence::GameResult;
use turnwise_core::solver::{BOOK_K, Level, Turn, is_small_board};
use turnwise_core::{Game, Number};

use super::{EncodedJob, JobGroup, WorkerProgram, group};
use crate::in_words::exercise::Feedback;
use crate::in_words::puzzle::PuzzleWords;

group! {
    /// Every job but [`ChooseTurn`] gives up after a few seconds' work, and then answers `None` or says what is
    /// unknown.
    SearchJob {
        ChooseTurn => Turn,
        FindWinner => Option<GameResult>,
        FindValues => MoveValues,
        ExplainMove => Option<Explanation>,
        ReviewGame => Option<Review>,
        NewPuzzle => Option<Game>,
        DescribePuzzle => PuzzleWords,
        JudgeMove => Option<Feedback>,
    }
}

impl SearchJob {
    fn encode_for_worker(self) -> EncodedJob {
        let encoded = EncodedJob::new(JobGroup::Search, &self);
        EncodedJob { program: self.program(), needs_book: self.needs_book(), ..encoded }
    }

    /// Chooses the worker by the rules alone, and never by which is loaded, so that a seed always gives the same
    /// replies.
    fn program(&self) -> WorkerProgram {
        let suits_the_light_search = match self {
            Self::NewPuzzle(_) => true,
            Self::ChooseTurn(ChooseTurn { game, .. })
            | Self::FindWinner(FindWinner { game })
            | Self::FindValues(FindValues { game, .. })
            | Self::ExplainMove(ExplainMove { game, .. })
            | Self::ReviewGame(ReviewGame { game, .. })
            | Self::DescribePuzzle(DescribePuzzle { game })
            | Self::JudgeMove(JudgeMove { game, .. }) => {
                game.variant().is_standard() && is_small_board(game.rules())
            }
        };
        if suits_the_light_search { WorkerProgram::LightSearch } else { WorkerProgram::FastSearch }
    }

    fn needs_book(&self) -> bool {
        match self {
            Self::ChooseTurn(ChooseTurn { game, level: Level::Perfect, .. })
            | Self::FindWinner(FindWinner { game })
            | Self::FindValues(FindValues { game, .. })
            | Self::ExplainMove(ExplainMove { game, .. })
            | Self::ReviewGame(ReviewGame { game, .. }) => {
                game.rules().k() == BOOK_K && game.variant().is_standard()
            }
            _ => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChooseTurn {
    pub game: Game,
    pub level: Level,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindWinner {
    pub game: Game,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindValues {
    pub game: Game,
    /// The values from an earlier search. If they are given, the search continues from them for as long as it takes.
    pub found_before: Option<MoveValues>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExplainMove {
    pub game: Game,
    pub number: Number,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewGame {
    pub game: Game,
    /// How many moves make up the starting position. They are not reviewed.
    pub start: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewPuzzle {
    pub grade: usize,
    pub seed: u64,
}

impl NewPuzzle {
    /// The puzzle of a date, given in days since 1 January 1970. The sides take turns, and weekends are harder.
    pub fn of_day(day: u64) -> Self {
        // Day 0 was a Thursday.
        let is_weekend = matches!(day % 7, 2 | 3);
        Self { grade: if is_weekend { 2 } else { 1 }, seed: day }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DescribePuzzle {
    pub game: Game,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JudgeMove {
    pub game: Game,
    pub number: Number,
}
