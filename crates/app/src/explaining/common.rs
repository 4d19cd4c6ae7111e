//! The commonest mistakes of a class in one exercise.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use turnwise_core::task::pause;

use super::asked::Asked;
use super::games::Tutor;
use super::reason::Reason;
use crate::assignment::{Answer, AnswerKey, Assignment, Judgement, StudentSeed};
use crate::marking::{AnswerOutcome, MarkSheet, MarkedHandIn};

/// In a larger class, so many wrong answers show which mistakes are common.
const MOST_READ: usize = 200;
const MOST_SHOWN: usize = 3;

/// Each student's first wrong answer to one exercise, or an even sample of those.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrongAnswers {
    pub assignment: Assignment,
    keys: Vec<AnswerKey>,
    exercise: usize,
    /// Each answer comes with the number of tries before it.
    sample: Vec<(StudentSeed, usize, Answer)>,
    /// How many students gave a wrong answer.
    pub students: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CommonMistakes {
    /// How many students' answers were looked at.
    pub read: usize,
    /// The commonest comes first.
    pub mistakes: Vec<CommonMistake>,
}

/// A kind of mistake, with one student's instance of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CommonMistake {
    pub students: usize,
    pub asked: Asked,
    pub answer: Answer,
    /// What that student is told while they have a try left.
    pub reason: Reason,
}

impl WrongAnswers {
    pub fn of(sheet: &MarkSheet, exercise: usize) -> Self {
        let all: Vec<_> = sheet.counted().filter_map(|work| first_wrong_answer(work, exercise)).collect();
        let size = all.len().min(MOST_READ);
        let sample = (0..size).map(|place| all[place * all.len() / size]);
        Self {
            assignment: sheet.assignment.clone(),
            keys: sheet.keys.clone(),
            exercise,
            sample: sample.map(|(seed, tries, answer)| (seed, tries, answer.clone())).collect(),
            students: all.len(),
        }
    }
}

fn first_wrong_answer(work: &MarkedHandIn, exercise: usize) -> Option<(StudentSeed, usize, &Answer)> {
    let marked = &work.answers[exercise];
    let last = marked.attempt.answer.as_ref().filter(|_| marked.outcome == AnswerOutcome::Wrong);
    match &marked.attempt.first_mistake {
        Some(first) => Some((work.work.seed, 0, first)),
        None => Some((work.work.seed, marked.attempt.earlier_tries(), last?)),
    }
}

impl Tutor {
    /// Groups the answers by their kind of mistake. It stops early if its search is spent.
    pub async fn common_mistakes(&mut self, wrong: &WrongAnswers) -> CommonMistakes {
        let (mut read, mut mistakes) = (0, Vec::<CommonMistake>::new());
        for (seed, earlier_tries, answer) in &wrong.sample {
            let posed = wrong.assignment.posed_after(*seed, wrong.exercise, *earlier_tries);
            let key = &wrong.keys[posed.key_index];
            // Nothing in a hand-in is trusted, not even that its first mistake is one.
            let is_wrong = posed.judge(key, answer) == Judgement::Wrong;
            let asked = Asked::new(&posed, key);
            let seen = mistakes.iter().find(|seen| seen.answer == *answer && seen.asked == asked);
            let reason = match seen {
                Some(seen) => Some(seen.reason.clone()),
                None if is_wrong => self.reason(&asked, answer, posed.changes_with_each_try).await,
                None => None,
            };
            if self.allowance.is_spent() {
                break;
            }
            read += 1;
            if let Some(reason) = reason {
                match mistakes.iter_mut().find(|known| known.reason.kind == reason.kind) {
                    Some(known) => known.students += 1,
                    None => {
                        mistakes.push(CommonMistake { students: 1, asked, answer: answer.clone(), reason })
                    }
                }
            }
            pause().await;
        }
        mistakes.sort_by_key(|mistake| Reverse(mistake.students));
        mistakes.truncate(MOST_SHOWN);
        CommonMistakes { read, mistakes }
    }
}
