//! One exercise as a student does it: its status, and what counts as a try.

use super::answer::{Answer, Judgement};
use super::answer_key::AnswerKey;
use super::attempt::Attempt;
use super::mark::Mark;
use super::student_seed::PosedQuestion;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudentExercise {
    pub posed: PosedQuestion,
    /// The answer key of [`PosedQuestion::unmoved`].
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
        self.posed.mark(&self.key, attempt)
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
        let answer = self.with_earned_gaps(attempt, answer);
        let is_repeated = attempt.answer.as_ref() == Some(&answer);
        if status.is_over()
            || is_repeated
            || self.posed.judge(&self.key, &answer) == Judgement::AgainstTheRules
        {
            return;
        }
        let is_game = answer.moves().is_some();
        if is_game && status == ExerciseStatus::Playing {
            if !attempt.answer.as_ref().is_some_and(|before| self.goes_on_from(before, &answer)) {
                return;
            }
        } else if is_game && (attempt.answer.is_some() || !self.begins_a_game(&answer)) {
            return;
        } else if self.posed.question.is_marked() {
            begin_try(attempt, &answer);
        }
        attempt.answer = Some(answer);
        attempt.shown_mark = self.mark(attempt);
    }

    /// Clears a lost game, if a try is left. The next game must be given to the exercise as it is then posed.
    pub fn play_again(&self, attempt: &mut Attempt) {
        if self.posed.question.is_played() && self.status(attempt) == ExerciseStatus::Wrong {
            let lost = attempt.answer.take();
            attempt.first_mistake = attempt.first_mistake.take().or(lost.filter(|_| attempt.tries == 1));
        }
    }

    /// Whether a reason may say what the right answer was.
    pub fn may_tell_answer(&self, attempt: &Attempt) -> bool {
        self.posed.changes_with_each_try || self.status(attempt).is_over()
    }

    /// The gaps that have earned their marks, and so can no longer be changed.
    pub fn earned_gaps(&self, attempt: &Attempt) -> Vec<usize> {
        let answer = attempt.answer.as_ref().filter(|_| self.posed.scoring.is_weighted());
        answer.map(|answer| self.posed.right_gaps(&self.key, answer)).unwrap_or_default()
    }

    fn with_earned_gaps(&self, attempt: &Attempt, mut answer: Answer) -> Answer {
        if let (Answer::Tops(tops), Some(Answer::Tops(earlier))) = (&mut answer, &attempt.answer)
            && tops.len() == earlier.len()
        {
            self.earned_gaps(attempt).into_iter().for_each(|gap| tops[gap] = earlier[gap]);
        }
        answer
    }

    /// Whether `answer` is the same game with one more move by the student, or with the computer's turn.
    fn goes_on_from(&self, before: &Answer, answer: &Answer) -> bool {
        let (Some(earlier), Some(game)) = (self.posed.replay(before), self.posed.replay(answer)) else {
            return false;
        };
        let side = self.posed.students_side(answer);
        let new = earlier.moves().len()..game.moves().len();
        let is_computers = new.clone().all(|index| Some(game.mover(index)) != side);
        side == self.posed.students_side(before)
            && game.moves().starts_with(earlier.moves())
            && (new.len() == 1 || is_computers)
    }

    /// Whether the answer's last move is the student's first, or the computer has ended the game before that.
    fn begins_a_game(&self, answer: &Answer) -> bool {
        let (Some(start), Some(game)) = (self.posed.question.game(), self.posed.replay(answer)) else {
            return false;
        };
        let mut new = start.moves().len()..game.moves().len();
        let first_own = new.find(|&index| Some(game.mover(index)) == self.posed.students_side(answer));
        first_own.map_or(game.is_over(), |index| index + 1 == game.moves().len())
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
