//! An assignment, and its limits.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::mark::Mark;
use super::question::Question;
use super::refusal::Refusal;

pub const MOST_EXERCISES: usize = 20;
/// The most characters that a title may have.
pub const LONGEST_TITLE: usize = 80;
pub const LONGEST_PROMPT: usize = 200;
pub const TRIES_RANGE: RangeInclusive<usize> = 1..=9;
/// The most moves that an assignment's games against the computer may have in all. Each move takes up to two bytes of
/// the hand-in, which must fit the 4,096 characters that a SCORM gradebook keeps.
const MOST_MOVES: usize = 800;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub question: Question,
    /// The teacher's own words, or nothing. It is only ever shown as text.
    pub prompt: String,
}

impl Exercise {
    /// The most that it can earn.
    pub fn worth(&self) -> Mark {
        Mark::whole(self.question.is_marked().into())
    }

    /// Whether the prompt might be wrong for a student's version: it names a number, and a version moves the position's
    /// numbers or the gaps.
    pub fn prompt_may_not_fit_every_student(&self) -> bool {
        let has_position = self.question.game().is_some_and(|game| !game.moves().is_empty());
        let has_gaps = matches!(self.question, Question::Gaps { .. });
        (has_position || has_gaps) && self.prompt.chars().any(char::is_numeric)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assignment {
    pub title: String,
    /// How many tries each exercise allows. `None` means as many as the student likes.
    pub tries: Option<usize>,
    /// Whether an answer is explained at once. Right or wrong is always told.
    pub explains: bool,
    /// Whether each student gets their own [`StudentSeed`](super::StudentVersion) of the questions.
    pub varies: bool,
    pub exercises: Vec<Exercise>,
}

impl Default for Assignment {
    fn default() -> Self {
        Self { title: String::new(), tries: Some(3), explains: true, varies: true, exercises: Vec::new() }
    }
}

impl Assignment {
    pub fn check_limits(&self) -> Result<(), Refusal> {
        let is_longer = |text: &str, most: usize| text.chars().nth(most).is_some();
        let free_numbers = self.questions().map(|question| match question {
            Question::Beat { game, .. } => game.rules().n() - game.moves().len(),
            _ => 0,
        });
        if self.exercises.len() > MOST_EXERCISES {
            Err(Refusal::TooManyExercises { most: MOST_EXERCISES })
        } else if is_longer(&self.title, LONGEST_TITLE) {
            Err(Refusal::TitleTooLong { most: LONGEST_TITLE })
        } else if self.exercises.iter().any(|exercise| is_longer(&exercise.prompt, LONGEST_PROMPT)) {
            Err(Refusal::PromptTooLong { most: LONGEST_PROMPT })
        } else if self.tries.is_some_and(|tries| !TRIES_RANGE.contains(&tries)) {
            Err(Refusal::TriesOutOfRange { most: *TRIES_RANGE.end() })
        } else if free_numbers.sum::<usize>() > MOST_MOVES {
            Err(Refusal::GamesTooLong { most: MOST_MOVES })
        } else {
            Ok(())
        }
    }

    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.exercises.iter().map(|exercise| &exercise.question)
    }

    /// The most marks that a student can earn.
    pub fn marks(&self) -> Mark {
        self.exercises.iter().map(Exercise::worth).sum()
    }

    /// Whether the same answers earn the same marks in `other`, which must have the same [`id`](Self::id).
    pub fn is_marked_like(&self, other: &Self) -> bool {
        self.tries == other.tries
    }

    /// What a course site knows the assignment by. Like the [`id`](Self::id), it outlasts a mended title or prompt.
    pub fn name_in_gradebooks(&self) -> String {
        format!("turnwise-{}", self.id())
    }

    /// A checksum of the questions, which ties a hand-in to this assignment. The title, the prompts and the number of
    /// tries play no part, so a teacher can correct those after students have begun.
    pub fn id(&self) -> u32 {
        let asked = (self.varies, self.questions().collect::<Vec<_>>());
        crc32fast::hash(&serde_json::to_vec(&asked).expect("questions are plain data"))
    }
}
