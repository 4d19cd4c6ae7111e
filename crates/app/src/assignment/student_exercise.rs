//! One exercise in a student's hands: where it stands, and what counts as a try.

use turnwise_core::{Game, Number, Player};

use super::answer::{Answer, Judgement};
use super::answer_key::AnswerKey;
use super::hand_in::Attempt;
use super::question::Question;
use super::student_version::PosedQuestion;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudentExercise {
    pub posed: PosedQuestion,
    /// Of the question as it was set.
    pub key: AnswerKey,
    /// `None` is as many as the student likes.
    pub most_tries: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseStatus {
    Untried,
    /// A game is going on.
    Playing,
    /// There is another try.
    Wrong,
    /// The tries are over.
    Missed,
    Right,
    /// A lesson or a demonstration was followed to its end.
    Seen,
}

impl ExerciseStatus {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Missed | Self::Right | Self::Seen)
    }

    /// `None` where there is no verdict to tell.
    pub fn is_right(self) -> Option<bool> {
        match self {
            Self::Right => Some(true),
            Self::Wrong | Self::Missed => Some(false),
            Self::Untried | Self::Playing | Self::Seen => None,
        }
    }
}

impl StudentExercise {
    pub fn standing(&self, attempt: &Attempt) -> ExerciseStatus {
        let Some(answer) = &attempt.answer else { return ExerciseStatus::Untried };
        match self.posed.judge(&self.key, answer) {
            Judgement::Right => ExerciseStatus::Right,
            Judgement::Unfinished => ExerciseStatus::Playing,
            Judgement::Unmarked => ExerciseStatus::Seen,
            Judgement::Wrong | Judgement::AgainstTheRules if self.tries_left(attempt) == Some(0) => {
                ExerciseStatus::Missed
            }
            Judgement::Wrong | Judgement::AgainstTheRules => ExerciseStatus::Wrong,
        }
    }

    pub fn tries_left(&self, attempt: &Attempt) -> Option<usize> {
        self.most_tries.map(|most| most.saturating_sub(attempt.tries))
    }

    /// Takes an answer, or leaves the attempt as it was. A game is given again after each move, from the student's
    /// first, and only that one costs a try.
    pub fn give(&self, attempt: &mut Attempt, answer: Answer) {
        let standing = self.standing(attempt);
        let is_repeated = attempt.answer.as_ref() == Some(&answer);
        if standing.is_over()
            || is_repeated
            || self.posed.judge(&self.key, &answer) == Judgement::AgainstTheRules
        {
            return;
        }
        match (&self.posed.question, &attempt.answer, &answer) {
            (_, Some(Answer::Moves(before)), Answer::Moves(moves)) if standing == ExerciseStatus::Playing => {
                if moves.split_last().is_none_or(|(_, earlier)| earlier != before) {
                    return;
                }
            }
            (Question::Beat { game, side, .. }, _, Answer::Moves(moves)) if !opens(game, *side, moves) => {
                return;
            }
            (Question::Look(_), ..) => {}
            _ => attempt.tries += 1,
        }
        attempt.answer = Some(answer);
    }
}

/// Whether the moves end with the student's first.
fn opens(game: &Game, side: Player, moves: &[Number]) -> bool {
    let first = (game.moves().len()..).position(|index| game.mover(index) == side);
    first.map(|place| place + 1) == Some(moves.len())
}
