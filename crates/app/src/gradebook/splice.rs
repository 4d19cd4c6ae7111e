//! The SPLICE messages, as JSON, between an embedded assignment and the page around it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::report::{GradeReport, GradebookStatus, SavedInGradebook};

/// The state that the host saves for us. Hosts expect an object, and do not give the score back, so it is kept here
/// too.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct State {
    hand_in: String,
    score: f64,
}

pub struct SpliceSession {
    id: String,
    messages_sent: usize,
    /// `None` until the host has answered, which it may never do.
    saved: Option<SavedInGradebook>,
    best_score: f64,
}

impl SpliceSession {
    /// `id` tells this session's messages from those of other frames.
    pub fn new(id: String) -> Self {
        Self { id, messages_sent: 0, saved: None, best_score: 0.0 }
    }

    pub fn request_for_state(&self) -> String {
        json!({ "subject": "SPLICE.getState", "message_id": self.id }).to_string()
    }

    /// What the host holds, if the message is its first answer to our request.
    pub fn receive(&mut self, message: &str) -> Option<SavedInGradebook> {
        let mut message: Value = serde_json::from_str(message).ok()?;
        let is_answer = message["subject"] == "SPLICE.getState.response" && message["message_id"] == self.id;
        if !is_answer || self.saved.is_some() {
            return None;
        }
        let state: State = serde_json::from_value(message["state"].take()).unwrap_or_default();
        self.best_score = self.best_score.max(state.score.clamp(0.0, 1.0));
        self.saved = Some(SavedInGradebook::read(&state.hand_in));
        self.saved.clone()
    }

    /// The message to post, unless the host's work must be left alone.
    pub fn report(&mut self, report: &GradeReport) -> Option<String> {
        if matches!(self.saved, Some(SavedInGradebook::Newer { .. })) {
            return None;
        }
        self.best_score = self.best_score.max(report.score);
        self.messages_sent += 1;
        let message = json!({
            "subject": "SPLICE.reportScoreAndState",
            "message_id": format!("{}-{}", self.id, self.messages_sent),
            "score": self.best_score,
            "state": State { hand_in: report.hand_in.code(), score: self.best_score },
        });
        Some(message.to_string())
    }

    /// What to tell the student. Most pages that embed an assignment keep no marks, so this is `None` until the host
    /// has answered.
    pub fn delivery(&self) -> Option<GradebookStatus> {
        match self.saved.as_ref()? {
            &SavedInGradebook::Newer { version } => Some(GradebookStatus::Newer { version }),
            _ if self.messages_sent == 0 => Some(GradebookStatus::Connected),
            _ => Some(GradebookStatus::Sent(self.best_score)),
        }
    }
}
