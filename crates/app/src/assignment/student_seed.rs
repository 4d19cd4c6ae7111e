//! Each student's own form of a question. Hand-ins depend on this mapping, so it never changes; a test pins it.

use serde::{Deserialize, Serialize};
use turnwise_core::cards::Deck;
use turnwise_core::random::Random;
use turnwise_core::sequence::NumberSet;
use turnwise_core::{Board, Game, Number, Rules};

use super::answer_key::AnswerKey;
use super::definition::Assignment;
use super::question::{Question, inner_entries};

/// The random seed that chooses a student's form of each question. It is drawn when they first open an assignment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct StudentSeed(pub u32);

impl StudentSeed {
    /// Positions stay as the teacher placed them.
    pub const AS_SET: Self = Self(0);
}

/// A mirror image, and then a rotation. Both keep equally spaced numbers equally spaced.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Motion {
    is_mirrored: bool,
    turn: usize,
}

impl Motion {
    fn draw(rules: Rules, random: &mut Random) -> Self {
        let is_mirrored = random.below(2) == 1;
        let turns = if rules.board() == Board::Wrap { rules.n() } else { 1 };
        Self { is_mirrored, turn: random.below(turns as u32) as usize }
    }

    fn number(self, number: Number, rules: Rules) -> Number {
        let index = if self.is_mirrored { rules.n() - number.get() } else { number.get() - 1 };
        Number::new((index + self.turn) % rules.n() + 1).expect("it stays on the board")
    }

    fn game(self, game: &Game) -> Game {
        let mut moved = Game::new(game.rules());
        for &number in game.moves() {
            moved.play(self.number(number, game.rules())).expect("a legal game's image is legal");
        }
        moved
    }
}

/// A question as one student meets it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PosedQuestion {
    pub question: Question,
    /// The entries that are left blank, row by row, if the question is a triangle with gaps.
    pub gaps: Vec<Deck>,
    motion: Motion,
}

impl PosedQuestion {
    /// Converts the answer key of the question as the teacher set it into the key of this student's version.
    pub fn own_key(&self, as_set: &AnswerKey) -> AnswerKey {
        match (as_set, self.question.game()) {
            (AnswerKey::WinningMoves(moves), Some(game)) => {
                let moved: NumberSet =
                    moves.iter().map(|&number| self.motion.number(number, game.rules())).collect();
                AnswerKey::WinningMoves(moved.iter().collect())
            }
            _ => as_set.clone(),
        }
    }
}

impl Assignment {
    /// Each exercise in turn, as a student with this seed meets it.
    pub fn posed(&self, student_seed: StudentSeed) -> Vec<PosedQuestion> {
        let student_seed = if self.varies { student_seed } else { StudentSeed::AS_SET };
        (0..).zip(self.questions()).map(|(place, question)| pose(question, student_seed, place)).collect()
    }
}

fn pose(as_set: &Question, student_seed: StudentSeed, place: u64) -> PosedQuestion {
    let mut random = Random::new(student_seed.0.into(), place);
    let mut posed = PosedQuestion { question: as_set.clone(), gaps: Vec::new(), motion: Motion::default() };
    match &mut posed.question {
        Question::Beat { game, .. } | Question::FindMove(game) | Question::WhoWins(game)
            if student_seed != StudentSeed::AS_SET =>
        {
            posed.motion = Motion::draw(game.rules(), &mut random);
            *game = posed.motion.game(game);
        }
        Question::Gaps { rows, gaps, .. } => {
            let mut candidates: Vec<Deck> = inner_entries(*rows).collect();
            random.shuffle(&mut candidates);
            posed.gaps = inner_entries(*rows).filter(|deck| candidates[..*gaps].contains(deck)).collect();
        }
        _ => {}
    }
    posed
}
