//! Assignments: their links, keys, variants and hand-ins.

use std::rc::Rc;

use turnwise_app::assignment::{
    Answer, AnswerKey, Assignment, Attempt, Exercise, HandIn, HandInError, Judgement, Question, QuestionKind,
    Refusal, Scoring, SearchBudget, StudentSeed, WorkId, work_out,
};
use turnwise_app::page::{AssignmentSource, Keyword, ReadyMade};
use turnwise_core::task::Task;
use turnwise_core::{Number, Player};

use crate::support::page;

pub fn question(kind: QuestionKind, link: &str) -> Question {
    Question::about(kind, &page(link), 3).unwrap()
}

pub fn key_of(question: &Question) -> Result<AnswerKey, Refusal> {
    Task::new(work_out(question, SearchBudget::ToSet, Rc::default())).finish()
}

pub fn assignment_of(questions: impl IntoIterator<Item = Question>) -> Assignment {
    let exercises = questions.into_iter().map(Exercise::from).collect();
    Assignment { exercises, scoring: Scoring::OneMarkEach, ..Assignment::default() }
}

pub fn numbers(values: &[usize]) -> Vec<Number> {
    values.iter().map(|&value| Number::new(value).unwrap()).collect()
}

pub fn attempt(tries: usize, answer: Answer) -> Attempt {
    Attempt { tries, answer: Some(answer), ..Attempt::default() }
}

pub fn work(seed: u32) -> WorkId {
    WorkId { seed: StudentSeed(seed), serial: Some(seed.into()) }
}

fn verdict(kind: QuestionKind, link: &str, answer: Answer) -> Judgement {
    let question = question(kind, link);
    assignment_of([question.clone()]).posed(StudentSeed::AS_SET)[0]
        .judge(&key_of(&question).unwrap(), &answer)
}

#[test]
fn every_ready_made_assignment_has_its_keys_and_survives_its_link() {
    for name in ReadyMade::all() {
        let mut assignment = Assignment::open(&AssignmentSource::Ready(name)).unwrap();
        for question in assignment.questions() {
            assert!(key_of(question).is_ok(), "{question:?}");
        }
        let id = assignment.id();
        assignment.exercises[0].prompt = "<b>“Zoë” & 赤いカード</b>\n=1+1".into();
        assert_eq!(Assignment::open(&assignment.pack()), Ok(assignment.clone()));
        assert_eq!(assignment.id(), id);
    }
}

#[test]
fn a_link_that_is_cut_short_or_newer_is_refused() {
    let assignment = Assignment::open(&AssignmentSource::Ready(ReadyMade::FirstWeek)).unwrap();
    let AssignmentSource::Own(packed) = assignment.pack() else { panic!("it packs as a teacher's own") };
    let open = |text: &str| Assignment::open(&AssignmentSource::Own(text.into()));
    for length in 0..packed.len() {
        assert_eq!(open(&packed[..length]), Err(Refusal::Damaged), "{length}");
    }
    assert_eq!(open(&packed.replacen('1', "3", 1)), Err(Refusal::Newer { version: 3 }));
}

#[test]
fn what_cannot_be_won_or_is_not_proved_is_refused() {
    assert_eq!(key_of(&question(QuestionKind::Beat, "n=12&k=4")), Err(Refusal::CannotBeWon));
    assert_eq!(key_of(&question(QuestionKind::FindMove, "n=13&k=4&moves=7")), Err(Refusal::CannotBeWon));
    assert_eq!(key_of(&question(QuestionKind::LeastN, "k=7")), Err(Refusal::NotProved));
    assert_eq!(key_of(&question(QuestionKind::WhoWins, "n=100&k=7&moves=50")), Err(Refusal::NotProved));
}

#[test]
fn answers_get_their_known_verdicts() {
    use Judgement::{AgainstTheRules, Right, Unfinished, Wrong};
    let moves = |values| Answer::Moves(numbers(values));
    let chance = "view=triangle&p=4&n=7&m=3";
    for (kind, link, answer, expected) in [
        (QuestionKind::Beat, "n=5", moves(&[3, 2, 5, 4, 1]), Right),
        (QuestionKind::Beat, "n=5", moves(&[3, 2, 4, 5]), Wrong),
        (QuestionKind::Beat, "n=5", moves(&[3, 2]), Unfinished),
        (QuestionKind::Beat, "n=5", moves(&[3, 3]), AgainstTheRules),
        (QuestionKind::Beat, "n=5", Answer::Winner(Player::Creator), AgainstTheRules),
        (QuestionKind::FindMove, "n=13&k=4", Answer::Move(numbers(&[7])[0]), Right),
        (QuestionKind::FindMove, "n=13&k=4", Answer::Move(numbers(&[6])[0]), Wrong),
        (QuestionKind::WhoWins, "n=12&k=4", Answer::Winner(Player::Breaker), Right),
        (QuestionKind::LeastN, "k=4", Answer::Whole(13), Right),
        (QuestionKind::Orders, chance, Answer::Whole(16), Right),
        (QuestionKind::Chance, chance, Answer::Fraction { top: 32, bottom: 70 }, Right),
        (QuestionKind::Chance, chance, Answer::Fraction { top: 0, bottom: 0 }, Wrong),
        (QuestionKind::Chance, chance, Answer::Decimal { digits: 46, places: 2 }, Right),
        (QuestionKind::Chance, chance, Answer::Decimal { digits: 45, places: 2 }, Wrong),
        (QuestionKind::Chance, chance, Answer::Decimal { digits: 5, places: 1 }, Wrong),
        (QuestionKind::WorstSeat, "view=cards&p=4&n=7&m=3", Answer::Seat(1), Right),
        (QuestionKind::WorstSeat, "view=cards&p=4&n=7&m=3", Answer::Seat(2), Wrong),
        (QuestionKind::WorstSeat, "view=cards&p=4&n=7&m=3", Answer::Seat(0), AgainstTheRules),
    ] {
        assert_eq!(verdict(kind, link, answer.clone()), expected, "{link}: {answer:?}");
    }
}

#[test]
fn a_variants_key_is_what_solving_the_variant_gives() {
    let links = ["n=13&k=4&moves=7-6-9-11", "n=11&k=4&board=wrap&moves=1-2-4-7"];
    let assignment = assignment_of(links.map(|link| question(QuestionKind::FindMove, link)));
    let keys: Vec<AnswerKey> = assignment.questions().map(|question| key_of(question).unwrap()).collect();
    for student_seed in 0..20 {
        for (posed, key) in assignment.posed(StudentSeed(student_seed)).iter().zip(&keys) {
            assert_eq!(key_of(&posed.question), Ok(posed.own_key(key)));
        }
    }
}

#[test]
fn a_hand_in_comes_back_whole_or_is_named_as_damaged() {
    let attempts = vec![attempt(2, Answer::Moves(numbers(&[3, 2, 5, 4, 1]))); 6];
    let hand_in = HandIn { name: "Zoë".into(), assignment: 7, work: work(9), changed_at: Some(5), attempts };
    let code = hand_in.code();
    assert_eq!(HandIn::from_code(&code), Ok(hand_in));
    let shortened = format!("{}00", &code[..53]);
    assert_eq!(HandIn::from_code(&shortened), Err(HandInError::Changed { name: Some("Zoë".into()) }));
}
