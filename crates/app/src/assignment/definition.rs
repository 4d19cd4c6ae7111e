//! An assignment, and its limits.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::mark::Mark;
use super::question::Question;
use super::refusal::Refusal;
use super::scoring::Scoring;
use super::versions::{MOST_VERSIONS, Variation};
use crate::page::{Keyword, LearnSetup, Page};

pub const MOST_EXERCISES: usize = 20;
/// The most characters that a title may have.
pub const LONGEST_TITLE: usize = 80;
pub const LONGEST_PROMPT: usize = 200;
pub const TRIES_RANGE: RangeInclusive<usize> = 1..=9;
pub const WEIGHTS: RangeInclusive<usize> = 1..=10;
/// The most moves that an assignment's games against the computer may have in all. Each move takes up to two bytes of
/// the hand-in, which must fit the 4,096 characters that a SCORM gradebook keeps.
const MOST_MOVES: usize = 800;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub question: Question,
    /// The teacher's own words, or nothing. It is only ever shown as text.
    pub prompt: String,
    /// How many marks it is worth, if it has any. Format 1 has neither this nor the next.
    #[serde(default = "one")]
    pub weight: usize,
    #[serde(default)]
    pub variation: Variation,
}

fn one() -> usize {
    1
}

impl From<Question> for Exercise {
    fn from(question: Question) -> Self {
        Self { question, prompt: String::new(), weight: 1, variation: Variation::Moved }
    }
}

impl Exercise {
    /// The question as it was set, and then each version of it.
    pub fn all_questions(&self) -> impl Iterator<Item = Question> {
        let versions =
            self.variation.versions().iter().filter_map(|version| self.question.in_version(version).ok());
        [self.question.clone()].into_iter().chain(versions)
    }

    fn check_limits(&self, scoring: Scoring) -> Result<(), Refusal> {
        let (kind, versions) = (self.question.kind(), self.variation.versions());
        let is_variant = self.question.rules().is_some_and(|rules| !rules.variant().is_standard());
        let has_newer_parts = is_variant || self.weight != 1 || self.variation != Variation::Moved;
        let has_no_versions = self.variation == Variation::Versions(Vec::new());
        if !scoring.is_weighted() && has_newer_parts {
            Err(Refusal::NeedsUpdate)
        } else if scoring.kind_for(kind) != kind
            || !WEIGHTS.contains(&self.weight)
            || has_no_versions
            || versions.len() > MOST_VERSIONS
        {
            Err(Refusal::Unreadable)
        } else {
            versions.iter().try_for_each(|version| self.question.in_version(version).map(drop))
        }
    }

    /// The most moves that a student's game can have.
    fn most_moves(&self) -> usize {
        let moves = |question: Question| match question {
            Question::Beat { game, .. } | Question::Claim(game) => game.rules().n() - game.moves().len(),
            _ => 0,
        };
        self.all_questions().map(moves).max().unwrap_or_default()
    }

    /// The most that it can earn.
    pub fn worth(&self) -> Mark {
        Mark::whole(if self.question.is_marked() { self.weight } else { 0 })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assignment {
    pub title: String,
    /// How many tries each exercise allows. `None` means as many as the student likes.
    pub tries: Option<usize>,
    /// Whether an answer is explained at once. Right or wrong is always told.
    pub explains: bool,
    /// Whether each student gets their own form of the questions: see [`Variation`].
    pub varies: bool,
    /// This also decides the format of the assignment's link. Format 1 does not store it.
    #[serde(default = "one_mark_each")]
    pub scoring: Scoring,
    pub exercises: Vec<Exercise>,
}

fn one_mark_each() -> Scoring {
    Scoring::OneMarkEach
}

impl Default for Assignment {
    fn default() -> Self {
        Self {
            title: String::new(),
            tries: Some(3),
            explains: true,
            varies: true,
            scoring: Scoring::USUAL,
            exercises: Vec::new(),
        }
    }
}

impl Assignment {
    pub fn check_limits(&self) -> Result<(), Refusal> {
        let is_longer = |text: &str, most: usize| text.chars().nth(most).is_some();
        if self.exercises.len() > MOST_EXERCISES {
            Err(Refusal::TooManyExercises { most: MOST_EXERCISES })
        } else if is_longer(&self.title, LONGEST_TITLE) {
            Err(Refusal::TitleTooLong { most: LONGEST_TITLE })
        } else if self.exercises.iter().any(|exercise| is_longer(&exercise.prompt, LONGEST_PROMPT)) {
            Err(Refusal::PromptTooLong { most: LONGEST_PROMPT })
        } else if self.tries.is_some_and(|tries| !TRIES_RANGE.contains(&tries)) {
            Err(Refusal::TriesOutOfRange { most: *TRIES_RANGE.end() })
        } else if self.exercises.iter().map(Exercise::most_moves).sum::<usize>() > MOST_MOVES {
            Err(Refusal::GamesTooLong { most: MOST_MOVES })
        } else {
            self.exercises.iter().try_for_each(|exercise| exercise.check_limits(self.scoring))
        }
    }

    /// Every question that some student may get, exercise by exercise.
    pub fn all_questions(&self) -> impl Iterator<Item = Question> {
        self.exercises.iter().flat_map(Exercise::all_questions)
    }

    /// For each of [`Self::all_questions`], the index of its exercise.
    pub fn exercise_of_each_question(&self) -> impl Iterator<Item = usize> {
        let places = self.exercises.iter().enumerate();
        places
            .flat_map(|(place, exercise)| std::iter::repeat_n(place, 1 + exercise.variation.versions().len()))
    }

    /// The same exercises in format 2, where they cannot be guessed. It is another assignment, with another id.
    pub fn brought_up_to_date(&self) -> Self {
        let updated = |exercise: &Exercise| {
            let question = match exercise.question.clone() {
                Question::WhoWins(game) => Question::Claim(game),
                Question::WorstSeat { rules, deck } => Question::SeatAndCount { rules, deck },
                other => other,
            };
            let variation =
                if question.is_pinned_by(&exercise.prompt) { Variation::Fixed } else { Variation::Moved };
            Exercise { question, variation, ..exercise.clone() }
        };
        Self {
            scoring: Scoring::USUAL,
            exercises: self.exercises.iter().map(updated).collect(),
            ..self.clone()
        }
    }

    /// Each exercise's question, as it was set.
    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.exercises.iter().map(|exercise| &exercise.question)
    }

    /// The most marks that a student can earn.
    pub fn marks(&self) -> Mark {
        self.exercises.iter().map(Exercise::worth).sum()
    }

    /// Whether the same answers earn the same marks in `other`, which must have the same [`id`](Self::id).
    pub fn is_marked_like(&self, other: &Self) -> bool {
        let settings = |assignment: &Self| {
            (
                assignment.tries,
                assignment.scoring,
                assignment.exercises.iter().map(Exercise::worth).collect::<Vec<_>>(),
            )
        };
        settings(self) == settings(other)
    }

    /// What a course site knows the assignment by. Like the [`id`](Self::id), it outlasts a mended title or prompt.
    pub fn name_in_gradebooks(&self) -> String {
        format!("turnwise-{}", self.id())
    }

    /// A checksum of the questions, which ties a hand-in to this assignment. The title, the prompts, the weights and
    /// the number of tries play no part, so a teacher can correct those after students have begun.
    pub fn id(&self) -> u32 {
        let asked = if self.scoring.is_weighted() {
            let exercises = self
                .exercises
                .iter()
                .map(|exercise| json!([values_of(&exercise.question), exercise.variation]));
            json!([self.varies, exercises.collect::<Value>()])
        } else {
            // Format 1 hashes each question's link, as it is spelt.
            json!([self.varies, self.questions().collect::<Vec<_>>()])
        };
        crc32fast::hash(asked.to_string().as_bytes())
    }
}

/// All that a question asks, in no spelling that a link's writer could change.
fn values_of(question: &Question) -> Value {
    let values = match (question, question.page()) {
        (Question::Beat { game, side, level }, _) => json!([game.rules(), game.moves(), side, level]),
        (Question::Gaps { rules, ending, rows, gaps }, _) => json!([rules, ending, rows, gaps]),
        (Question::Orders { rules, ending, deck } | Question::Chance { rules, ending, deck }, _) => {
            json!([rules, ending, deck])
        }
        (Question::WorstSeat { rules, deck } | Question::SeatAndCount { rules, deck }, _) => {
            json!([rules, deck])
        }
        (_, Page::Learn(LearnSetup::Lesson { topic, step })) => json!([topic.word(), step]),
        (_, page) => json!(page.play_setup().map(|setup| (setup.game.rules(), setup.game.moves()))),
    };
    json!([question.kind(), values])
}
