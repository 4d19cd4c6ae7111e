//! Finding hand-ins, and marking them.

use proptest::prelude::*;
use proptest::sample::select;
use turnwise_app::assignment::{Answer, Assignment, Attempt, HandIn, Mark, QuestionKind, Refusal};
use turnwise_app::marking::{
    AnswerOutcome, Concern, HandInFault, Inbox, MOST_HAND_INS, MarkSheet, MarkedAnswer, NoKey, ReceivedCode,
    TooMany, find_hand_ins,
};
use turnwise_app::store::Storage;
use turnwise_core::task::Task;

use crate::assignment_format::{data, every_kind, sample, sample_codes};
use crate::assignments::{assignment_of, attempt, key_of, question, work};
use crate::samples::seeded;
use crate::support::Device;

pub fn codes_in(bytes: &[u8]) -> Vec<ReceivedCode> {
    Task::new(find_hand_ins("", bytes)).finish().hand_ins
}

fn answers_of(sheet: &MarkSheet, student: usize) -> &[MarkedAnswer] {
    &sheet.students[student].work.as_ref().unwrap().answers
}

fn totals(sheet: &MarkSheet) -> Vec<f64> {
    sheet.students.iter().map(|student| student.mark().unwrap().value()).collect()
}

fn try_to_mark(assignment: &Assignment, found: &[ReceivedCode]) -> Result<MarkSheet, NoKey> {
    let mut inbox = Inbox::default();
    inbox.add(found).unwrap();
    MarkSheet::mark(assignment, assignment.questions().map(key_of).collect(), &inbox)
}

fn mark(text: &str) -> MarkSheet {
    try_to_mark(&every_kind(), &codes_in(text.as_bytes())).unwrap()
}

fn ada() -> HandIn {
    HandIn::from_code(&sample_codes()[0]).unwrap()
}

/// Each answer comes with the tries that it took.
fn handed_in(assignment: &Assignment, answers: Vec<(Answer, usize)>) -> Vec<ReceivedCode> {
    let attempts = answers.into_iter().map(|(answer, tries)| attempt(tries, answer)).collect();
    let hand_in = HandIn { name: "Ada".into(), assignment: assignment.id(), attempts, ..HandIn::default() };
    codes_in(hand_in.code().as_bytes())
}

fn outcome_of(kind: QuestionKind, link: &str, answer: Answer) -> AnswerOutcome {
    let assignment = assignment_of([question(kind, link)]);
    answers_of(&try_to_mark(&assignment, &handed_in(&assignment, vec![(answer, 1)])).unwrap(), 0)[0].outcome
}

/// The names as they were typed. A damaged one has a question mark after its name.
fn names_in(bytes: &[u8]) -> Vec<String> {
    let sheet = try_to_mark(&every_kind(), &codes_in(bytes)).unwrap();
    let rejected = sheet.rejected.into_iter().map(|rejected| rejected.typed_name + "?");
    sheet
        .students
        .into_iter()
        .map(|student| student.work.as_ref().unwrap().name.clone())
        .chain(rejected)
        .collect()
}

#[test]
fn the_sample_hand_ins_get_their_known_marks() {
    use AnswerOutcome::{AgainstTheRules, NoAnswer, Right, TooManyTries, Unfinished, Unmarked, Wrong};
    let sheet = mark(&sample("hand-ins.txt"));
    let outcomes = |student: usize| -> Vec<AnswerOutcome> {
        let outcomes = answers_of(&sheet, student).iter().map(|answer| answer.outcome);
        outcomes.filter(|&outcome| outcome != Unmarked).collect()
    };
    assert_eq!(
        outcomes(0),
        [AgainstTheRules, Wrong, Right, TooManyTries, Wrong, Right, Right, Right, Right, Wrong]
    );
    assert_eq!(outcomes(1), [Right; 10]);
    assert_eq!(outcomes(2), [Right, Wrong, Wrong, Right, Right, Right, Right, NoAnswer, Right, Unfinished]);
    assert_eq!(totals(&sheet), [5.0, 10.0, 6.0]);
    let hardest = sheet.hardest().into_iter().map(|hard| (hard.exercise + 1, hard.right, hard.right_at_once));
    assert_eq!(hardest.take(3).collect::<Vec<_>>(), [(3, 1, 1), (11, 1, 1), (1, 2, 1)]);
    assert_eq!(
        sheet.students[0].note(),
        "Exercise 5 took more tries than allowed, and earns no mark. \
         The answer to exercise 1 is against the rules, and earns no mark."
    );
}

#[test]
fn one_wrong_gap_makes_a_triangle_wrong() {
    let outcome = |tops: [u64; 3]| {
        outcome_of(QuestionKind::Gaps, "view=triangle&p=2&rows=4", Answer::Tops(tops.into()))
    };
    assert_eq!(outcome([2, 4, 3]), AnswerOutcome::Right);
    assert_eq!([[1, 4, 3], [2, 5, 3], [2, 4, 2]].map(outcome), [AnswerOutcome::Wrong; 3]);
}

#[test]
fn any_seat_can_be_the_worst_and_so_can_each_of_two_that_tie() {
    use AnswerOutcome::{AgainstTheRules, Right, Wrong};
    // With one red card, and one round of turns, whoever draws the most cards loses the most often.
    for (deal, expected) in [
        ("s=3-2-1&n=6", [Right, Wrong, Wrong, AgainstTheRules]),
        ("s=1-2-3&n=6", [Wrong, Wrong, Right, AgainstTheRules]),
        ("s=3-1-3&n=7", [Right, Wrong, Right, AgainstTheRules]),
    ] {
        let link = format!("view=cards&{deal}&m=1");
        assert_eq!(
            [1, 2, 3, 4].map(|seat| outcome_of(QuestionKind::WorstSeat, &link, Answer::Seat(seat))),
            expected,
            "{link}"
        );
    }
}

#[test]
fn of_two_exercises_that_as_many_got_right_the_harder_took_more_tries() {
    let assignment =
        assignment_of([question(QuestionKind::LeastN, "k=3"), question(QuestionKind::LeastN, "k=4")]);
    let found = handed_in(&assignment, vec![(Answer::Whole(5), 1), (Answer::Whole(13), 2)]);
    let hardest = try_to_mark(&assignment, &found).unwrap().hardest();
    let hardest: Vec<_> =
        hardest.iter().map(|hard| (hard.exercise + 1, hard.right, hard.right_at_once)).collect();
    assert_eq!(hardest, [(2, 1, 0), (1, 1, 1)]);
}

#[test]
fn a_hand_in_outlasts_a_new_title_and_tries_but_not_a_change_of_variants() {
    let set = assignment_of([question(QuestionKind::LeastN, "k=4")]);
    let found = handed_in(&set, vec![(Answer::Whole(13), 1)]);
    let mended = Assignment { title: "Week 2".into(), tries: Some(1), ..set.clone() };
    assert_eq!(totals(&try_to_mark(&mended, &found).unwrap()), [1.0]);
    let sheet = try_to_mark(&Assignment { varies: !set.varies, ..set }, &found).unwrap();
    assert_eq!(sheet.students, []);
    assert_eq!(sheet.rejected[0].fault, HandInFault::OtherAssignment);
}

#[test]
fn troubles_are_named_and_the_rest_are_marked() {
    let newer = sample_codes()[0].replace("TURNWISE-1", "TURNWISE-3");
    let short = HandIn { name: "Eve".into(), attempts: Vec::new(), ..ada() }.code();
    let sheet = mark(
        &[sample("troubles.txt"), sample("hand-ins.txt"), sample("hand-ins.txt"), newer, short].concat(),
    );
    let students = sheet.students.iter().map(|student| {
        (student.name.as_str(), student.mark().unwrap().value(), student.concerns == [Concern::SameName])
    });
    assert_eq!(
        students.collect::<Vec<_>>(),
        [("=1+1 <b>Cy</b>", 5.0, false), ("ada", 9.0, true), ("Ada", 10.0, true), ("Zoë 李", 6.0, false)]
    );
    assert_eq!(
        sheet.rejected.iter().map(|rejected| (rejected.name.as_str(), rejected.fault)).collect::<Vec<_>>(),
        [
            ("Olu", HandInFault::OtherAssignment),
            ("Dee", HandInFault::Damaged),
            ("", HandInFault::Newer { version: 3 }),
            ("Eve", HandInFault::Damaged)
        ]
    );
}

#[test]
fn a_student_who_hands_in_again_counts_once() {
    let mut earlier = ada();
    earlier.attempts[3] = Attempt::default();
    let namesake = HandIn { work: work(1), ..earlier.clone() };
    let sheet = mark(&[ada().code(), earlier.code(), namesake.code()].join("\n"));
    let again: Vec<_> = sheet.students.iter().map(|student| student.has_handed_in_again).collect();
    assert_eq!((again, totals(&sheet)[0]), (vec![true, false], 10.0));
    assert_eq!(sheet.counted().count(), 2);
    assert!(mark(&(earlier.code() + &ada().code())).hardest().iter().all(|hard| hard.right == 1));
    // The samples' two Adas differ in an answer that was right, so neither carries on the other's work.
    assert_eq!(mark(&(sample("hand-ins.txt") + &sample("troubles.txt"))).counted().count(), 4);
}

#[test]
fn a_namesake_who_has_done_less_still_counts() {
    let attempts = vec![Attempt::default(); ada().attempts.len()];
    let namesake = HandIn { work: work(1), attempts, ..ada() };
    let sheet = mark(&[namesake.code(), ada().code()].join("\n"));
    assert_eq!(totals(&sheet), [0.0, 10.0]);
}

#[test]
fn a_whole_copy_makes_good_one_that_came_cut_short() {
    let whole = ada().code();
    let cut = format!("{}\nThanks\n", &whole[..60]);
    assert_eq!(names_in(format!("{cut}{whole}").as_bytes()), ["Ada"]);
    assert_eq!(mark(&format!("{cut}{whole}")).students[0].note(), "");
}

#[test]
fn an_answer_that_took_no_try_or_suits_another_variant_earns_nothing() {
    let mut untried = ada();
    untried.attempts[3].tries = 0;
    assert_eq!(answers_of(&mark(&untried.code()), 0)[3].outcome, AnswerOutcome::AgainstTheRules);
    let copied = HandIn { work: HandIn::from_code(&sample_codes()[1]).unwrap().work, ..ada() };
    assert_eq!(answers_of(&mark(&copied.code()), 0)[5].outcome, AnswerOutcome::Wrong);
}

#[test]
fn an_exercise_with_no_key_is_named() {
    let assignment =
        assignment_of([question(QuestionKind::LeastN, "k=3"), question(QuestionKind::Beat, "n=12&k=4")]);
    assert_eq!(try_to_mark(&assignment, &[]), Err(NoKey { exercise: 1, refusal: Refusal::CannotBeWon }));
}

#[test]
fn hand_ins_are_found_as_they_arrive() {
    for name in ["reply.eml", "attachments.eml", "inbox.mbox", "word.html", "course.csv", "excel-utf-16.txt"]
    {
        let mut found = names_in(&data(&format!("arrivals/{name}")));
        // A table's rows are in the order of their senders' names, and not of the typed ones.
        found.sort();
        assert_eq!(found, ["=1+1 <b>Cy</b>", "Ada", "Dee?", "Zoë 李"], "{name}");
    }
    let by_row = try_to_mark(&every_kind(), &codes_in(&data("arrivals/course.csv"))).unwrap();
    let ids: Vec<&str> = by_row.students.iter().map(|student| student.id.as_str()).collect();
    assert_eq!(ids, ["ada@example.org", "cy@example.org", "zoe@example.org"]);
}

#[test]
fn a_hand_in_that_a_mail_has_encoded_is_not_also_called_damaged() {
    let code = ada().code();
    let (start, groups) = code.split_at("TURNWISE-2-".len());
    for dash in ["=2D", "=E2=80=93"] {
        let mail = format!(
            "Content-Type: text/plain; charset=utf-8\nContent-Transfer-Encoding: quoted-printable\n\n{start}{}\n",
            groups.replace('-', dash)
        );
        assert_eq!(codes_in(mail.as_bytes()).len(), 1, "{dash}");
        assert_eq!(names_in(mail.as_bytes()), ["Ada"], "{dash}");
    }
}

#[test]
fn talk_of_turnwise_is_no_hand_in() {
    let text = "Turnwise 1: games. TURNWISE 2 is next, in turnwise-1-notes.txt. TURNWISE-2026. I <3 TURNWISE";
    assert_eq!(names_in(text.as_bytes()), [""; 0]);
    assert_eq!(names_in(format!("{text} <{}>", sample_codes()[0].to_lowercase()).as_bytes()), ["Ada"]);
}

#[test]
fn mail_that_is_forwarded_without_end_is_read() {
    let mail = "Content-Type: message/rfc822\n\n".repeat(20_000) + "Subject: Done\n\n" + &sample_codes()[0];
    assert_eq!(names_in(mail.as_bytes()), ["Ada"]);
}

#[test]
fn a_forwarded_mail_that_is_empty_hides_no_hand_in() {
    let text = format!("--b\n\n{}\n", sample_codes()[0]);
    let empty = "--b\nContent-Type: message/rfc822\n\nContent-Type: message/rfc822\n\n\n";
    let mail = format!("Content-Type: multipart/mixed; boundary=b\n\n{text}{empty}--b--\n");
    assert_eq!(names_in(mail.as_bytes()), ["Ada"]);
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    for (name, field) in [
        ("Ada 2", "Ada 2"),
        ("李", "李"),
        ("=1+1", "'=1+1"),
        (" \t@SUM(1)", "'@SUM(1)"),
        ("-2", "'-2"),
        ("＋1", "'＋1"),
        ("007", "'007"),
        ("1-2", "'1-2"),
        ("May 5", "'May 5"),
        ("True", "'True"),
        ("a;=1", "\"a;=1\""),
        ("a\r\n=1,\"b\"", "\"a =1,\"\"b\"\"\""),
    ] {
        let csv = mark(&HandIn { name: name.into(), ..ada() }.code()).csv();
        assert!(csv.lines().nth(1).unwrap().starts_with(&format!("{field},10,10,")), "{csv}");
    }
}

#[test]
fn a_pile_takes_each_once_and_refuses_too_many_whole() {
    let many = |count| (0..count).map(|code: usize| ReceivedCode::new(code.to_string(), "", None));
    let mut inbox = Inbox::default();
    inbox.add(&many(2).chain(many(3)).collect::<Vec<_>>()).unwrap();
    assert_eq!(inbox.add(&many(MOST_HAND_INS + 1).collect::<Vec<_>>()), Err(TooMany));
    assert_eq!(inbox.hand_ins().count(), 3);
    inbox.add(&many(MOST_HAND_INS).collect::<Vec<_>>()).unwrap();
    assert_eq!(inbox.hand_ins().count(), MOST_HAND_INS);
}

#[test]
fn hand_ins_that_version_1_stored_open() {
    let stored = format!(
        r#"{{"version":1,"saved_at":0,"work":[{{"code":"{}","source":"ada.txt"}}]}}"#,
        sample_codes()[0]
    );
    let device = Device::new();
    device.set("turnwise:/:hand-ins:7", &stored);
    let found: Vec<ReceivedCode> =
        device.open("view=marks").work.assignments.inbox("7").hand_ins().cloned().collect();
    assert_eq!(try_to_mark(&every_kind(), &found).unwrap().students[0].mark(), Some(Mark::whole(10)));
}

fn whole_in(text: &str) -> Vec<HandIn> {
    codes_in(text.as_bytes()).iter().filter_map(|found| HandIn::from_code(&found.code).ok()).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_code_survives_any_wrapping(
        name in ".{0,60}", width in 1usize..90,
        line_end in select(&["\n", "\r\n> > ", "=\r\n", " \u{200b}", "\"\n\""][..]),
        dash in select(&["-", "–", "\u{2011}", " - ", "&ndash;", "-<br>\n", "-</p><p class=x>"][..]),
    ) {
        let hand_in = HandIn { name, ..ada() };
        let letters: Vec<char> = hand_in.code().chars().collect();
        let lines: Vec<String> = letters.chunks(width).map(String::from_iter).collect();
        let text = format!("Dear Ms Lee,\n{}\nThanks", lines.join(line_end).replace('-', dash));
        prop_assert_eq!(whole_in(&text), [hand_in]);
    }

    #[test]
    fn a_changed_letter_is_never_marked_and_never_missed(place in 11usize..100, letter in "[A-Z0-9]?") {
        let mut code = sample_codes().remove(0);
        prop_assume!(![letter.as_str(), "-"].contains(&&code[place..=place]));
        code.replace_range(place..=place, &letter);
        prop_assert_eq!(codes_in(code.as_bytes()).len(), 1);
        prop_assert_eq!(whole_in(&code), []);
    }
}

#[test]
fn a_title_that_looks_like_a_code_is_not_one() {
    for title in ["TURNWISE-2 homework", "TURNWISE-2 HOMEWORK FOR MONDAY", "TURNWISE-1 - Week two"] {
        let text = format!("Hand-in from Ada: {title}\n{}", ada().code());
        assert_eq!(names_in(text.as_bytes()), ["Ada"], "{title}");
    }
}

#[test]
fn a_code_without_its_end_mark_is_read_whatever_follows_it() {
    for name in ["A", "Ad", "Ada", "Adam", "Adams"] {
        let code = HandIn { name: name.into(), ..ada() }.code();
        for after in ["", "\nThanks, Ben", " BEST WISHES"] {
            assert_eq!(names_in(format!("{}{after}", code.trim_end_matches("-00")).as_bytes()), [name]);
        }
    }
}

#[test]
fn a_code_that_is_cut_inside_the_name_gives_the_start_of_the_name() {
    let code = HandIn { name: "Alexandra Papadopoulou".into(), ..ada() }.code();
    assert_eq!(names_in(&code.as_bytes()[..30]), ["Alexandra…?"]);
}

#[test]
fn a_class_is_listed_as_in_a_dictionary_and_one_name_in_two_spellings_is_flagged() {
    let names = ["Zoe", "Óscar", "山田 花", "Jose\u{301}", "Bea", "山田花", "José", "Ángel", "Jose"];
    let code = |(seed, name): (u32, &str)| HandIn { name: name.into(), work: work(seed), ..ada() }.code();
    let sheet = mark(&(1..).zip(names).map(code).collect::<Vec<_>>().join("\n"));
    let listed = sheet
        .students
        .iter()
        .map(|student| student.name.clone() + if student.concerns == [Concern::SameName] { "!" } else { "" });
    let expected = ["Ángel", "Bea", "Jose", "Jose\u{301}!", "José!", "Óscar", "Zoe", "山田 花!", "山田花!"];
    assert_eq!(listed.collect::<Vec<_>>(), expected);
}

#[test]
fn a_marked_students_damaged_copy_is_a_note_and_not_a_row() {
    let whole = ada().code();
    let cut = &whole[..whole.len() / 2];
    for text in [format!("{whole}\n{cut}"), format!("{cut} SENT FROM MY PHONE\n{whole}")] {
        let sheet = mark(&text);
        assert_eq!((sheet.rejected.len(), sheet.csv().lines().count()), (0, 2));
        assert!(sheet.students[0].note().contains("the other may be newer"));
    }
    let namesake = HandIn { work: work(987_654), ..ada() }.code();
    assert_eq!(names_in(format!("{whole}\n{}", &namesake[..cut.len()]).as_bytes()), ["Ada", "Ada?"]);
}
