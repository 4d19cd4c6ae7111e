//! A teacher's set of exercises: what it asks, how it travels in a link, and how an answer is marked.
//! docs/reference/stored-formats.md gives the formats.

mod answer;
mod answer_key;
mod attempt;
mod definition;
mod drafts;
mod earning;
mod exercise_form;
mod hand_in;
mod hand_in_1;
mod hand_in_code;
mod mark;
mod packing;
mod progress;
mod prompt;
mod question;
mod ready_made;
mod refusal;
mod scoring;
mod student_exercise;
mod student_seed;
mod students;
mod trivial;
mod typed;
mod typed_chance;
mod versions;

pub use self::answer::{Answer, Judgement};
pub use self::answer_key::{AnswerKey, OrderCount, SearchBudget, work_out};
pub use self::attempt::Attempt;
pub use self::definition::{
    Assignment, Exercise, LONGEST_PROMPT, LONGEST_TITLE, MOST_EXERCISES, TRIES_RANGE, WEIGHTS,
};
pub use self::drafts::{Draft, Drafts, Edit};
pub use self::exercise_form::ExerciseForm;
pub use self::hand_in::{HandIn, LONGEST_NAME, WorkId};
pub(crate) use self::hand_in_1::HandIn1;
pub use self::hand_in_code::{CODE_END, CODE_START, HandInError, version_and_letters, without_stray_letters};
pub use self::mark::Mark;
pub use self::progress::{DraftAnswer, Progress, ProgressAction, StudentAction};
pub use self::question::{GAP_ROWS_RANGE, GAPS_RANGE, LARGEST_DECK, Question, QuestionKind, Subject};
pub use self::refusal::Refusal;
pub use self::scoring::Scoring;
pub use self::student_exercise::{ExerciseStatus, Standing, StudentExercise};
pub use self::student_seed::{PosedQuestion, StudentSeed};
pub use self::students::Students;
pub use self::trivial::check_question;
pub use self::versions::{MadeVersions, Ranges, Variation, Version, make_versions, ranges_of};
