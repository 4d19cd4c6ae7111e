//! Formats 1 and 2 of links and hand-ins, which every later release must read in the same way. Never change these
//! values, or the samples, to make a test pass.

use std::fs;

use turnwise_app::assignment::{Assignment, HandIn, PosedQuestion, Question, QuestionKind, StudentSeed};
use turnwise_app::catalogue::join;
use turnwise_app::link::Fields;
use turnwise_app::marking::assignment_in;
use turnwise_app::page::{AssignmentSource, ReadyMade};

pub fn data(name: &str) -> Vec<u8> {
    fs::read(format!("{}/../../tests/data/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn sample(name: &str) -> String {
    String::from_utf8(data(&format!("assignment-1/{name}"))).unwrap()
}

pub fn every_kind() -> Assignment {
    assignment_in(&Fields::parse(&sample("link.txt")).unwrap()).unwrap().1
}

/// Those of Ada, Zoë and Cy.
pub fn sample_codes() -> Vec<String> {
    sample("hand-ins.txt").lines().filter(|line| line.starts_with("TURNWISE")).map(String::from).collect()
}

#[test]
fn the_link_opens_as_it_was_set() {
    use QuestionKind::{Beat, Chance, FindMove, Gaps, LeastN, Look, Orders, WhoWins, WorstSeat};
    let assignment = every_kind();
    assert_eq!(
        assignment.questions().map(|question| question.kind()).collect::<Vec<_>>(),
        [Beat, Look, FindMove, WhoWins, LeastN, Gaps, Orders, Chance, WorstSeat, FindMove, Beat, Look]
    );
    assert_eq!(assignment.json(), sample("assignment.json").trim_end());
}

#[test]
fn the_ids_that_hand_ins_name_stay() {
    let id = |name| Assignment::open(&AssignmentSource::Ready(name)).unwrap().id();
    assert_eq!(every_kind().id(), 558_742_676);
    assert_eq!(id(ReadyMade::FirstWeek), 2_930_326_438);
    assert_eq!(id(ReadyMade::FourAndCircles), 2_820_234_033);
    assert_eq!(id(ReadyMade::RedCards), 817_545_129);
}

#[test]
fn each_variant_keeps_its_positions_and_gaps() {
    let assignment = every_kind();
    let table = sample("variants.tsv");
    assert_eq!(table.lines().count(), 22);
    for line in table.lines().skip(1) {
        let [student_seed, exercise, expected] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let posed = &assignment.posed(StudentSeed(student_seed.parse().unwrap()))
            [exercise.parse::<usize>().unwrap() - 1];
        let found = match posed.question.game() {
            Some(game) => join(game.moves(), " "),
            None => join(posed.gaps.iter().map(|gap| format!("{},{}", gap.n, gap.m)), " "),
        };
        assert_eq!(found, expected, "{line}");
    }
}

#[test]
fn the_hand_ins_open_with_their_names_and_variants() {
    let open =
        |code: &String| HandIn::from_code(code).map(|hand_in| (hand_in.name, hand_in.work.seed.0)).unwrap();
    let expected = [("Ada".into(), 12345), ("Zoë 李".into(), 7), ("=1+1 <b>Cy</b>".into(), 3)];
    assert_eq!(sample_codes().iter().map(open).collect::<Vec<_>>(), expected);
}

fn sample_2(name: &str) -> String {
    String::from_utf8(data(&format!("assignment-2/{name}"))).unwrap()
}

fn numbers_asked(posed: &PosedQuestion) -> String {
    match &posed.question {
        Question::FindMove(game) => format!("n={} moves={}", game.rules().n(), join(game.moves(), "-")),
        Question::Orders { deck, ending, .. } | Question::Chance { deck, ending, .. } => {
            format!("n={} m={} {}", deck.n, deck.m, serde_json::json!(ending))
        }
        Question::SeatAndCount { deck, .. } => format!("n={} m={}", deck.n, deck.m),
        _ => join(posed.gaps.iter().map(|gap| format!("{},{}", gap.n, gap.m)), " "),
    }
}

#[test]
fn in_format_2_each_seed_keeps_its_own_numbers() {
    let assignment = assignment_in(&Fields::parse(&sample_2("link.txt")).unwrap()).unwrap().1;
    assert_eq!(assignment.id(), 1_498_974_054);
    let table = sample_2("versions.tsv");
    assert_eq!(table.lines().count(), 26);
    for line in table.lines().skip(1) {
        let [seed, exercise, expected] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let posed = assignment.posed(StudentSeed(seed.parse().unwrap()));
        assert_eq!(numbers_asked(&posed[exercise.parse::<usize>().unwrap() - 1]), expected, "{line}");
    }
}
