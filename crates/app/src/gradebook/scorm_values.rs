//! A student's result, as the values of SCORM 1.2's elements.

use super::report::{ExerciseReport, GradeReport};
use crate::assignment::{Attempt, ExerciseStatus};
use crate::catalogue::in_english;
use crate::in_words::assignment::answer_in_words;
use crate::say;

pub const STATE: &str = "cmi.suspend_data";
pub const STATUS: &str = "cmi.core.lesson_status";
pub const SCORE: &str = "cmi.core.score.raw";
pub const EXIT: &str = "cmi.core.exit";
pub const SESSION_TIME: &str = "cmi.core.session_time";

/// A response may have 255 characters, and the count of tries needs some.
const LONGEST_ANSWER: usize = 230;

/// One element, and what to write to it.
pub struct Value {
    pub element: String,
    pub exact: String,
    /// A harmless value that differs from the exact one. Writing it first makes the exact one count as changed.
    pub near: String,
    /// Whether the result is lost if the gradebook refuses this element. A gradebook need not have the others.
    pub is_needed: bool,
}

impl Value {
    fn new(element: &str, exact: &str, near: &str) -> Self {
        Self { element: element.to_owned(), exact: exact.to_owned(), near: near.to_owned(), is_needed: false }
    }

    fn fixed(element: &str, value: &str) -> Self {
        Self::new(element, value, value)
    }

    fn text(element: &str, text: &str) -> Self {
        Self::new(element, text, &format!("{text} "))
    }

    fn percentage(element: &str, score: f64) -> Self {
        const TOO_SMALL_TO_SHOW: f64 = 0.000_001;
        let percent = (score * 10_000.0).round() / 100.0;
        Self::new(element, &percent.to_string(), &format!("{:.6}", (percent - TOO_SMALL_TO_SHOW).abs()))
    }

    fn needed(self) -> Self {
        Self { is_needed: true, ..self }
    }
}

/// How far the attempt has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Completion {
    Incomplete,
    Complete,
    /// The gradebook had it as complete when the page opened, so its status is left alone.
    AlreadyRecorded,
}

/// The whole result, in the order in which it must be written. With no `score`, none is written.
pub fn values(report: &GradeReport, score: Option<f64>, completion: Completion) -> Vec<Value> {
    let mut values =
        vec![Value::text(STATE, &report.hand_in.code()).needed(), Value::fixed(EXIT, "suspend").needed()];
    if let Some(score) = score {
        values.push(Value::fixed("cmi.core.score.min", "0"));
        values.push(Value::fixed("cmi.core.score.max", "100"));
        values.push(Value::percentage(SCORE, score).needed());
    }
    for (index, exercise) in report.exercises.iter().enumerate() {
        values.extend(exercise_values(index, exercise, &report.hand_in.attempts[exercise.place]));
    }
    // The status comes last, since Open edX publishes the score that it has when the status becomes complete.
    match completion {
        Completion::Incomplete => values.push(Value::fixed(STATUS, "incomplete").needed()),
        Completion::Complete => values.push(Value::new(STATUS, "completed", "incomplete").needed()),
        Completion::AlreadyRecorded => {}
    }
    values
}

/// An exercise is both an interaction, which has the answer, and an objective, which has the score.
fn exercise_values(index: usize, exercise: &ExerciseReport, attempt: &Attempt) -> Vec<Value> {
    let interaction = |part: &str| format!("cmi.interactions.{index}.{part}");
    let objective = |part: &str| format!("cmi.objectives.{index}.{part}");
    let id = format!("exercise-{}", exercise.place + 1);
    let mut values = vec![
        Value::fixed(&interaction("id"), &id),
        Value::fixed(&interaction("type"), "fill-in"),
        Value::fixed(&objective("id"), &id),
    ];
    let Some(answer) = &attempt.answer else { return values };
    let response = in_english(|| {
        let answer: String = answer_in_words(answer).chars().take(LONGEST_ANSWER).collect();
        say!(scorm_response, answer, tries = attempt.tries)
    });
    let (result, status) = match exercise.status {
        ExerciseStatus::Right => ("correct", "passed"),
        ExerciseStatus::Missed => ("wrong", "failed"),
        ExerciseStatus::Wrong => ("wrong", "incomplete"),
        ExerciseStatus::Untried | ExerciseStatus::Playing | ExerciseStatus::Seen => ("neutral", "incomplete"),
    };
    values.extend([
        Value::text(&interaction("student_response"), &response),
        Value::new(&interaction("result"), result, "neutral"),
        Value::percentage(&objective("score.raw"), exercise.score),
        Value::new(&objective("status"), status, "incomplete"),
    ]);
    values
}

pub fn timespan(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
