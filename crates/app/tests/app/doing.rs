//! Doing an assignment: tries, typed answers, and the progress that is kept.

use std::rc::Rc;

use turnwise_app::assignment::{
    Answer, Attempt, ExerciseStatus, HandIn, Progress, ProgressAction, QuestionKind, StudentAction,
    StudentExercise, StudentSeed, Students,
};
use turnwise_app::in_words::answer_feedback::reason;
use turnwise_app::link::Link;
use turnwise_app::permissions::Permissions;

use crate::assignments::{assignment_of, key_of, numbers, question};

/// Player 1 loses in 16 of its 35 orders.
pub const DECK: &str = "view=triangle&p=4&n=7&m=3";

pub fn task(kind: QuestionKind, link: &str, most_tries: Option<usize>) -> StudentExercise {
    let question = question(kind, link);
    let key = key_of(&question).unwrap();
    StudentExercise { posed: assignment_of([question]).posed(StudentSeed::AS_SET).remove(0), key, most_tries }
}

/// The tries and the standing after each answer.
fn give_each(
    task: &StudentExercise,
    answers: impl IntoIterator<Item = Answer>,
) -> Vec<(usize, ExerciseStatus)> {
    let mut attempt = Attempt::default();
    let give = |answer| {
        task.give(&mut attempt, answer);
        (attempt.tries, task.status(&attempt))
    };
    answers.into_iter().map(give).collect()
}

#[test]
fn tries_are_limited_a_repeat_is_free_and_a_right_answer_stays() {
    use ExerciseStatus::{Missed, Right, Wrong};
    let task = task(QuestionKind::Orders, DECK, Some(2));
    let after = |counts: [u64; 4]| give_each(&task, counts.map(Answer::Whole));
    assert_eq!(after([15, 15, 16, 17]), [(1, Wrong), (1, Wrong), (2, Right), (2, Right)]);
    assert_eq!(after([15, 17, 16, 16]), [(1, Wrong), (2, Missed), (2, Missed), (2, Missed)]);
    assert_eq!(give_each(&task, [Answer::Seat(1)]), [(0, ExerciseStatus::Untried)]);
}

#[test]
fn a_game_is_one_try_from_the_students_first_move_and_only_goes_forward() {
    use ExerciseStatus::{Playing, Right, Untried, Wrong};
    let check = |link, steps: &[(&[usize], usize, ExerciseStatus)]| {
        let answers = steps.iter().map(|(moves, ..)| Answer::Moves(numbers(moves)));
        let expected: Vec<_> = steps.iter().map(|&(_, tries, status)| (tries, status)).collect();
        assert_eq!(give_each(&task(QuestionKind::Beat, link, Some(2)), answers), expected);
    };
    check(
        "n=5",
        &[
            (&[3], 1, Playing),
            (&[3, 2], 1, Playing),
            (&[3], 1, Playing),
            (&[1], 1, Playing),
            (&[3, 2, 4], 1, Playing),
            (&[3, 2, 4, 5], 1, Wrong),
            (&[3, 2, 5, 4, 1], 1, Wrong),
            (&[3], 2, Playing),
            (&[3, 2], 2, Playing),
            (&[3, 2, 5], 2, Playing),
            (&[3, 2, 5, 4], 2, Playing),
            (&[3, 2, 5, 4, 1], 2, Right),
            (&[1], 2, Right),
        ],
    );
    check("n=8&k=4&creator=perfect&breaker=human", &[(&[4], 0, Untried), (&[4, 5], 1, Playing)]);
}

#[test]
fn a_reason_says_which_way_an_answer_is_out() {
    for (kind, link, answer, expected) in [
        (
            QuestionKind::Chance,
            DECK,
            Answer::Decimal { digits: 4, places: 1 },
            "The chance is larger than that.",
        ),
        (
            QuestionKind::Chance,
            DECK,
            Answer::Fraction { top: 1, bottom: 2 },
            "The chance is smaller than that.",
        ),
        (
            QuestionKind::LeastN,
            "k=4",
            Answer::Whole(15),
            "Creator can always win with fewer numbers than that.",
        ),
        (
            QuestionKind::LeastN,
            "k=4",
            Answer::Whole(12),
            "Creator cannot be sure to win with so few numbers.",
        ),
        (
            QuestionKind::Gaps,
            "view=triangle&p=2&rows=4",
            Answer::Tops(vec![2, 5, 3]),
            "The top with a dashed edge is wrong.",
        ),
    ] {
        assert_eq!(reason(&task(kind, link, None), &answer, false).as_deref(), Some(expected));
    }
}

fn anas_progress() -> Progress {
    let mut progress = Progress::new(&assignment_of([question(QuestionKind::Orders, DECK)]), StudentSeed(7));
    let task = Rc::new(task(QuestionKind::Orders, DECK, None));
    progress.apply(ProgressAction::Do(0, task.clone(), StudentAction::Type(vec!["16".into()])));
    progress.apply(ProgressAction::Do(0, task, StudentAction::Give(Answer::Whole(16))));
    progress.apply(ProgressAction::Name(" Ana ".into()));
    progress
}

#[test]
fn a_hand_in_has_a_readable_line_and_then_its_code() {
    let text = anas_progress().hand_in_text("Week 3");
    let (first_line, code) = text.trim_end().split_once('\n').unwrap();
    assert_eq!(first_line, "Hand-in from Ana: Week 3");
    let HandIn { name, student_seed, attempts, .. } = HandIn::from_code(code).unwrap();
    assert_eq!((name.as_str(), student_seed), ("Ana", StudentSeed(7)));
    assert_eq!(attempts, [Attempt { tries: 1, answer: Some(Answer::Whole(16)) }]);
}

#[test]
fn progress_in_the_first_format_opens() {
    let stored = r#"{"present":{"hand_in":{"name":" Ana ","assignment":ID,"variant":7,
        "attempts":[{"tries":1,"answer":{"Whole":16}}]},"place":0,"jottings":[{"typed":["16"],"step":null}]},
        "set_aside":[]}"#;
    let ana = anas_progress();
    let students: Students =
        serde_json::from_str(&stored.replace("ID", &ana.hand_in.assignment.to_string())).unwrap();
    assert_eq!(students.present, Some(ana));
}

#[test]
fn a_second_student_loses_none_of_the_firsts_work() {
    let ana = anas_progress();
    let fresh = Progress::new(&assignment_of([question(QuestionKind::Orders, DECK)]), StudentSeed(8));
    let mut students = Students { present: Some(ana.clone()), set_aside: Vec::new() };
    students.make_present(fresh.clone());
    assert_eq!(students, Students { present: Some(fresh), set_aside: vec![ana.clone()] });
    for _double_tap in 0..2 {
        students.make_present(ana.clone());
        assert_eq!(students, Students { present: Some(ana.clone()), set_aside: Vec::new() });
    }
}

#[test]
fn a_student_who_has_only_given_a_name_keeps_it_and_their_variant() {
    let assignment = assignment_of([question(QuestionKind::Orders, DECK)]);
    let mut ben = Progress::new(&assignment, StudentSeed(8));
    ben.apply(ProgressAction::Name("Ben".into()));
    let mut students = Students { present: Some(ben.clone()), set_aside: Vec::new() };
    students.make_present(Progress::new(&assignment, StudentSeed(9)));
    assert_eq!(students.set_aside, [ben]);
}

#[test]
fn a_right_answer_in_the_gradebook_beats_a_wrong_one_here_that_took_as_many_tries() {
    let ana = anas_progress();
    let mut here =
        Progress::new(&assignment_of([question(QuestionKind::Orders, DECK)]), ana.hand_in.student_seed);
    here.apply(ProgressAction::Do(
        0,
        Rc::new(task(QuestionKind::Orders, DECK, None)),
        StudentAction::Give(Answer::Whole(15)),
    ));
    let mut students = Students { present: Some(here), set_aside: Vec::new() };
    students.resume(ana.hand_in);
    assert_eq!(students.present.unwrap().attempt(0), Attempt { tries: 1, answer: Some(Answer::Whole(16)) });
}

#[test]
fn a_students_link_offers_no_way_to_the_answers() {
    let may = Permissions::from(&Link::read("view=assignment&ready=first-week").link);
    assert!(!(may.use_extras || may.leave || may.see_answers || may.ask_why || may.change_settings));
}
