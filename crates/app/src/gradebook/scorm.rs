//! One visit to a SCORM 1.2 gradebook.

use super::presence::Presence;
use super::report::{GradeReport, GradebookStatus, SavedInGradebook};
use super::scorm_values::{Completion, EXIT, SCORE, SESSION_TIME, STATE, STATUS, Value, timespan, values};
use crate::assignment::{Assignment, Progress, Students, WorkId};

/// The `API` object of a course site, or a stand-in.
pub trait Api {
    /// What the method returned, as text. `None` if it is missing, or threw.
    fn call(&self, method: &str, arguments: &[&str]) -> Option<String>;
}

/// Why the course site has opened the package.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Normal,
    /// To be tried out, with nothing recorded.
    Preview,
    /// To look back at an attempt that is complete.
    Review,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visit {
    pub student_id: String,
    pub student_name: String,
    pub mode: Mode,
}

pub struct ScormSession<A> {
    api: A,
    pub visit: Visit,
    pub presence: Presence,
    saved: SavedInGradebook,
    is_new_attempt: bool,
    completion: Completion,
    /// What the student was told when a report was last written.
    last_delivery: Option<(GradeReport, GradebookStatus)>,
}

impl<A: Api> ScormSession<A> {
    /// Begins a session. Returns `None` if the gradebook refuses to begin, or to say what it holds, since writing to it
    /// might then destroy saved work. `now` is in milliseconds, here and below.
    pub fn open(api: A, assignment: &Assignment, now: u64) -> Option<Self> {
        if !succeeds(&api, "LMSInitialize", &[""]) {
            return None;
        }
        // A gradebook need not have these elements.
        let optional = |element| get(&api, element).unwrap_or_default();
        let saved = SavedInGradebook::read(&get(&api, STATE)?, assignment);
        let status = get(&api, STATUS)?;
        let mode = match (optional("cmi.core.lesson_mode").as_str(), &saved) {
            // With nothing to look back at, the student can at least practise and hand in.
            ("browse", _) | ("review", SavedInGradebook::Nothing | SavedInGradebook::OtherAssignment) => {
                Mode::Preview
            }
            ("review", _) => Mode::Review,
            _ => Mode::Normal,
        };
        let was_complete = matches!(status.as_str(), "completed" | "passed" | "failed")
            && saved != SavedInGradebook::OtherAssignment;
        let session = Self {
            visit: Visit {
                student_id: get(&api, "cmi.core.student_id")?,
                student_name: optional("cmi.core.student_name"),
                mode,
            },
            presence: Presence::new(now),
            is_new_attempt: optional("cmi.core.entry") == "ab-initio" && optional(SCORE).is_empty(),
            completion: if was_complete { Completion::AlreadyRecorded } else { Completion::Incomplete },
            last_delivery: None,
            saved,
            api,
        };
        if mode == Mode::Preview && status == "not attempted" {
            // Moodle completes an attempt that is finished with no status, and then opens it only for review.
            session.set(STATUS, "browsed");
        }
        Some(session)
    }

    /// Chooses the work for this attempt: the gradebook's, the copy on this device, or `fresh`. `students` holds this
    /// student's work alone, from all their attempts.
    pub fn choose_work(&self, students: &mut Students, fresh: Progress) -> WorkId {
        let is_for_this_attempt = |local: &&Progress| match self.saved.work() {
            Some(saved) => {
                saved.work != local.id() && !local.was_sent && local.hand_in.tries() > saved.tries()
            }
            // Some gradebooks lose the state between visits, which does not make a new attempt.
            None => !(self.is_new_attempt && local.was_sent),
        };
        let local = students.latest().filter(is_for_this_attempt).map(|local| local.hand_in.clone());
        let id = students.take_up(local.or_else(|| self.saved.work().cloned()).unwrap_or(fresh.hand_in));
        // Work that came from the gradebook belongs to this attempt, even if this visit sends nothing.
        if let Some(chosen) = students.get_mut(id) {
            chosen.was_sent |= self.saved.work().is_some_and(|saved| saved.work == id);
        }
        id
    }

    /// Sends the whole result, if it is safe to. It may be called again with the same report, to send that again.
    pub fn report(&mut self, report: &GradeReport, now: u64, is_online: bool) -> GradebookStatus {
        if let SavedInGradebook::Newer { version } = self.saved {
            // Without this, the next visit would be a new attempt with nothing in it.
            self.set(EXIT, "suspend");
            return GradebookStatus::Newer { version };
        }
        if let Some(status) = self.reason_not_to_send(report, now, is_online) {
            return status;
        }
        let status = self.send(report).unwrap_or(GradebookStatus::Refused);
        self.last_delivery = Some((report.clone(), status));
        status
    }

    /// What to tell the student, if nothing should be sent now.
    pub fn reason_not_to_send(
        &self,
        report: &GradeReport,
        now: u64,
        is_online: bool,
    ) -> Option<GradebookStatus> {
        let has_arrived = self.saved.work().is_some_and(|saved| saved.attempts == report.hand_in.attempts);
        let already_sent = self.last_delivery.as_ref().and_then(|(sent, status)| {
            (sent == report && *status != GradebookStatus::Refused).then_some(*status)
        });
        match self.visit.mode {
            Mode::Preview => Some(GradebookStatus::Preview),
            // Work that the gradebook never got is still delivered, though the attempt is complete.
            Mode::Review if has_arrived => Some(GradebookStatus::Review),
            _ if !is_online => already_sent.or(Some(GradebookStatus::Offline)),
            _ if !self.presence.has_been_away(now) => None,
            _ => already_sent.filter(|_| report.is_complete).or(Some(GradebookStatus::Stale)),
        }
    }

    /// Moodle sends only the values that have changed, and counts them as sent even if its request fails. So the
    /// result is committed twice, first with each value a little off, and the second commit then carries all of it.
    fn send(&mut self, report: &GradeReport) -> Option<GradebookStatus> {
        let score = match get(&self.api, SCORE)?.trim().parse::<f64>() {
            // The score that the gradebook holds is the other assignment's, and must go.
            _ if self.saved == SavedInGradebook::OtherAssignment => Some(report.score),
            Ok(held) if report.has_score() => Some(report.score.max(held / 100.0)),
            _ => report.has_score().then_some(report.score),
        };
        if report.is_complete && self.completion == Completion::Incomplete {
            self.completion = Completion::Complete;
        }
        let values = values(report, score, self.completion);
        self.set(SESSION_TIME, &timespan(self.presence.time_at_work()));
        self.commit(&values, |value| &value.near);
        let status =
            score.filter(|_| report.has_score()).map_or(GradebookStatus::Connected, GradebookStatus::Sent);
        self.commit(&values, |value| &value.exact).then_some(status)
    }

    /// Each value is tried even if an earlier one was refused.
    fn commit(&self, values: &[Value], text_of: fn(&Value) -> &str) -> bool {
        let mut has_all = true;
        for value in values {
            has_all &= self.set(&value.element, text_of(value)) || !value.is_needed;
        }
        succeeds(&self.api, "LMSCommit", &[""]) && has_all
    }

    /// Ends the session. Call this only on leaving the page, since some gradebooks void a grade that is finished
    /// sooner.
    pub fn finish(mut self, now: u64) {
        self.presence.note_action(now);
        // Some gradebooks store all that they have cached when a session ends, which could undo newer work. And Moodle
        // would complete an attempt that has been given no status.
        let may_be_behind = self.presence.has_been_away(now) && self.completion == Completion::Incomplete;
        if may_be_behind || get(&self.api, STATUS).is_some_and(|status| status == "not attempted") {
            return;
        }
        if self.visit.mode == Mode::Normal {
            self.set(SESSION_TIME, &timespan(self.presence.time_at_work()));
        }
        self.api.call("LMSFinish", &[""]);
    }

    fn set(&self, element: &str, value: &str) -> bool {
        succeeds(&self.api, "LMSSetValue", &[element, value])
    }
}

fn succeeds(api: &impl Api, method: &str, arguments: &[&str]) -> bool {
    api.call(method, arguments).is_some_and(|result| result == "true")
}

/// Reads an element. A refusal and an empty value both come back as "", so the last error tells them apart.
fn get(api: &impl Api, element: &str) -> Option<String> {
    let value = api.call("LMSGetValue", &[element])?;
    (!value.is_empty() || api.call("LMSGetLastError", &[])? == "0").then_some(value)
}
