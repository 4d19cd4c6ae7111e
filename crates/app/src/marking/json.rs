//! The marks as one JSON object on one line.

use serde_json::{Value, json};

use super::marked_hand_in::{AnswerOutcome, HandInFault, MarkedAnswer, RejectedHandIn};
use super::sheet::MarkSheet;
use super::student::{Concern, Student};
use crate::assignment::Mark;

const VERSION: u32 = 1;

impl MarkSheet {
    pub fn json(&self) -> String {
        let hardest = self.hardest().into_iter().map(|difficulty| {
            json!({
                "exercise": difficulty.exercise + 1,
                "right": difficulty.right,
                "right_at_once": difficulty.right_at_once,
            })
        });
        let document = json!({
            "version": VERSION,
            "title": self.assignment.title,
            "out_of": number(self.assignment.marks()),
            "students": self.students.iter().filter_map(|each| student(each)).collect::<Value>(),
            "not_marked": self.rejected.iter().map(rejected).collect::<Value>(),
            "hardest": hardest.collect::<Value>(),
        });
        format!("{document}\n")
    }
}

/// A whole mark is written with no decimal point.
fn number(mark: Mark) -> Value {
    serde_json::from_str(&mark.to_string()).expect("a mark is a number")
}

fn student(student: &Student) -> Option<Value> {
    let work = student.work.as_ref()?;
    let exercise = |answer: &MarkedAnswer| {
        let mark = (answer.outcome != AnswerOutcome::Unmarked).then(|| number(answer.mark));
        json!({ "mark": mark, "tries": answer.attempt.tries, "outcome": answer.outcome })
    };
    Some(json!({
        "name": student.name,
        "typed_name": work.name,
        "id": Some(&student.id).filter(|id| !id.is_empty()),
        "file": work.received.source,
        "total": student.mark().map(number),
        "is_copy": work.copy_of.is_some(),
        "shares_name": student.concerns.contains(&Concern::SameName),
        "repeat": student.has_handed_in_again.then_some("latest"),
        "exercises": work.answers.iter().map(exercise).collect::<Value>(),
    }))
}

fn rejected(rejected: &RejectedHandIn) -> Value {
    let reason = match rejected.fault {
        HandInFault::Damaged => "damaged",
        HandInFault::OtherAssignment => "other-assignment",
        HandInFault::Newer { .. } => "newer",
    };
    json!({ "name": rejected.name, "file": rejected.received.source, "reason": reason })
}
