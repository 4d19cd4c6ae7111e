//! The SPLICE messages, as JSON, between an embedded assignment and the page around it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::report::{GradeReport, GradebookStatus, SavedInGradebook};
use crate::assignment::{Assignment, HandIn};
use crate::names::NameKey;

/// The state that the host saves for us. Hosts expect an object, and do not give the score back, so it is kept here
/// too.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct State {
    hand_in: String,
    score: f64,
}

pub struct SpliceSession {
    assignment: Rc<Assignment>,
    id: String,
    messages_sent: usize,
    /// The id of the request for the state that has not been answered yet.
    awaited: Option<String>,
    /// What the host last said that it holds. It is `None` until the host has answered, which it may never do.
    saved: Option<SavedInGradebook>,
    saved_score: f64,
    /// The work that was last reported, with its score.
    reported: Option<(HandIn, f64)>,
}

impl SpliceSession {
    /// `id` tells this session's messages from those of other frames.
    pub fn new(assignment: Rc<Assignment>, id: String) -> Self {
        Self {
            assignment,
            id,
            messages_sent: 0,
            awaited: None,
            saved: None,
            saved_score: 0.0,
            reported: None,
        }
    }

    fn message(&mut self, subject: &str) -> Value {
        self.messages_sent += 1;
        json!({
            "subject": subject,
            "message_id": format!("{}-{}", self.id, self.messages_sent),
            "activity_id": self.assignment.name_in_gradebooks(),
        })
    }

    pub fn request_for_state(&mut self) -> String {
        let message = self.message("SPLICE.getState");
        self.awaited = message["message_id"].as_str().map(str::to_owned);
        message.to_string()
    }

    /// What the host holds, if the message answers our latest request.
    pub fn receive(&mut self, message: &str) -> Option<SavedInGradebook> {
        let mut message: Value = serde_json::from_str(message).ok()?;
        let is_answer = message["subject"] == "SPLICE.getState.response";
        self.awaited.take_if(|awaited| is_answer && message["message_id"] == *awaited)?;
        let state: State = serde_json::from_value(message["state"].take()).unwrap_or_default();
        self.saved_score = state.score.clamp(0.0, 1.0);
        self.saved = Some(SavedInGradebook::read(&state.hand_in, &self.assignment));
        self.saved.clone()
    }

    /// The work that the host has given back. A host may answer although it keeps nothing, so only this shows that
    /// it keeps marks.
    pub fn saved_work(&self) -> Option<&HandIn> {
        self.saved.as_ref()?.work()
    }

    pub fn has_answered(&self) -> bool {
        self.saved.is_some()
    }

    /// The message to post, unless the host's record is another student's or must be left alone.
    pub fn report(&mut self, report: &GradeReport) -> Option<String> {
        // A host may pass scores on to a gradebook though it keeps no state, and it is still signed in as before.
        let is_next_student =
            self.reported.as_ref().is_some_and(|(first, _)| !is_same_student(first, &report.hand_in));
        if is_next_student || self.reason_not_to_send(&report.hand_in).is_some() {
            return None;
        }
        let score =
            if self.saved_work().is_some() { report.score.max(self.saved_score) } else { report.score };
        self.reported = Some((report.hand_in.clone(), score));
        let mut message = self.message("SPLICE.reportScoreAndState");
        message["score"] = score.into();
        message["state"] = json!(State { hand_in: report.hand_in.code(), score });
        Some(message.to_string())
    }

    fn reason_not_to_send(&self, own: &HandIn) -> Option<GradebookStatus> {
        match self.saved.as_ref()? {
            &SavedInGradebook::Newer { version } => Some(GradebookStatus::Newer { version }),
            SavedInGradebook::Work(saved) if !is_same_student(saved, own) => {
                Some(GradebookStatus::SomeoneElses)
            }
            _ => None,
        }
    }

    /// What to tell the student whose work is `own`. It is `None` until the host has shown that it keeps marks.
    pub fn status(&self, own: &HandIn) -> Option<GradebookStatus> {
        let sent = self.reported.as_ref().filter(|(reported, _)| reported.work == own.work);
        let status = sent.map_or(GradebookStatus::Connected, |&(_, score)| GradebookStatus::Sent(score));
        self.reason_not_to_send(own).or(self.saved_work().map(|_| status))
    }
}

fn is_same_student(one: &HandIn, other: &HandIn) -> bool {
    one.work == other.work || NameKey::of(&one.name) == NameKey::of(&other.name)
}
