//! Each student's own form of a question. Hand-ins depend on this mapping, so it never changes; a test pins it.

use serde::{Deserialize, Serialize};
use turnwise_core::cards::Deck;
use turnwise_core::random::Random;
use turnwise_core::sequence::NumberSet;
use turnwise_core::{Board, Game, Number, Rules};

use super::answer_key::AnswerKey;
use super::definition::Assignment;
use super::mark::Mark;
use super::question::{Question, inner_entries};
use super::scoring::Scoring;
use super::versions::Variation;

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
    /// The student's version of the question before it was mirrored or turned. The answer key is worked out for this.
    pub unmoved: Question,
    /// Where `unmoved` stands among [`Assignment::all_questions`].
    pub key_index: usize,
    /// Whether the next try is on another position, so that this one's answer can be told at once.
    pub changes_with_each_try: bool,
    /// The most that it can earn.
    pub worth: Mark,
    pub scoring: Scoring,
    motion: Motion,
}

impl PosedQuestion {
    /// Converts the answer key of [`Self::unmoved`] into the key of the question as the student meets it.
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
    /// Each exercise in turn, as a student with this seed first meets it.
    pub fn posed(&self, seed: StudentSeed) -> Vec<PosedQuestion> {
        (0..self.exercises.len()).map(|place| self.posed_after(seed, place, 0)).collect()
    }

    /// One exercise, as a student meets it after so many tries. A lost game shows how it could have been won, so each
    /// try at a game has another version.
    pub fn posed_after(&self, seed: StudentSeed, place: usize, earlier_tries: usize) -> PosedQuestion {
        let moves_on = earlier_tries > 0 && self.exercises[place].question.is_played();
        self.posed_with(seed, place, |random, count| {
            let first = random.below(count as u32) as usize;
            if !moves_on {
                return first;
            }
            // The order is random, since in a list of claims the two sides win by turns.
            let mut order: Vec<usize> = (0..count).map(|step| (first + step) % count).collect();
            random.shuffle(&mut order[1..]);
            order[earlier_tries % count]
        })
    }

    /// The exercises of one version of a worksheet, counted from 0. Unlike students, no two have the same numbers.
    pub fn posed_on_paper(&self, version: usize) -> Vec<PosedQuestion> {
        // An exercise's versions come smallest first, and a stride keeps neighbours on paper from being too alike.
        const STRIDE: usize = 7;
        let stride = |count: usize| if count.is_multiple_of(STRIDE) { 1 } else { STRIDE };
        let seed = StudentSeed(version as u32 + 1);
        let pose = |place| self.posed_with(seed, place, |_, count| version * stride(count) % count);
        (0..self.exercises.len()).map(pose).collect()
    }

    /// `choose` picks one of so many versions.
    fn posed_with(
        &self,
        seed: StudentSeed,
        place: usize,
        choose: impl Fn(&mut Random, usize) -> usize,
    ) -> PosedQuestion {
        let exercise = &self.exercises[place];
        let varies = self.varies && exercise.variation != Variation::Fixed;
        let seed = if varies { seed } else { StudentSeed::AS_SET };
        let mut random = Random::new(seed.0.into(), place as u64);
        let versions = exercise.variation.versions();
        let chosen = (seed != StudentSeed::AS_SET && !versions.is_empty())
            .then(|| choose(&mut random, versions.len()));
        let version =
            chosen.map(|chosen| exercise.question.in_version(&versions[chosen]).expect("it was checked"));
        let unmoved = version.unwrap_or_else(|| exercise.question.clone());
        let first_key: usize =
            self.exercises[..place].iter().map(|earlier| 1 + earlier.variation.versions().len()).sum();
        let posed = PosedQuestion {
            question: unmoved.clone(),
            changes_with_each_try: chosen.is_some() && versions.len() > 1 && unmoved.is_played(),
            unmoved,
            gaps: Vec::new(),
            key_index: first_key + chosen.map_or(0, |chosen| chosen + 1),
            worth: exercise.worth(),
            scoring: self.scoring,
            motion: Motion::default(),
        };
        moved(posed, seed, random)
    }
}

/// Mirrors or turns a position, or chooses a triangle's gaps.
fn moved(mut posed: PosedQuestion, student_seed: StudentSeed, mut random: Random) -> PosedQuestion {
    match &mut posed.question {
        Question::Beat { game, .. }
        | Question::FindMove(game)
        | Question::WhoWins(game)
        | Question::Claim(game)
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
