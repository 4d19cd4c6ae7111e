//! The marks as one JSON object on one line.

use serde_json::{Value, json};

use super::sheet::{HandInFault, MarkSheet, MarkedAnswer, MarkedHandIn, RejectedHandIn};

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
            "out_of": self.marked_exercises().count(),
            "students": self.students.iter().map(student).collect::<Value>(),
            "not_marked": self.rejected.iter().map(rejected).collect::<Value>(),
            "hardest": hardest.collect::<Value>(),
        });
        format!("{document}\n")
    }
}

fn student(student: &MarkedHandIn) -> Value {
    let exercise = |answer: &MarkedAnswer| json!({ "mark": answer.outcome.mark(), "tries": answer.attempt.tries, "outcome": answer.outcome });
    json!({
        "name": student.name,
        "file": student.received.source,
        "total": student.total(),
        "shares_name": student.shares_name,
        "repeat": student.repeat,
        "exercises": student.answers.iter().map(exercise).collect::<Value>(),
    })
}

fn rejected(rejected: &RejectedHandIn) -> Value {
    let reason = match rejected.fault {
        HandInFault::Damaged => "damaged",
        HandInFault::OtherAssignment => "other-assignment",
        HandInFault::Newer { .. } => "newer",
    };
    json!({ "name": rejected.name, "file": rejected.received.source, "reason": reason })
}
