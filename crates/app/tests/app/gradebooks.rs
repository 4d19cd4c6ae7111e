//! What a gradebook is told, and how a student's work comes back from it.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde_json::{Value, json};
use turnwise_app::assignment::{
    Answer, AnswerKey, Assignment, Attempt, ExerciseStatus, HandIn, LONGEST_NAME, MOST_EXERCISES, Mark,
    Progress, Question, QuestionKind, Standing, StudentExercise, StudentSeed, Students, WorkId,
};
use turnwise_app::gradebook::scorm::{Api, ScormSession};
use turnwise_app::gradebook::splice::SpliceSession;
use turnwise_app::gradebook::{GradeReport, GradebookStatus, SavedInGradebook};

use crate::assignments::{assignment_of, attempt, numbers, question, work};
use crate::moodle::{SCORE, STATE, STATUS};
use crate::support::page;

#[derive(Default)]
struct Gradebook {
    values: RefCell<BTreeMap<String, String>>,
    /// Every call that begins like this.
    refuses: Option<&'static str>,
    last_error: RefCell<&'static str>,
}

impl Gradebook {
    fn holding(values: &[(&str, &str)]) -> Self {
        let values = values.iter().map(|&(element, value)| (element.into(), value.into()));
        Self { values: RefCell::new(values.collect()), ..Self::default() }
    }

    fn value(&self, element: &str) -> String {
        self.values.borrow().get(element).cloned().unwrap_or_default()
    }

    fn told(&self, report: &GradeReport) -> Option<GradebookStatus> {
        Some(ScormSession::open(self, &two_exercises(), 0)?.report(report, 0, true))
    }
}

impl Api for &Gradebook {
    fn call(&self, method: &str, arguments: &[&str]) -> Option<String> {
        let call = format!("{method} {}", arguments.join(" "));
        let is_refused = self.refuses.is_some_and(|start| call.starts_with(start));
        let last_error = self.last_error.replace(if is_refused { "101" } else { "0" });
        Some(match (method, is_refused) {
            ("LMSGetLastError", _) => last_error.into(),
            ("LMSGetValue", true) => String::new(),
            ("LMSGetValue", false) => self.value(arguments[0]),
            ("LMSSetValue", false) => {
                self.values.borrow_mut().insert(arguments[0].into(), arguments[1].into());
                "true".into()
            }
            _ => (!is_refused).to_string(),
        })
    }
}

fn two_exercises() -> Assignment {
    assignment_of(vec![question(QuestionKind::LeastN, "k=3"); 2])
}

fn hand_in(seed: u32, tries: &[usize]) -> HandIn {
    let attempt =
        |&tries: &usize| if tries > 0 { attempt(tries, Answer::Whole(5)) } else { Attempt::default() };
    HandIn {
        attempts: tries.iter().map(attempt).collect(),
        ..Progress::new(&two_exercises(), work(seed), "").hand_in
    }
}

fn report(score: f64) -> GradeReport {
    GradeReport { hand_in: hand_in(7, &[1, 0]), score, is_complete: false, exercises: Vec::new() }
}

#[test]
fn a_score_counts_marked_exercises_and_a_skipped_lesson_does_not_hold_back_completion() {
    use ExerciseStatus::{Missed, Right, Seen, Untried, Wrong};
    let lesson = question(QuestionKind::Look, "view=learn&lesson=four");
    let asked = question(QuestionKind::LeastN, "k=3");
    let mixed = assignment_of([lesson.clone(), asked.clone(), asked]);
    let unmarked = assignment_of([lesson]);
    for (assignment, statuses, expected) in [
        (&mixed, &[Seen, Right, Wrong][..], (0.5, false)),
        (&mixed, &[Untried, Right, Missed], (0.5, true)),
        (&unmarked, &[Untried], (0.0, false)),
        (&unmarked, &[Seen], (1.0, true)),
    ] {
        let standing = |&status| Standing { status, mark: Mark::whole((status == Right).into()) };
        let standings: Vec<Standing> = statuses.iter().map(standing).collect();
        let report = GradeReport::new(assignment, &Progress::new(assignment, work(1), ""), &standings);
        assert_eq!((report.score, report.is_complete), expected, "{statuses:?}");
    }
}

#[test]
fn scorm_never_lowers_a_score_or_reopens_what_is_complete() {
    for (held, expected) in [("", "66.67"), ("50", "66.67"), ("80.0", "80")] {
        let gradebook = Gradebook::holding(&[(SCORE, held), (STATUS, "completed")]);
        gradebook.told(&report(2.0 / 3.0));
        assert_eq!([gradebook.value(SCORE), gradebook.value(STATUS)], [expected, "completed"]);
    }
    assert_eq!(Gradebook::holding(&[(SCORE, "80")]).told(&report(0.5)), Some(GradebookStatus::Sent(0.8)));
}

#[test]
fn any_refusal_that_matters_is_told_and_costs_no_score() {
    for (refuses, expected) in [
        ("LMSInitialize", None),
        ("LMSGetValue cmi.suspend_data", None),
        ("LMSGetValue cmi.core.student_id", None),
        ("LMSGetValue cmi.core.score.raw", Some(GradebookStatus::Refused)),
        ("LMSSetValue cmi.suspend_data", Some(GradebookStatus::Refused)),
        ("LMSCommit", Some(GradebookStatus::Refused)),
        ("LMSGetValue cmi.core.lesson_mode", Some(GradebookStatus::Sent(0.8))),
    ] {
        let gradebook = Gradebook { refuses: Some(refuses), ..Gradebook::holding(&[(SCORE, "80")]) };
        assert_eq!(gradebook.told(&report(0.5)), expected, "{refuses}");
        assert_eq!(gradebook.value(SCORE), "80", "{refuses}");
    }
}

#[test]
fn a_newer_state_is_left_alone_and_a_damaged_one_is_replaced() {
    let newer = Gradebook::holding(&[(STATE, "TURNWISE-3-ABC-00")]);
    assert_eq!(newer.told(&report(0.5)), Some(GradebookStatus::Newer { version: 3 }));
    assert_eq!([newer.value(STATE), newer.value(SCORE)], ["TURNWISE-3-ABC-00", ""]);

    let damaged = Gradebook::holding(&[(STATE, "TURNWISE-1-ABC")]);
    assert_eq!(damaged.told(&report(0.5)), Some(GradebookStatus::Sent(0.5)));
    assert_eq!(
        SavedInGradebook::read(&damaged.value(STATE), &two_exercises()),
        SavedInGradebook::Work(report(0.5).hand_in)
    );
}

#[test]
fn splice_hears_only_its_own_answer_and_reports_the_best_score() {
    let answer = |id: &str, state: Value| {
        json!({ "subject": "SPLICE.getState.response", "message_id": id, "state": state }).to_string()
    };
    let state = json!({ "hand_in": hand_in(7, &[1, 1]).code(), "score": 0.75 });
    let asking = || {
        let mut session = SpliceSession::new(two_exercises().into(), "mine".into());
        session.request_for_state();
        session
    };
    let mut conversation = asking();
    for other in ["null", "[1]", "\"resize\"", &answer("theirs", state.clone())] {
        assert_eq!(conversation.receive(other), None, "{other}");
    }
    assert_eq!(
        conversation.receive(&answer("mine-1", state)),
        Some(SavedInGradebook::Work(hand_in(7, &[1, 1])))
    );
    let message: Value = serde_json::from_str(&conversation.report(&report(0.5)).unwrap()).unwrap();
    assert_eq!(message["score"], 0.75);

    for empty in [json!(null), json!({}), json!(""), json!({ "hand_in": 3 })] {
        assert_eq!(asking().receive(&answer("mine-1", empty)), Some(SavedInGradebook::Nothing));
    }
    let mut conversation = asking();
    conversation.receive(&answer("mine-1", json!({ "hand_in": "TURNWISE-3-ABC-00" })));
    assert_eq!(conversation.report(&report(0.5)), None);
}

#[test]
fn splice_claims_only_what_the_host_has_shown_and_keeps_students_apart() {
    let by = |name: &str, seed| GradeReport {
        hand_in: HandIn { name: name.into(), ..hand_in(seed, &[1, 0]) },
        ..report(0.5)
    };
    let (ada, ben) = (by("Ada", 1), by("Ben", 2));
    let ask = |session: &mut SpliceSession, state: &Value| {
        let request: Value = serde_json::from_str(&session.request_for_state()).unwrap();
        assert_eq!(request["activity_id"], two_exercises().name_in_gradebooks());
        let id = &request["message_id"];
        session.receive(
            &json!({ "subject": "SPLICE.getState.response", "message_id": id, "state": state }).to_string(),
        );
    };
    let mut session = SpliceSession::new(two_exercises().into(), "first".into());
    ask(&mut session, &Value::Null);
    let sent: Value = serde_json::from_str(&session.report(&ada).unwrap()).unwrap();
    assert_eq!(sent["activity_id"], two_exercises().name_in_gradebooks());
    ask(&mut session, &Value::Null);
    assert_eq!(session.status(&ada.hand_in), None);
    assert_eq!(session.report(&ben), None);
    ask(&mut session, &sent["state"]);
    assert_eq!(session.status(&ada.hand_in), Some(GradebookStatus::Sent(0.5)));

    let mut later = SpliceSession::new(two_exercises().into(), "later".into());
    ask(&mut later, &sent["state"]);
    assert_eq!(later.report(&ben), None);
    assert_eq!(later.status(&ben.hand_in), Some(GradebookStatus::SomeoneElses));
    assert!(later.report(&by("ada", 3)).is_some());
}

#[test]
fn taking_up_work_joins_two_copies_of_it_and_leaves_other_work_alone() {
    let mut students = Students::from_iter([Progress::from(hand_in(7, &[2, 0, 1]))]);
    let tries = |progress: &Progress| progress.hand_in.attempts.iter().map(|at| at.tries).collect::<Vec<_>>();
    students.take_up(hand_in(8, &[1, 0, 0]));
    assert_eq!(students.latest().unwrap().place, 1);
    students.take_up(hand_in(7, &[1, 3, 0]));
    assert_eq!(students.latest_first().map(tries).collect::<Vec<_>>(), [[2, 3, 1], [1, 0, 0]]);
}

/// The longest that can be typed into a triangle with the most gaps.
fn longest_tops() -> Answer {
    let gaps = Question::about(QuestionKind::Gaps, &page("view=triangle&rows=10"), 8).unwrap();
    let posed = assignment_of([gaps]).posed(StudentSeed::AS_SET).remove(0);
    let task = StudentExercise { posed, key: AnswerKey::NoneNeeded, most_tries: None };
    (1..20).rev().find_map(|digits| task.read(&vec!["9".repeat(digits); 8]).ok()).unwrap()
}

#[test]
fn the_longest_hand_in_of_twenty_exercises_fits_scorms_4096_characters() {
    let longest = |answer: Answer, gaps: usize| Attempt {
        // Every try replaces the last, and nobody makes more than a few thousand.
        tries: 16_000,
        first_mistake: Some(answer.clone()),
        answer: Some(answer),
        gap_tries: vec![100; gaps],
        shown_mark: Mark::whole(100),
    };
    let others =
        [longest(longest_tops(), 8), longest(Answer::Fraction { top: u64::MAX, bottom: u64::MAX }, 0)];
    let game = |n: usize| question(QuestionKind::Beat, &format!("n={n}&k=3"));

    for (games, other) in (1..=MOST_EXERCISES).flat_map(|games| others.clone().map(|other| (games, other))) {
        let is_allowed = |&n: &usize| assignment_of(vec![game(n); games]).check_limits().is_ok();
        let moves = (3..=256).rev().find(is_allowed).unwrap();
        // The largest numbers take the most room, and a game has each number once.
        let largest: Vec<usize> = (1..=256).rev().take(moves).collect();
        let mut attempts = vec![longest(Answer::Moves(numbers(&largest)), 0); games];
        attempts.resize(MOST_EXERCISES, other);
        let hand_in = HandIn {
            name: "𠮷".repeat(LONGEST_NAME),
            assignment: u32::MAX,
            work: WorkId { seed: StudentSeed(u32::MAX), serial: Some(u64::MAX) },
            changed_at: Some(u32::MAX.into()),
            attempts,
        };
        let characters = hand_in.code().len();
        println!("{games} games: {characters} characters");
        assert!(characters < 4096, "{games} games give {characters} characters");
    }
}
