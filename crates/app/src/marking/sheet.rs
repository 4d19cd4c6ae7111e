//! A class's marks. Each comes from an answer and our own key, and never from what a hand-in claims.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::inbox::{Inbox, ReceivedCode};
use crate::assignment::{
    AnswerKey, Assignment, Attempt, HandIn, HandInError, Judgement, PosedQuestion, Refusal, StudentSeed,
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

impl AnswerOutcome {
    pub fn mark(self) -> Option<usize> {
        (self != Self::Unmarked).then_some(usize::from(self == Self::Right))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarkedAnswer {
    pub attempt: Attempt,
    pub outcome: AnswerOutcome,
}

/// When a student has handed in more than once, this says whether a hand-in is their latest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Repeat {
    Earlier,
    Latest,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarkedHandIn {
    pub received: ReceivedCode,
    pub name: String,
    /// Whether another hand-in has the same name. Both are marked, and the teacher chooses between them.
    pub shares_name: bool,
    pub repeat: Option<Repeat>,
    /// Whether the same student also sent a damaged hand-in, which may have had more work in it.
    pub has_damaged_copy: bool,
    pub student_seed: StudentSeed,
    /// One for each exercise.
    pub answers: Vec<MarkedAnswer>,
}

impl MarkedHandIn {
    pub fn total(&self) -> usize {
        self.answers.iter().filter_map(|answer| answer.outcome.mark()).sum()
    }

    /// Whether this could be a later hand-in by the student who made `earlier`. A hand-in has no date, but a student
    /// keeps one version, their tries only grow, and a right answer never changes.
    fn may_follow(&self, earlier: &Self) -> bool {
        let goes_on = |(now, before): (&MarkedAnswer, &MarkedAnswer)| {
            now == before
                || (before.outcome != AnswerOutcome::Right
                    && now.attempt.how_far() > before.attempt.how_far())
        };
        self.student_seed == earlier.student_seed && self.answers.iter().zip(&earlier.answers).all(goes_on)
    }
}

fn repeat_among(namesakes: &[MarkedHandIn], place: usize) -> Option<Repeat> {
    // Of two with the very same work, the one that was added last stands.
    let follows = |later: usize, earlier: usize| {
        namesakes[later].may_follow(&namesakes[earlier])
            && (later > earlier || namesakes[later].answers != namesakes[earlier].answers)
    };
    if (0..namesakes.len()).any(|other| follows(other, place)) {
        Some(Repeat::Earlier)
    } else {
        (0..namesakes.len()).any(|other| follows(place, other)).then_some(Repeat::Latest)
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
    /// The student's name, which is empty if it cannot be read.
    pub name: String,
    pub fault: HandInFault,
}

impl RejectedHandIn {
    /// Whether it is a damaged hand-in by the same student. Their codes all begin with their name, the assignment
    /// and their seed.
    fn is_from(&self, student: &MarkedHandIn) -> bool {
        let begins_alike = || {
            HandIn::from_code(&student.received.code)
                .is_ok_and(|whole| letters(&self.received.code).starts_with(whole.first_letters().as_bytes()))
        };
        self.fault == HandInFault::Damaged
            && self.name == student.name
            && (self.is_start_of(student) || begins_alike())
    }

    fn is_start_of(&self, whole: &MarkedHandIn) -> bool {
        let starts_alike = || {
            let cut = letters(&self.received.code);
            let sure = cut.len().saturating_sub(MOST_STRAY_LETTERS);
            letters(&whole.received.code).starts_with(&cut[..sure])
        };
        self.fault == HandInFault::Damaged
            && !self.name.is_empty()
            && self.name == whole.name
            && starts_alike()
    }
}

fn letters(code: &str) -> Vec<u8> {
    version_and_letters(code).unwrap_or_default().1.into_bytes()
}

/// An exercise whose answer key could not be worked out, so that nothing can be marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NoKey {
    /// The index of the exercise, from 0.
    pub exercise: usize,
    pub refusal: Refusal,
}

/// How the class did at one exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty {
    /// The index of the exercise, from 0.
    pub exercise: usize,
    pub right: usize,
    pub right_at_once: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarkSheet {
    pub assignment: Assignment,
    /// The answer keys of the questions as the teacher set them.
    pub keys: Vec<AnswerKey>,
    /// The marked hand-ins, sorted by name.
    pub students: Vec<MarkedHandIn>,
    pub rejected: Vec<RejectedHandIn>,
    /// Damaged hand-ins from students who also sent a whole one. They have no row of their own.
    pub superseded: Vec<ReceivedCode>,
}

impl MarkSheet {
    /// Marks every hand-in in the inbox. `keys` must have one answer key for each exercise.
    pub fn mark(
        assignment: &Assignment,
        keys: Vec<Result<AnswerKey, Refusal>>,
        inbox: &Inbox,
    ) -> Result<Self, NoKey> {
        let keys = keys.into_iter().enumerate();
        let keys = keys.map(|(exercise, key)| key.map_err(|refusal| NoKey { exercise, refusal }));
        let keys: Vec<AnswerKey> = keys.collect::<Result<_, _>>()?;
        let id = assignment.id();
        let mut by_name: BTreeMap<NameKey, Vec<MarkedHandIn>> = BTreeMap::new();
        let mut rejected: Vec<RejectedHandIn> = Vec::new();
        let mut superseded = Vec::new();
        for received in inbox.hand_ins() {
            match open(received, id, keys.len()) {
                Ok(hand_in) => {
                    let student = mark_one(received, hand_in, assignment, &keys);
                    let cut_short = rejected.extract_if(.., |rejected| rejected.is_start_of(&student));
                    superseded.extend(cut_short.map(|rejected| rejected.received));
                    by_name.entry(NameKey::of(&student.name)).or_default().push(student);
                }
                Err(rejection) => rejected.push(rejection),
            }
        }
        for student in by_name.values_mut().flatten() {
            let copies: Vec<_> = rejected.extract_if(.., |rejected| rejected.is_from(student)).collect();
            student.has_damaged_copy = !copies.is_empty();
            superseded.extend(copies.into_iter().map(|copy| copy.received));
        }
        let students = by_name.into_values().flat_map(|namesakes| {
            let shares_name = namesakes.len() > 1;
            let repeats: Vec<_> = (0..namesakes.len()).map(|place| repeat_among(&namesakes, place)).collect();
            namesakes.into_iter().zip(repeats).map(move |(student, repeat)| MarkedHandIn {
                shares_name,
                repeat,
                ..student
            })
        });
        Ok(Self { assignment: assignment.clone(), keys, students: students.collect(), rejected, superseded })
    }

    /// The places of the exercises that have a mark.
    pub fn marked_exercises(&self) -> impl Iterator<Item = usize> {
        let questions = self.assignment.questions().enumerate();
        questions.filter(|(_, question)| question.is_marked()).map(|(place, _)| place)
    }

    /// The hand-ins that the statistics count, which are all but those that a later hand-in supersedes.
    pub fn counted(&self) -> impl Iterator<Item = &MarkedHandIn> + Clone {
        self.students.iter().filter(|student| student.repeat != Some(Repeat::Earlier))
    }

    /// Lists the marked exercises, hardest first: by how few got them right, and then by how few did so at the first
    /// try.
    pub fn hardest(&self) -> Vec<Difficulty> {
        let difficulty = |exercise: usize| {
            let answers = self.counted().map(|student| &student.answers[exercise]);
            let right = answers.filter(|answer| answer.outcome == AnswerOutcome::Right);
            let right_at_once = right.clone().filter(|answer| answer.attempt.tries == 1).count();
            Difficulty { exercise, right: right.count(), right_at_once }
        };
        let mut all: Vec<Difficulty> = self.marked_exercises().map(difficulty).collect();
        all.sort_by_key(|difficulty| (difficulty.right, difficulty.right_at_once));
        all
    }
}

fn open(received: &ReceivedCode, id: u32, exercises: usize) -> Result<HandIn, RejectedHandIn> {
    let (name, fault) = match HandIn::from_code(&received.code) {
        Ok(hand_in) if hand_in.assignment != id => (hand_in.name, HandInFault::OtherAssignment),
        Ok(hand_in) if hand_in.attempts.len() != exercises => (hand_in.name, HandInFault::Damaged),
        Ok(hand_in) => return Ok(hand_in),
        Err(HandInError::Changed { name }) => (name.unwrap_or_default(), HandInFault::Damaged),
        Err(HandInError::Newer { version }) => (String::new(), HandInFault::Newer { version }),
    };
    Err(RejectedHandIn { received: received.clone(), name: on_one_line(&name), fault })
}

fn mark_one(
    received: &ReceivedCode,
    hand_in: HandIn,
    assignment: &Assignment,
    keys: &[AnswerKey],
) -> MarkedHandIn {
    let questions = assignment.posed(hand_in.work.seed).into_iter().zip(keys);
    let answers = questions.zip(hand_in.attempts).map(|((posed, key), attempt)| MarkedAnswer {
        outcome: outcome(&posed, key, &attempt, assignment.tries),
        attempt,
    });
    MarkedHandIn {
        received: received.clone(),
        name: on_one_line(&hand_in.name),
        shares_name: false,
        repeat: None,
        has_damaged_copy: false,
        student_seed: hand_in.work.seed,
        answers: answers.collect(),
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
        None => AnswerOutcome::NoAnswer,
        Some(Judgement::Unfinished) => AnswerOutcome::Unfinished,
        // A real answer always costs a try, so one with no tries is against the rules.
        Some(Judgement::Right) if attempt.tries > 0 => AnswerOutcome::Right,
        Some(Judgement::Wrong) if attempt.tries > 0 => AnswerOutcome::Wrong,
        Some(_) => AnswerOutcome::AgainstTheRules,
    }
}

/// Puts a text on one line, with single spaces and without the control characters that a terminal would obey.
pub(super) fn on_one_line(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
