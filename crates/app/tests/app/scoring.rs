//! Format 2: weights, later tries, gaps, claims, and exercises that are too easy to set.

use std::rc::Rc;

use turnwise_app::assignment::{
    Answer, Assignment, Attempt, Exercise, ExerciseStatus, Progress, Question, QuestionKind, Refusal,
    Scoring, StudentExercise, StudentSeed, check_question,
};
use turnwise_app::marking::{Inbox, MarkSheet};
use turnwise_app::page::{AssignmentSource, ReadyMade};
use turnwise_core::Player;
use turnwise_core::coach::{GRADES, generate_puzzle};
use turnwise_core::solver::Solver;
use turnwise_core::task::Task;

use crate::assignments::{key_of, numbers, question, work};
use crate::doing::DECK;
use crate::marking::codes_in;

pub fn weighted(exercises: impl IntoIterator<Item = Exercise>) -> Assignment {
    Assignment { exercises: exercises.into_iter().collect(), ..Assignment::default() }
}

pub fn check(question: &Question) -> Result<(), Refusal> {
    Task::new(check_question(question, Scoring::USUAL, Rc::default())).finish().map(drop)
}

/// The mark that the student is shown after each answer. The marker must give the last of them too.
fn marks_after(assignment: &Assignment, answers: impl IntoIterator<Item = Answer>) -> (Vec<f64>, Attempt) {
    let posed = assignment.posed(StudentSeed::AS_SET).remove(0);
    let exercise =
        StudentExercise { key: key_of(&posed.unmoved).unwrap(), posed, most_tries: assignment.tries };
    let mut progress = Progress::new(assignment, work(0), "Ada");
    let attempt = &mut progress.hand_in.attempts[0];
    let give = |answer| {
        exercise.play_again(attempt);
        exercise.give(attempt, answer);
        exercise.mark(attempt).value()
    };
    let marks: Vec<f64> = answers.into_iter().map(give).collect();
    let inbox: Inbox = codes_in(progress.hand_in.code().as_bytes()).into_iter().collect();
    let sheet = MarkSheet::mark(assignment, vec![Ok(exercise.key.clone())], &inbox).unwrap();
    assert_eq!(sheet.students[0].mark().map(|mark| mark.value()), marks.last().copied());
    (marks, progress.attempt(0))
}

fn worth(weight: usize, kind: QuestionKind, link: &str) -> Assignment {
    weighted([Exercise { weight, ..question(kind, link).into() }])
}

#[test]
fn each_later_try_earns_half_as_much_unless_the_teacher_says_not() {
    let halving = worth(3, QuestionKind::Orders, DECK);
    let level = Assignment { scoring: Scoring::Weighted { halves_later_tries: false }, ..halving.clone() };
    let last = |assignment, counts: &[u64]| {
        marks_after(assignment, counts.iter().copied().map(Answer::Whole)).0.pop().unwrap()
    };
    let tries: [&[u64]; 4] = [&[16], &[1, 16], &[1, 2, 16], &[1, 2, 3, 16]];
    assert_eq!(tries.map(|counts| last(&halving, counts)), [3.0, 1.5, 0.75, 0.0]);
    assert_eq!(tries.map(|counts| last(&level, counts)), [3.0, 3.0, 3.0, 0.0]);
}

#[test]
fn each_gap_earns_its_share_at_the_try_that_got_it_right_and_keeps_it() {
    // The right tops are 2, 4 and 3.
    let triangle = worth(3, QuestionKind::Gaps, "view=triangle&p=2&rows=4");
    let marks =
        |tries: &[[u64; 3]]| marks_after(&triangle, tries.iter().map(|&tops| Answer::Tops(tops.into()))).0;
    assert_eq!(marks(&[[2, 9, 9], [2, 4, 9], [2, 4, 3]]), [1.0, 1.5, 1.75]);
    assert_eq!(marks(&[[2, 4, 9], [1, 1, 8], [1, 1, 7]]), [2.0, 2.0, 2.0]);
}

#[test]
fn a_claim_earns_its_mark_only_when_the_chosen_side_has_won() {
    let claim = |side, moves: &[usize]| Answer::Claim { side, moves: numbers(moves) };
    let lost =
        [&[3, 2][..], &[3, 2, 5], &[3, 2, 5, 4], &[3, 2, 5, 4, 1]].map(|moves| claim(Player::Breaker, moves));
    let won = (1..=5).map(|length| claim(Player::Creator, &[3, 2, 5, 4, 1][..length]));
    let changing_sides = [claim(Player::Breaker, &[3, 2]), claim(Player::Creator, &[3, 2, 5])];
    let assignment = worth(2, QuestionKind::Claim, "n=5&k=3");
    assert_eq!(marks_after(&assignment, won.clone()).0, [0.0, 0.0, 0.0, 0.0, 2.0]);
    assert_eq!(marks_after(&assignment, lost.into_iter().chain(won)).0.pop(), Some(1.0));
    assert_eq!(marks_after(&assignment, changing_sides.clone()).1.answer.as_ref(), changing_sides.first());
    assert_eq!(marks_after(&assignment, [Answer::Winner(Player::Creator)]).1.tries, 0);
}

#[test]
fn the_worst_seat_needs_its_count() {
    let assignment = worth(4, QuestionKind::SeatAndCount, "view=cards&p=4&n=7&m=3");
    let answers = [(2, 10), (1, 15), (1, 16)].map(|(seat, count)| Answer::SeatAndCount { seat, count });
    assert_eq!(marks_after(&assignment, answers).0, [0.0, 0.0, 1.0]);
}

#[test]
fn a_variants_game_takes_the_computers_whole_turn_at_once() {
    let assignment = worth(1, QuestionKind::Beat, "rules=breaker-2&n=13&k=3");
    let posed = assignment.posed(StudentSeed::AS_SET).remove(0);
    let exercise = StudentExercise { key: key_of(&posed.unmoved).unwrap(), posed, most_tries: None };
    let answers = [&[7][..], &[7, 1, 2], &[7, 1, 2, 8], &[7, 1, 2, 8, 3, 4], &[7, 1, 2, 8, 3, 4, 9]];
    let (_, attempt) = marks_after(&assignment, answers.map(|moves| Answer::Moves(numbers(moves))));
    assert_eq!((attempt.tries, exercise.status(&attempt)), (1, ExerciseStatus::Right));
}

#[test]
fn a_generated_position_is_never_refused() {
    let solver = Solver::default();
    for (grade, seeds) in GRADES.zip([1000, 200, 20]) {
        let is_refused = |&seed: &u64| {
            let game = Task::new(generate_puzzle(&solver, grade, seed)).finish().unwrap();
            check(&Question::FindMove(game)).is_err()
        };
        let refused: Vec<u64> = (0..seeds).filter(is_refused).collect();
        assert!(refused.is_empty(), "grade {grade}: {refused:?}");
    }
}

#[test]
fn an_exercise_that_needs_no_thought_is_refused() {
    use QuestionKind::{Beat, Chance, Claim, FindMove, LeastN};
    for (kind, link, expected) in [
        (FindMove, "n=9&k=3", Err(Refusal::TooManyMovesWin { winning: 9, free: 9 })),
        (FindMove, "n=13&k=4", Ok(())),
        (Beat, "n=9&k=2", Err(Refusal::WonByLuck)),
        (Beat, "n=9&k=8&creator=perfect&breaker=human", Err(Refusal::WonByLuck)),
        (Beat, "n=13&k=4", Ok(())),
        (Claim, "n=3&k=3", Err(Refusal::WonByLuck)),
        (Claim, "rules=both&n=14&k=4", Err(Refusal::Tie)),
        (Claim, "rules=breaker-2&n=13&k=3", Ok(())),
        (LeastN, "k=2", Err(Refusal::AnyTwoNumbers)),
        (LeastN, "rules=breaker-2&k=3", Ok(())),
        (Chance, "view=triangle&p=2&n=4&m=4", Err(Refusal::CertainOrImpossible)),
    ] {
        assert_eq!(check(&question(kind, link)), expected, "{link}");
    }
}

#[test]
fn an_old_assignment_keeps_its_format_until_it_is_brought_up_to_date() {
    let old = Assignment::open(&AssignmentSource::Ready(ReadyMade::FirstWeek)).unwrap();
    let new = old.brought_up_to_date();
    for (assignment, version, kind) in
        [(&old, "1-", QuestionKind::WhoWins), (&new, "2-", QuestionKind::Claim)]
    {
        assert!(matches!(assignment.pack(), AssignmentSource::Own(packed) if packed.starts_with(version)));
        assert_eq!(Assignment::open(&assignment.pack()).as_ref(), Ok(assignment));
        assert_eq!(assignment.exercises[3].question.kind(), kind);
    }
    assert_ne!(old.id(), new.id());
    let with_a_variant =
        Assignment { exercises: vec![question(QuestionKind::Beat, "rules=both&n=9").into()], ..old };
    assert_eq!(with_a_variant.room_in_link(), Err(Refusal::NeedsUpdate));
}
