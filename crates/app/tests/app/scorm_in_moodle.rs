//! A student's mark, through all that can go wrong between a package and Moodle.

use std::rc::Rc;
use std::sync::LazyLock;

use turnwise_app::assignment::{
    Answer, AnswerKey, Assignment, Progress, ProgressAction, QuestionKind, StudentAction, StudentExercise,
    StudentSeed, Students, WorkId,
};
use turnwise_app::gradebook::GradebookStatus::{Connected, Offline, Preview, Review, Sent, Stale};
use turnwise_app::gradebook::scorm::{Mode, ScormSession};
use turnwise_app::gradebook::{GradeReport, GradebookStatus};
use turnwise_core::random::Random;

use crate::assignments::{assignment_of, key_of, question, work};
use crate::moodle::{Moodle, Player, SCORE, STATE, STATUS, TOTAL_TIME, Way};

const EXERCISES: usize = 5;
const RIGHT: Answer = Answer::Whole(5);
const WRONG: Answer = Answer::Whole(6);
const MINUTE: u64 = 60_000;
const LAPTOP: usize = 0;
const PHONE: usize = 1;

fn assignment(exercises: usize) -> Assignment {
    assignment_of(vec![question(QuestionKind::LeastN, "k=3"); exercises])
}

/// Every exercise is this one. It allows one try.
fn exercise() -> Rc<StudentExercise> {
    static KEY: LazyLock<AnswerKey> =
        LazyLock::new(|| key_of(&question(QuestionKind::LeastN, "k=3")).unwrap());
    let posed = assignment(1).posed(StudentSeed::AS_SET).remove(0);
    Rc::new(StudentExercise { posed, key: KEY.clone(), most_tries: Some(1) })
}

struct Tab {
    player: Player,
    session: ScormSession<Player>,
    work: WorkId,
}

/// One student with two devices. It drives a session as the package's page does.
#[derive(Default)]
struct Student {
    moodle: Moodle,
    saved_on: [Students; 2],
    tabs: [Option<Tab>; 2],
    now: u64,
    is_offline: bool,
    visits: u32,
    /// Which of the first requests are lost, when work that Moodle has is next opened.
    losses_on_resuming: Vec<bool>,
}

impl Student {
    fn open(&mut self, device: usize, way: Way) -> GradebookStatus {
        self.close(device);
        let player = self.moodle.launch(way);
        let losses = std::mem::take(&mut self.losses_on_resuming);
        if !self.moodle.value(STATE).is_empty() {
            player.0.losses.replace(losses.into());
        }
        let session = ScormSession::open(player.clone(), &assignment(EXERCISES), self.now).unwrap();
        self.visits += 1;
        let fresh = Progress::new(&assignment(EXERCISES), work(self.visits), "Ada");
        let work = session.choose_work(&mut self.saved_on[device], fresh);
        self.tabs[device] = Some(Tab { player, session, work });
        self.send(device)
    }

    fn close(&mut self, device: usize) {
        if let Some(tab) = self.tabs[device].take() {
            if self.is_offline {
                tab.player.0.losses.replace([true].into());
            }
            tab.session.finish(self.now);
        }
    }

    fn tab(&mut self, device: usize) -> &mut Tab {
        self.tabs[device].as_mut().unwrap()
    }

    fn progress(&mut self, device: usize) -> &mut Progress {
        let work = self.tab(device).work;
        self.saved_on[device].get_mut(work).unwrap()
    }

    fn report(&mut self, device: usize) -> GradeReport {
        let (progress, exercise) = (self.progress(device), exercise());
        let standings: Vec<_> = progress.hand_in.attempts.iter().map(|at| exercise.standing(at)).collect();
        GradeReport::new(&assignment(EXERCISES), progress, &standings)
    }

    fn send(&mut self, device: usize) -> GradebookStatus {
        let (report, now, is_online) = (self.report(device), self.now, !self.is_offline);
        let status = self.tab(device).session.report(&report, now, is_online);
        if matches!(status, Connected | Sent(_)) {
            self.progress(device).apply(ProgressAction::NoteSent, now);
        }
        status
    }

    /// Each action takes ten seconds.
    fn act(&mut self, device: usize, action: ProgressAction) -> GradebookStatus {
        self.now += 10_000;
        let now = self.now;
        self.tab(device).session.presence.note_action(now);
        self.progress(device).apply(action, now);
        self.send(device)
    }

    fn answer(&mut self, device: usize, place: usize, answer: Answer) -> GradebookStatus {
        self.act(device, ProgressAction::Do(place, exercise(), StudentAction::Give(answer)))
    }

    fn lose(&mut self, device: usize, requests: impl IntoIterator<Item = bool>) {
        self.tab(device).player.0.losses.replace(requests.into_iter().collect());
    }

    fn result(&self) -> [String; 2] {
        [SCORE, STATUS].map(|element| self.moodle.value(element))
    }

    /// The score as Moodle's gradebook shows it, which is to five places at most.
    fn grade(&self) -> f64 {
        (self.moodle.value(SCORE).parse().unwrap_or(0.0_f64) * 1e5).round() / 1e5
    }
}

fn student_with_right_answers(count: usize) -> Student {
    let mut student = Student::default();
    student.open(LAPTOP, Way::Enter);
    for place in 0..count {
        student.answer(LAPTOP, place, RIGHT);
    }
    student
}

#[test]
fn a_score_that_was_lost_goes_with_the_next_answer_though_that_earns_nothing() {
    let mut ada = student_with_right_answers(3);
    ada.lose(LAPTOP, [true, true]);
    ada.answer(LAPTOP, 3, RIGHT);
    assert_eq!(ada.result(), ["60", "incomplete"]);
    assert_eq!(ada.answer(LAPTOP, 4, WRONG), Sent(0.8));
    assert_eq!(ada.result(), ["80", "completed"]);
}

#[test]
fn a_last_answer_that_was_lost_is_delivered_by_a_repeat_or_by_the_next_visit() {
    for (losses, comes_back) in
        [[true, true], [false, true]].into_iter().flat_map(|l| [(l, false), (l, true)])
    {
        let mut ada = student_with_right_answers(4);
        ada.lose(LAPTOP, losses);
        ada.answer(LAPTOP, 4, RIGHT);
        assert_eq!(ada.moodle.value(STATUS), "incomplete");
        let status = if comes_back { ada.open(LAPTOP, Way::Enter) } else { ada.send(LAPTOP) };
        assert_eq!((status, ada.result()), (Sent(1.0), ["100", "completed"].map(String::from)));
    }
}

#[test]
fn with_no_network_a_mark_is_not_called_sent() {
    let mut ada = student_with_right_answers(1);
    ada.is_offline = true;
    assert_eq!(ada.answer(LAPTOP, 1, RIGHT), Offline);
    ada.close(LAPTOP);
    ada.is_offline = false;
    assert_eq!(ada.open(LAPTOP, Way::Enter), Sent(0.4));
    assert_eq!(ada.result(), ["40", "incomplete"]);
}

#[test]
fn a_preview_records_no_work_and_completes_nothing() {
    let mut ada = Student::default();
    ada.open(PHONE, Way::Preview);
    assert_eq!(ada.answer(PHONE, 0, RIGHT), Preview);
    ada.close(PHONE);
    assert_eq!(ada.result(), ["", "browsed"]);
    assert_eq!(ada.moodle.value(STATE), "");
    assert_eq!(ada.open(LAPTOP, Way::Enter), Connected);
}

#[test]
fn a_preview_that_was_left_open_does_not_undo_a_finished_attempt() {
    let mut ada = Student::default();
    ada.open(PHONE, Way::Preview);
    ada.now += 10 * MINUTE;
    ada.open(LAPTOP, Way::Enter);
    ada.act(LAPTOP, ProgressAction::Finish);
    ada.close(PHONE);
    assert_eq!(ada.result(), ["0", "completed"]);
}

#[test]
fn a_tab_that_was_idle_or_hidden_writes_nothing_until_it_is_reopened() {
    for is_hidden in [false, true] {
        let mut ada = student_with_right_answers(2);
        let now = ada.now;
        if is_hidden {
            ada.tab(LAPTOP).session.presence.note_hidden(now);
        }
        ada.now += if is_hidden { MINUTE } else { 5 * MINUTE };
        ada.open(PHONE, Way::Enter);
        ada.answer(PHONE, 2, RIGHT);
        ada.answer(PHONE, 3, RIGHT);
        let record = ada.moodle.record();
        assert_eq!(ada.answer(LAPTOP, 4, RIGHT), Stale);
        ada.close(LAPTOP);
        assert_eq!(ada.moodle.record(), record);
        assert_eq!(ada.open(LAPTOP, Way::Enter), Sent(1.0));
        assert_eq!(ada.result(), ["100", "completed"]);
    }
}

#[test]
fn another_assignment_is_another_item_and_a_mended_one_is_the_same() {
    let mut mended = Assignment { title: "Week 1".into(), ..assignment(2) };
    mended.exercises[0].prompt = "Think first.".into();
    assert_eq!(mended.name_in_gradebooks(), assignment(2).name_in_gradebooks());
    assert_ne!(mended.name_in_gradebooks(), assignment(3).name_in_gradebooks());
}

#[test]
fn a_new_attempt_is_new_on_a_device_that_did_or_only_reviewed_the_last() {
    for device in [LAPTOP, PHONE] {
        let mut ada = student_with_right_answers(EXERCISES);
        assert_eq!(ada.open(device, Way::Enter), Review);
        assert_eq!(ada.open(device, Way::NewAttempt), Connected);
        assert_eq!(ada.result(), ["", "incomplete"]);
        assert_eq!(ada.answer(device, 0, RIGHT), Sent(0.2));
        assert_eq!(ada.open(1 - device, Way::Enter), Sent(0.2));
    }
}

#[test]
fn an_attempt_of_which_nothing_arrived_can_still_be_delivered() {
    let mut ada = student_with_right_answers(2);
    let earlier = ada.progress(LAPTOP).hand_in.clone();
    ada.close(LAPTOP);
    ada.moodle = Moodle::default();
    assert_eq!(ada.open(LAPTOP, Way::Enter), Connected);
    assert!(ada.saved_on[LAPTOP].get(earlier.work).is_some_and(Progress::has_answers));
    ada.tab(LAPTOP).work = ada.saved_on[LAPTOP].take_up(earlier);
    ada.send(LAPTOP);
    assert_eq!(ada.open(LAPTOP, Way::Enter), Sent(0.4));
    assert_eq!(ada.result(), ["40", "incomplete"]);
}

#[test]
fn finishing_early_leaves_each_answer_its_result_and_the_time() {
    let mut ada = student_with_right_answers(1);
    ada.open(LAPTOP, Way::Enter);
    ada.answer(LAPTOP, 1, WRONG);
    ada.act(LAPTOP, ProgressAction::Finish);
    ada.close(LAPTOP);
    assert_eq!(ada.result(), ["20", "completed"]);
    assert_eq!(ada.moodle.value(TOTAL_TIME), "00:00:30");
    let told = |index: usize| {
        let parts = [
            "interactions.#.id",
            "interactions.#.student_response",
            "interactions.#.result",
            "objectives.#.score.raw",
        ];
        parts.map(|part| ada.moodle.value(&format!("cmi.{}", part.replace('#', &index.to_string()))))
    };
    assert_eq!(told(0), ["exercise-1", "5 (1 try)", "correct", "100"]);
    assert_eq!(told(1), ["exercise-2", "6 (1 try)", "wrong", "0"]);
    assert_eq!(told(2), ["exercise-3", "", "", ""]);
}

/// Each exercise is always answered the same way in an attempt, so the right score is known without joining any work.
#[test]
fn through_losses_two_devices_and_new_attempts_a_score_never_falls_and_ends_right() {
    let mut new_attempts = 0;
    for seed in 0..300 {
        let mut random = Random::new(seed, 0);
        let mut ada = student_with_right_answers(0);
        let (mut device, mut earned, mut grade) = (LAPTOP, [false; EXERCISES], 0.0);
        for step in 0..40 {
            let losses = [(); 3].map(|()| random.below(3) == 0);
            ada.lose(device, losses);
            ada.losses_on_resuming = losses.into();
            match random.below(10) {
                0 => ada.is_offline = !ada.is_offline,
                1 | 2 => {
                    ada.now += 5 * MINUTE;
                    device = 1 - device;
                    if ada.tabs[device].is_none() {
                        ada.is_offline = false;
                        ada.open(device, Way::Enter);
                    }
                }
                3 | 4 if !ada.is_offline => {
                    ada.close(device);
                    let attempts = ada.moodle.attempts();
                    ada.open(device, if random.below(2) == 0 { Way::NewAttempt } else { Way::Enter });
                    if ada.moodle.attempts() > attempts {
                        assert!(!ada.progress(device).has_answers(), "seed {seed}, step {step}");
                        ada.close(1 - device);
                        (earned, grade) = ([false; EXERCISES], 0.0);
                        new_attempts += 1;
                    }
                }
                5 => _ = ada.send(device),
                _ if ada.tab(device).session.visit.mode == Mode::Normal => {
                    let place = random.below(EXERCISES as u32) as usize;
                    earned[place] = !(place + ada.moodle.attempts()).is_multiple_of(3);
                    ada.answer(device, place, if earned[place] { RIGHT } else { WRONG });
                }
                _ => {}
            }
            assert!(ada.grade() >= grade, "seed {seed}, step {step}: {grade} fell to {}", ada.grade());
            grade = ada.grade();
        }
        (ada.is_offline, ada.losses_on_resuming) = (false, Vec::new());
        for device in [LAPTOP, PHONE] {
            ada.now += 5 * MINUTE;
            ada.open(device, Way::Enter);
        }
        let right = earned.iter().filter(|&&is_right| is_right).count();
        assert_eq!(ada.grade(), 20.0 * right as f64, "seed {seed}");
    }
    assert!(new_attempts > 50, "only {new_attempts} new attempts were tried");
}
