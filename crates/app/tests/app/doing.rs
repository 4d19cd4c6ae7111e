//! Doing an assignment: tries, typed answers, and the progress that is kept.

use std::rc::Rc;

use turnwise_app::assignment::{
    Answer, Attempt, ExerciseStatus, HandIn, Progress, ProgressAction, QuestionKind, StudentAction,
    StudentExercise, StudentSeed, Students,
};
use turnwise_app::link::Link;
use turnwise_app::permissions::Permissions;

use crate::assignments::{assignment_of, key_of, numbers, question, work};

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
    const PLAY_AGAIN: &[usize] = &[];
    let check = |link, steps: &[(&[usize], usize, ExerciseStatus)]| {
        let (task, mut attempt) = (task(QuestionKind::Beat, link, Some(2)), Attempt::default());
        for &(moves, tries, status) in steps {
            match moves {
                PLAY_AGAIN => task.play_again(&mut attempt),
                _ => task.give(&mut attempt, Answer::Moves(numbers(moves))),
            }
            assert_eq!((attempt.tries, task.status(&attempt)), (tries, status), "{moves:?}");
        }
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
            (&[3], 1, Wrong),
            (PLAY_AGAIN, 1, Untried),
            (&[3], 2, Playing),
            (PLAY_AGAIN, 2, Playing),
            (&[3, 2], 2, Playing),
            (&[3, 2, 5], 2, Playing),
            (&[3, 2, 5, 4], 2, Playing),
            (&[3, 2, 5, 4, 1], 2, Right),
            (&[1], 2, Right),
            (PLAY_AGAIN, 2, Right),
        ],
    );
    check("n=8&k=4&creator=perfect&breaker=human", &[(&[4], 0, Untried), (&[4, 5], 1, Playing)]);
}

fn fresh(seed: u32, name: &str) -> Progress {
    Progress::new(&assignment_of([question(QuestionKind::Orders, DECK)]), work(seed), name)
}

fn answered(mut progress: Progress, counts: &[u64]) -> Progress {
    let task = Rc::new(task(QuestionKind::Orders, DECK, None));
    for &count in counts {
        progress.apply(ProgressAction::Do(0, task.clone(), StudentAction::Give(Answer::Whole(count))), 9000);
    }
    progress
}

#[test]
fn a_hand_in_has_a_readable_line_and_then_its_code() {
    let text = answered(fresh(7, " Ana "), &[15, 14, 16]).hand_in_text("Week 3");
    let (first_line, code) = text.trim_end().split_once('\n').unwrap();
    assert_eq!(first_line, "Hand-in from Ana: Week 3");
    let hand_in = HandIn::from_code(code).unwrap();
    assert_eq!((hand_in.name.as_str(), hand_in.work, hand_in.changed_at), ("Ana", work(7), Some(11)));
    let Attempt { tries, answer, first_mistake, .. } = hand_in.attempts[0].clone();
    assert_eq!((tries, answer, first_mistake), (3, Some(Answer::Whole(16)), Some(Answer::Whole(15))));
}

#[test]
fn a_right_answer_in_one_copy_beats_any_number_of_wrong_ones_in_another() {
    let [right, wrong] = [&[16][..], &[13, 14, 15]].map(|counts| answered(fresh(7, "Ana"), counts));
    for (here, there) in [(&right, &wrong), (&wrong, &right)] {
        let mut students = Students::from_iter([here.clone()]);
        students.take_up(there.hand_in.clone());
        assert_eq!(students.latest().unwrap().attempt(0).answer, Some(Answer::Whole(16)));
    }
}

#[test]
fn a_name_brings_back_its_own_work_even_after_someone_has_typed_over_it() {
    let mut students = Students::from_iter([answered(fresh(7, "Ana"), &[16])]);
    assert_eq!(students.sign_in(fresh(8, "Ben")), work(8));
    assert!(students.is_name_taken("ANA ", work(8)) && !students.is_name_taken("ana", work(7)));
    students.get_mut(work(7)).unwrap().apply(ProgressAction::Name("Cy".into()), 0);
    assert_eq!(students.sign_in(fresh(9, "ana")), work(7));
    let ana = students.latest().unwrap();
    assert_eq!((ana.name(), ana.has_answers()), ("ana", true));
    students.get_mut(work(7)).unwrap().apply(ProgressAction::Name("Ana Ruiz".into()), 0);
    assert_eq!(students.sign_in(fresh(10, "Ana")), work(10));
    students.forget(work(10));
    students.forget(work(7));
    assert_eq!(students.latest_first().map(Progress::name).collect::<Vec<_>>(), ["Ben"]);
}

#[test]
fn forgotten_work_does_not_come_back_from_another_tab() {
    let before = Students::from_iter([answered(fresh(7, "Ana"), &[16])]);
    let (mut here, mut in_other_tab) = (before.clone(), before.clone());
    here.forget(work(7));
    in_other_tab.sign_in(fresh(8, "Ben"));
    here.merge(in_other_tab, &before);
    assert_eq!(here.latest_first().map(Progress::name).collect::<Vec<_>>(), ["Ben"]);
}

#[test]
fn a_name_that_was_taken_back_outlasts_a_copy_with_the_other_name() {
    let mut students = Students::from_iter([answered(fresh(7, "Ana"), &[16])]);
    students.get_mut(work(7)).unwrap().apply(ProgressAction::Name("Cy".into()), 0);
    let mut in_other_tab = students.clone();
    students.sign_in(fresh(8, "Ana"));
    in_other_tab.take_up(students.latest().unwrap().hand_in.clone());
    assert_eq!(in_other_tab.latest().unwrap().name(), "Ana");
    assert_eq!(students.sign_in(fresh(9, "Cy")), work(9));
}

#[test]
fn a_name_leads_to_each_namesakes_answers_in_turn_and_not_to_an_empty_start() {
    let everyone = [fresh(6, "Ana"), answered(fresh(7, "Ana"), &[16]), answered(fresh(8, "Ana"), &[15])];
    let mut students = Students::from_iter(everyone);
    assert_eq!([(); 3].map(|()| students.sign_in(fresh(9, "Ana"))), [7, 8, 7].map(work));
}

#[test]
fn work_that_got_its_name_late_cannot_be_taken_by_renaming_either() {
    let mut students = Students::from_iter([answered(fresh(7, ""), &[16])]);
    for name in ["Ana", "Cy"] {
        students.get_mut(work(7)).unwrap().apply(ProgressAction::Name(name.into()), 0);
        assert_eq!(students.sign_in(fresh(8, "Ana")), work(7));
    }
}

#[test]
fn a_students_link_offers_no_way_to_the_answers() {
    let may = Permissions::from(&Link::read("view=assignment&ready=first-week").link);
    assert!(!(may.use_extras || may.leave || may.see_answers || may.ask_why || may.change_settings));
}
