//! One visit to a SCORM 1.2 gradebook.

use super::report::{GradeReport, GradebookStatus, SavedInGradebook};

const STATE: &str = "cmi.suspend_data";
const STATUS: &str = "cmi.core.lesson_status";
const SCORE: &str = "cmi.core.score.raw";

/// The `API` object of a course site, or a stand-in.
pub trait Api {
    /// What the method returned, as text. `None` if it is missing, or threw.
    fn call(&self, method: &str, arguments: &[&str]) -> Option<String>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Learner {
    pub id: String,
    pub name: String,
    /// The course site opened the work to be looked at, and takes no marks.
    pub is_reviewing: bool,
}

pub struct ScormSession<A> {
    api: A,
    pub learner: Learner,
    pub saved: SavedInGradebook,
}

impl<A: Api> ScormSession<A> {
    /// Begins a session. Returns `None` if the gradebook refuses to begin, or to say what it holds, since writing to it
    /// might then destroy saved work.
    pub fn open(api: A) -> Option<Self> {
        if !succeeds(&api, "LMSInitialize", &[""]) {
            return None;
        }
        let learner = Learner {
            id: get(&api, "cmi.core.student_id")?,
            // A gradebook need not have these two.
            name: get(&api, "cmi.core.student_name").unwrap_or_default(),
            is_reviewing: matches!(get(&api, "cmi.core.lesson_mode").as_deref(), Some("review" | "browse")),
        };
        Some(Self { saved: SavedInGradebook::read(&get(&api, STATE)?), api, learner })
    }

    /// Saves the work in the gradebook. If it has no answers yet, only the fact that it has begun is saved.
    pub fn report(&mut self, report: &GradeReport) -> GradebookStatus {
        if self.learner.is_reviewing {
            return GradebookStatus::Review;
        }
        if let SavedInGradebook::Newer { version } = self.saved {
            // Without this, the next visit would be a new attempt with nothing in it.
            self.ask_to_come_back();
            return GradebookStatus::Newer { version };
        }
        // Each step is tried even if an earlier one failed.
        let took_status = self.write_status(report.is_complete);
        let will_resume = self.ask_to_come_back();
        let has_answers = report.hand_in.attempts.iter().any(|attempt| attempt.answer.is_some());
        let delivery = if has_answers { self.write_work(report) } else { GradebookStatus::Connected };
        let is_committed = succeeds(&self.api, "LMSCommit", &[""]);
        if took_status && will_resume && is_committed { delivery } else { GradebookStatus::Refused }
    }

    /// Ends the session. Call this only on leaving the page, since some gradebooks void a grade that is finished
    /// sooner.
    pub fn finish(self) {
        self.api.call("LMSFinish", &[""]);
    }

    /// With no status at all, Moodle would complete the attempt when it is finished.
    fn write_status(&self, is_complete: bool) -> bool {
        match get(&self.api, STATUS).as_deref() {
            Some("completed" | "passed" | "failed") => true,
            Some(_) => self.set(STATUS, if is_complete { "completed" } else { "incomplete" }),
            None => false,
        }
    }

    fn ask_to_come_back(&self) -> bool {
        self.set("cmi.core.exit", "suspend")
    }

    fn write_work(&mut self, report: &GradeReport) -> GradebookStatus {
        self.saved = SavedInGradebook::Work(report.hand_in.clone());
        let score = self.raise_score(report.score);
        let took_state = self.set(STATE, &report.hand_in.code());
        score.filter(|_| took_state).map_or(GradebookStatus::Refused, GradebookStatus::Recorded)
    }

    /// Writes the score unless the gradebook has a higher one, and returns the score that it then holds.
    fn raise_score(&self, score: f64) -> Option<f64> {
        let percent = (score * 10_000.0).round() / 100.0;
        let held = get(&self.api, SCORE)?.trim().parse::<f64>().ok();
        if let Some(held) = held.filter(|&held| held > percent) {
            return Some(held / 100.0);
        }
        // A gradebook need not have these two.
        self.set("cmi.core.score.min", "0");
        self.set("cmi.core.score.max", "100");
        self.set(SCORE, &percent.to_string()).then_some(score)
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
