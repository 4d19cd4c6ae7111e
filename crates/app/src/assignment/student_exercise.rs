//! One exercise as a student does it: its status, and what counts as a try.

use turnwise_core::{Game, Number, Player};

use super::answer::{Answer, Judgement};
use super::answer_key::AnswerKey;
use super::attempt::Attempt;
use super::mark::Mark;
use super::question::Question;
use super::student_seed::PosedQuestion;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudentExercise {
    pub posed: PosedQuestion,
    /// The answer key of the question as the teacher set it, and not of the student's version.
    pub key: AnswerKey,
    /// How many tries are allowed. `None` means as many as the student likes.
    pub most_tries: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseStatus {
    Untried,
    /// A game is going on.
    Playing,
    /// The last answer was wrong, and the student may try again.
    Wrong,
    /// The last answer was wrong, and no tries are left.
    Missed,
    Right,
    /// A lesson or a demonstration was followed to its end.
    Seen,
}

impl ExerciseStatus {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Missed | Self::Right | Self::Seen)
    }

    /// Whether the answer was right, or `None` if nothing has been judged.
    pub fn is_right(self) -> Option<bool> {
        match self {
            Self::Right => Some(true),
            Self::Wrong | Self::Missed => Some(false),
            Self::Untried | Self::Playing | Self::Seen => None,
        }
    }
}

/// How a student stands in one exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub status: ExerciseStatus,
    pub mark: Mark,
}

impl Standing {
    pub const UNTRIED: Self = Self { status: ExerciseStatus::Untried, mark: Mark::ZERO };
}

impl StudentExercise {
    pub fn standing(&self, attempt: &Attempt) -> Standing {
        Standing { status: self.status(attempt), mark: self.mark(attempt) }
    }

    pub fn status(&self, attempt: &Attempt) -> ExerciseStatus {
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

    pub fn mark(&self, attempt: &Attempt) -> Mark {
        Mark::whole((self.status(attempt) == ExerciseStatus::Right).into())
    }

    pub fn tries_left(&self, attempt: &Attempt) -> Option<usize> {
        self.most_tries.map(|most| most.saturating_sub(attempt.tries))
    }

    /// Records an answer in `attempt`. A new answer costs one try. An answer is ignored if it is repeated or illegal,
    /// or if the exercise is over.
    ///
    /// A game is given again after every move, and only the student's first move costs a try.
    pub fn give(&self, attempt: &mut Attempt, answer: Answer) {
        let status = self.status(attempt);
        let is_repeated = attempt.answer.as_ref() == Some(&answer);
        if status.is_over()
            || is_repeated
            || self.posed.judge(&self.key, &answer) == Judgement::AgainstTheRules
        {
            return;
        }
        match (&self.posed.question, &attempt.answer, &answer) {
            (_, Some(Answer::Moves(before)), Answer::Moves(moves)) if status == ExerciseStatus::Playing => {
                if moves.split_last().is_none_or(|(_, earlier)| earlier != before) {
                    return;
                }
            }
            (Question::Beat { game, side, .. }, _, Answer::Moves(moves))
                if !ends_with_students_first_move(game, *side, moves) =>
            {
                return;
            }
            (Question::Look(_), ..) => {}
            _ => begin_try(attempt, &answer),
        }
        attempt.answer = Some(answer);
        attempt.shown_mark = self.mark(attempt);
    }
}

/// Counts a try whose answer is about to replace the last one.
fn begin_try(attempt: &mut Attempt, answer: &Answer) {
    attempt.tries += 1;
    if attempt.first_mistake.is_none() {
        attempt.first_mistake = attempt.answer.clone();
    }
    if let Answer::Tops(tops) = answer {
        let earlier_tops = if let Some(Answer::Tops(earlier)) = &attempt.answer { &earlier[..] } else { &[] };
        let last_change = |(gap, top)| {
            let unchanged_since = attempt.gap_tries.get(gap).filter(|_| earlier_tops.get(gap) == Some(top));
            unchanged_since.copied().unwrap_or(attempt.tries)
        };
        attempt.gap_tries = tops.iter().enumerate().map(last_change).collect();
    }
}

/// Whether the last of `moves` is the student's first move.
fn ends_with_students_first_move(game: &Game, side: Player, moves: &[Number]) -> bool {
    let first = (game.moves().len()..).position(|index| game.mover(index) == side);
    first.map(|place| place + 1) == Some(moves.len())
}
