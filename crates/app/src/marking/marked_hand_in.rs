//! One hand-in's marks. Each comes from an answer and our own key, and never from what the hand-in claims.

use serde::{Deserialize, Serialize};

use super::person::on_one_line;
use super::received::ReceivedCode;
use crate::assignment::{
    AnswerKey, Assignment, Attempt, HandIn, HandInError, Judgement, Mark, PosedQuestion, WorkId,
    version_and_letters,
};
use crate::names::NameKey;

/// How many letters at the end of a truncated code may be capitals from the text that followed it.
const MOST_STRAY_LETTERS: usize = 3;

/// How one answer was marked. The names appear in exported JSON, so they must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AnswerOutcome {
    Right,
    Wrong,
    Unfinished,
    NoAnswer,
    TooManyTries,
    AgainstTheRules,
    /// A lesson or a demonstration.
    Unmarked,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarkedAnswer {
    pub attempt: Attempt,
    pub outcome: AnswerOutcome,
    pub mark: Mark,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarkedHandIn {
    pub received: ReceivedCode,
    /// Its place in the order in which the hand-ins were added.
    pub(super) arrival: usize,
    /// The name that the student typed.
    pub name: String,
    pub work: WorkId,
    pub changed_at: Option<u64>,
    /// One for each exercise.
    pub answers: Vec<MarkedAnswer>,
    /// The name of the other student whose work this seems to be. Such a copy earns nothing.
    pub copy_of: Option<String>,
}

impl MarkedHandIn {
    /// `id` is the assignment's, and `keys` must have the answer key of each of [`Assignment::all_questions`].
    pub(super) fn mark(
        (arrival, received): (usize, &ReceivedCode),
        assignment: &Assignment,
        id: u32,
        keys: &[AnswerKey],
    ) -> Result<Self, Box<RejectedHandIn>> {
        let reject = |name: &str, fault| {
            let (name, typed_name) = (received.name(), on_one_line(name));
            Box::new(RejectedHandIn { received: received.clone(), arrival, name, typed_name, fault })
        };
        let hand_in = match HandIn::from_code(&received.code) {
            Ok(hand_in) if hand_in.assignment != id => {
                Err(reject(&hand_in.name, HandInFault::OtherAssignment))
            }
            Ok(hand_in) if hand_in.attempts.len() != assignment.exercises.len() => {
                Err(reject(&hand_in.name, HandInFault::Damaged))
            }
            Ok(hand_in) => Ok(hand_in),
            Err(HandInError::Changed { name }) => {
                Err(reject(&name.unwrap_or_default(), HandInFault::Damaged))
            }
            Err(HandInError::Newer { version }) => Err(reject("", HandInFault::Newer { version })),
        }?;
        let answers = hand_in.posed(assignment).into_iter().zip(hand_in.attempts).map(|(posed, attempt)| {
            let key = &keys[posed.key_index];
            let outcome = outcome(&posed, key, &attempt, assignment.tries);
            let is_fair = matches!(outcome, AnswerOutcome::Right | AnswerOutcome::Wrong);
            MarkedAnswer {
                mark: if is_fair { posed.mark(key, &attempt) } else { Mark::ZERO },
                attempt,
                outcome,
            }
        });
        Ok(Self {
            received: received.clone(),
            arrival,
            name: on_one_line(&hand_in.name),
            work: hand_in.work,
            changed_at: hand_in.changed_at,
            answers: answers.collect(),
            copy_of: None,
        })
    }

    pub fn total(&self) -> Mark {
        self.answers.iter().map(|answer| answer.mark).sum()
    }

    /// Hand-ins of the same piece of work have the same value here, so it can index them.
    pub(super) fn work_key(&self) -> (WorkId, Option<NameKey>) {
        (self.work, self.work.serial.is_none().then(|| NameKey::of(&self.name)))
    }

    /// Whether both are the same piece of work, perhaps at different times. In format 1 that can only be inferred.
    pub(super) fn is_same_work(&self, other: &Self) -> bool {
        self.work_key() == other.work_key()
            && (self.work.serial.is_some() || self.may_follow(other) || other.may_follow(self))
    }

    /// A student's tries only grow, and a right answer never changes.
    fn may_follow(&self, earlier: &Self) -> bool {
        let goes_on = |(now, before): (&MarkedAnswer, &MarkedAnswer)| {
            (now.attempt.tries, &now.attempt.answer) == (before.attempt.tries, &before.attempt.answer)
                || (before.outcome != AnswerOutcome::Right
                    && now.attempt.how_far() > before.attempt.how_far())
        };
        self.answers.iter().zip(&earlier.answers).all(goes_on)
    }

    /// Later hand-ins have larger values. Those of format 1 have no time, so there the one with more tries is later.
    pub(super) fn lateness(&self) -> (Option<u64>, usize, usize) {
        let how_far = self.answers.iter().map(|answer| answer.attempt.how_far());
        let (tries, length) =
            how_far.fold((0, 0), |sum: (usize, usize), each| (sum.0.saturating_add(each.0), sum.1 + each.1));
        (self.changed_at, tries, length)
    }
}

fn outcome(
    posed: &PosedQuestion,
    key: &AnswerKey,
    attempt: &Attempt,
    most_tries: Option<usize>,
) -> AnswerOutcome {
    match attempt.answer.as_ref().map(|answer| posed.judge(key, answer)) {
        _ if !posed.question.is_marked() => AnswerOutcome::Unmarked,
        _ if most_tries.is_some_and(|most| attempt.tries > most) => AnswerOutcome::TooManyTries,
        None if attempt.is_begun() => AnswerOutcome::Unfinished,
        None => AnswerOutcome::NoAnswer,
        Some(Judgement::Unfinished) => AnswerOutcome::Unfinished,
        // A real answer always costs a try, so one with no tries is against the rules.
        Some(Judgement::Right) if attempt.tries > 0 => AnswerOutcome::Right,
        Some(Judgement::Wrong) if attempt.tries > 0 => AnswerOutcome::Wrong,
        Some(_) => AnswerOutcome::AgainstTheRules,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HandInFault {
    Damaged,
    OtherAssignment,
    Newer { version: u32 },
}

/// A hand-in that is not marked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RejectedHandIn {
    pub received: ReceivedCode,
    pub(super) arrival: usize,
    /// The best name that is known for the student. It may be empty.
    pub name: String,
    /// As much of the typed name as can be read.
    pub typed_name: String,
    pub fault: HandInFault,
}

impl RejectedHandIn {
    /// Whether it is a damaged hand-in by the same student. Their codes all begin with their name, the assignment
    /// and their seed.
    pub(super) fn is_damaged_twin_of(&self, whole: &MarkedHandIn) -> bool {
        let begins_alike = || {
            let hand_in = HandIn::from_code(&whole.received.code);
            hand_in.is_ok_and(|hand_in| letters(&self.received).starts_with(&hand_in.first_letters()))
        };
        self.could_be_from(whole) && (self.is_start_of(whole) || begins_alike())
    }

    /// Whether `whole` was sent afterwards in its place. If it came first, this one may be the start of newer work.
    pub(super) fn is_made_good_by(&self, whole: &MarkedHandIn) -> bool {
        self.arrival < whole.arrival && self.is_start_of(whole)
    }

    fn is_start_of(&self, whole: &MarkedHandIn) -> bool {
        let starts_alike = || {
            let cut = letters(&self.received);
            letters(&whole.received)
                .starts_with(cut.get(..cut.len().saturating_sub(MOST_STRAY_LETTERS)).unwrap_or(&cut))
        };
        self.could_be_from(whole) && starts_alike()
    }

    fn could_be_from(&self, whole: &MarkedHandIn) -> bool {
        self.fault == HandInFault::Damaged && !self.typed_name.is_empty() && self.typed_name == whole.name
    }
}

fn letters(received: &ReceivedCode) -> String {
    version_and_letters(&received.code).unwrap_or_default().1
}
