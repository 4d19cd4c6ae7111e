//! Who handed in what: senders, namesakes, copies, and what a teacher decides about them.

use std::rc::Rc;

use turnwise_app::assignment::{Assignment, Attempt, HandIn, Mark};
use turnwise_app::link::Fields;
use turnwise_app::marking::{
    ClassListFile, Concern, Decision, Inbox, MarkSheet, Person, Student, assignment_in, find_hand_ins,
};
use turnwise_app::names::{Likeness, Name};
use turnwise_app::work::AssignmentWork;
use turnwise_core::task::Task;

use crate::assignments::key_of;
use crate::marking::codes_in;
use crate::support::Device;

const DOWNLOAD: &[u8] = include_bytes!("../../../../tests/data/moodle/submissions.zip");
const CLASS: &str = "Name,Email\nAda Lovelace,ada@example.org\nBen Okri,ben@example.org\n";

pub fn first_week() -> Assignment {
    assignment_in(&Fields::parse("ready=first-week").unwrap()).unwrap().1
}

/// Work that earns `mark` out of 5, and is the later the more it earns. Its `serial` tells it from other work.
fn work(name: &str, mark: usize, serial: u64) -> HandIn {
    let mut work = HandIn::from_code(&codes_in(DOWNLOAD)[0].code).unwrap();
    // The second exercise is a lesson.
    [0, 2, 3, 4, 5][mark..].iter().for_each(|&exercise| work.attempts[exercise] = Attempt::default());
    (work.name, work.work.serial, work.changed_at) = (name.into(), Some(serial), Some(mark as u64));
    work
}

pub fn code(name: &str, mark: usize, serial: u64) -> String {
    work(name, mark, serial).code()
}

/// Work as format 1 gives it, with no serial number and no time.
fn undated(name: &str, mark: usize) -> HandIn {
    let mut work = work(name, mark, 0);
    (work.work.serial, work.changed_at) = (None, None);
    work
}

/// Each file is a path and its text.
pub fn inbox_of(files: &[(&str, String)]) -> Inbox {
    let mut inbox = Inbox::default();
    for (path, text) in files {
        inbox.add(&Task::new(find_hand_ins(path, text.as_bytes())).finish().hand_ins).unwrap();
    }
    inbox
}

pub fn sheet(inbox: &Inbox) -> MarkSheet {
    let assignment = first_week();
    MarkSheet::mark(&assignment, assignment.questions().map(key_of).collect(), inbox).unwrap()
}

fn list(text: &str) -> ClassListFile {
    ClassListFile::read("class.csv", text.as_bytes()).unwrap()
}

fn with_list(mut inbox: Inbox, text: &str) -> Inbox {
    inbox.class_list = Some(list(text));
    inbox
}

/// Each row's name and mark, with a question mark if it waits for the teacher.
fn rows(inbox: &Inbox) -> String {
    let row = |student: &Rc<Student>| {
        let mark = student.mark().map_or("-".into(), |mark| mark.to_string());
        format!("{} {mark}{}", student.name, if student.waits_for_teacher() { "?" } else { "" })
    };
    sheet(inbox).students.iter().map(row).collect::<Vec<_>>().join(", ")
}

fn row(inbox: &Inbox, name: &str) -> Rc<Student> {
    sheet(inbox).students.into_iter().find(|student| student.name == name).unwrap()
}

const FROM_ADA: &str = "Ada Lovelace_1_assignsubmission_file/a.txt";
const FROM_BEN: &str = "Ben Okri_2_assignsubmission_file/a.txt";

#[test]
fn each_course_site_names_the_sender_in_the_path() {
    for (path, name, id) in [
        ("all.zip/Zoë Ng_10_assignsubmission_onlinetext/onlinetext.html", "Zoë Ng", "participant 10"),
        ("Zoë Ng_10_assignsubmission_file_my_work.txt", "Zoë Ng", "participant 10"),
        ("Participant_10_assignsubmission_file/a.txt", "", "participant 10"),
        ("ngzoe_4821_99120_my_work.txt", "ngzoe", "4821"),
        ("ngzoe_LATE_48_text.html", "ngzoe", "48"),
        ("ngzoe_2026_99120_work.zip/a.txt", "ngzoe", "2026"),
        ("Week 1_zng_attempt_2026-10-01-12-00-00_a.txt", "", "zng"),
        (r"C:\all\12345-678 - Zoë Ng - Oct 1, 2026 1200 PM\a.txt", "Zoë Ng", "12345-678"),
    ] {
        assert_eq!(Person::in_path(path), Some(Person::new(name, [id])), "{path}");
    }
}

#[test]
fn a_teachers_own_file_names_name_no_sender() {
    for path in [
        "week_2_ada.txt",
        "week_2_3_ada.txt",
        "math_101_ada.txt",
        "homework_2026_ada.txt",
        "homework_2026_10_05.txt",
        "scan_20261005_ada.txt",
        "2026-10 - Week 1 - Ada.txt",
        "ada_second_attempt_final.txt",
    ] {
        assert_eq!(Person::in_path(path), None, "{path}");
    }
}

#[test]
fn a_file_that_is_named_after_a_listed_student_is_theirs() {
    let inbox = inbox_of(&[("class/Lovelace, Ada.txt", code("Countess", 3, 1))]);
    assert_eq!(rows(&with_list(inbox, CLASS)), "Ada Lovelace 3, Ben Okri -");
}

#[test]
fn namesakes_stay_apart_and_are_asked_about() {
    let inbox = inbox_of(&[("a.txt", code("Min Chen", 1, 1)), ("b.txt", code("Min Chen", 4, 2))]);
    assert_eq!(rows(&inbox), "Min Chen 1, Min Chen 4");
    assert_eq!(row(&inbox, "Min Chen").concerns, [Concern::SameName]);
    let inbox = with_list(inbox, "Name,ID\nMin Chen,7\nMin Chen,8\n");
    assert_eq!(rows(&inbox), "Min Chen -, Min Chen -, Min Chen 1?, Min Chen 4?");
}

#[test]
fn the_latest_work_counts_in_whichever_order_it_comes() {
    for works in [[work("Ada", 2, 1), work("Ada", 4, 1)], [undated("Ada", 2), undated("Ada", 4)]] {
        for order in [[0, 1], [1, 0]] {
            let inbox = inbox_of(&order.map(|place| ("a.txt", works[place].code())));
            assert_eq!(rows(&inbox), "Ada 4");
            assert!(row(&inbox, "Ada").has_handed_in_again);
        }
    }
    let started_again = HandIn { changed_at: Some(9), ..work("Ada", 1, 2) };
    let inbox = inbox_of(&[(FROM_ADA, started_again.code()), (FROM_ADA, code("Ada", 4, 1))]);
    assert_eq!(rows(&inbox), "Ada Lovelace 1");
    assert_eq!(row(&inbox, "Ada Lovelace").concerns, [Concern::EarlierEarnedMore(Mark::whole(4))]);
}

#[test]
fn a_copy_earns_nothing_until_the_teacher_accepts_it() {
    let original = work("Ada Lovelace", 5, 1);
    let renamed = HandIn { name: "Ben Okri".into(), changed_at: Some(9), ..original.clone() };
    for copy in [&original, &renamed] {
        let mut inbox = inbox_of(&[(FROM_BEN, copy.code()), (FROM_ADA, original.code())]);
        assert_eq!(rows(&inbox), "Ada Lovelace 5, Ben Okri -?");
        inbox.decide(&row(&inbox, "Ben Okri").work_received(), Some(Decision::Accepted));
        assert_eq!(rows(&inbox), "Ada Lovelace 5, Ben Okri 5");
    }
    let unsent = with_list(inbox_of(&[(FROM_BEN, original.code())]), CLASS);
    assert_eq!(rows(&unsent), "Ada Lovelace -, Ben Okri -?");
    let with_no_senders = inbox_of(&[("b.txt", renamed.code()), ("a.txt", original.code())]);
    assert_eq!(rows(&with_no_senders), "Ada Lovelace 5, Ben Okri -?");
    let both = inbox_of(&[(FROM_ADA, original.code()), (FROM_BEN, renamed.code() + &code("Ben", 2, 2))]);
    assert_eq!(rows(&both), "Ada Lovelace 5, Ben Okri 2");
    assert_eq!(row(&both, "Ben Okri").concerns, [Concern::AlsoSentCopy("Ada Lovelace".into())]);
}

#[test]
fn every_copy_names_the_author_and_not_another_copier() {
    let paths = [FROM_ADA, FROM_BEN, "Cy Young_3_assignsubmission_file/a.txt"];
    let inbox = inbox_of(&paths.map(|path| (path, code("Cy Young", 5, 1))));
    let authors: Vec<_> =
        sheet(&inbox).students.iter().map(|row| row.work.clone().unwrap().copy_of).collect();
    assert_eq!(authors, [Some("Cy Young".into()), Some("Cy Young".into()), None]);
}

#[test]
fn two_slips_leave_a_name_close() {
    let likeness = |typed| Name::of(typed).likeness(&Name::of("Ada Lovelace"));
    assert_eq!(
        ["LOVELACE, Adá", "Eda Lovelase", "Ada Lvoelce", "Eda Luvelase"].map(likeness),
        [Likeness::Same, Likeness::Close, Likeness::Close, Likeness::Different]
    );
}

#[test]
fn a_doubtful_match_is_asked_about_once_for_all_assignments() {
    // Moodle numbers the participants afresh for each assignment.
    let worksheet = |number| {
        format!("Identifier,Full name,Email address\nParticipant {number},Ada Lovelace,ada@example.org\n")
    };
    let mut all = AssignmentWork::default();
    *all.inbox_mut("1") = inbox_of(&[("a.txt", code("Ada L", 3, 1)), ("b.txt", code("Zed", 1, 2))]);
    all.set_class_list("1", list(&worksheet(4)));
    assert_eq!(rows(&all.inbox("1")), "Ada L 3?, Ada Lovelace -, Zed 1?");
    assert_eq!(row(&all.inbox("1"), "Zed").concerns, [Concern::NotOnList]);
    assert!(sheet(&all.inbox("1")).missing().is_empty(), "she is not missing while her work may be here");
    assert_eq!(row(&all.inbox("1"), "Ada Lovelace").note(), "The hand-in from Ada L may be theirs.");
    let doubtful = row(&all.inbox("1"), "Ada L");
    let [Concern::Doubtful(candidates)] = &doubtful.concerns[..] else { panic!("{doubtful:?}") };
    all.inbox_mut("1").set_match(&doubtful, Some(&candidates[0].key));
    assert_eq!(rows(&all.inbox("1")), "Ada Lovelace 3, Zed 1?");

    *all.inbox_mut("2") = inbox_of(&[("a.txt", code("Ada L", 4, 3))]);
    all.set_class_list("2", list(&worksheet(31)));
    assert_eq!(rows(&all.inbox("2")), "Ada Lovelace 4");
}

#[test]
fn a_set_mark_stays_when_a_class_list_comes_or_goes() {
    let mut inbox = inbox_of(&[("a.txt", code("Ada Lovelace", 3, 1))]);
    inbox.set_mark(&row(&inbox, "Ada Lovelace"), Mark::read("4.5"));
    let mut inbox = with_list(inbox, CLASS);
    inbox.set_mark(&row(&inbox, "Ben Okri"), Mark::read("1"));
    assert_eq!(rows(&inbox), "Ada Lovelace 4.5, Ben Okri 1");
    inbox.set_mark(&row(&inbox, "Ada Lovelace"), Mark::read("2"));
    inbox.class_list = None;
    assert_eq!(rows(&inbox), "Ada Lovelace 2");
    let mut inbox = with_list(inbox, CLASS);
    inbox.set_mark(&row(&inbox, "Ada Lovelace"), None);
    assert_eq!(rows(&inbox), "Ada Lovelace 3, Ben Okri 1");
}

#[test]
fn a_listed_students_set_mark_does_not_go_with_work_that_is_given_to_another() {
    let mut inbox = with_list(inbox_of(&[("a.txt", code("Lovely", 3, 1))]), CLASS);
    inbox.set_match(&row(&inbox, "Lovely"), Some("ada@example.org"));
    inbox.set_mark(&row(&inbox, "Ada Lovelace"), Mark::read("5"));
    inbox.set_match(&row(&inbox, "Ada Lovelace"), Some("ben@example.org"));
    assert_eq!(rows(&inbox), "Ada Lovelace 5, Ben Okri 3");
}

#[test]
fn what_is_removed_stays_out_of_the_next_download_and_can_be_put_back() {
    let mut inbox = inbox_of(&[(FROM_ADA, code("Ada", 3, 1)), (FROM_BEN, code("Ben", 2, 2))]);
    let download: Vec<_> = inbox.hand_ins().cloned().collect();
    inbox.decide(&row(&inbox, "Ben Okri").received, Some(Decision::Removed));
    let added = inbox.add(&download).unwrap();
    assert_eq!((added.new, added.already_here, added.removed_earlier), (0, 1, 1));
    assert_eq!(rows(&inbox), "Ada Lovelace 3");
    inbox.decide(&inbox.removed().cloned().collect::<Vec<_>>(), None);
    assert_eq!(rows(&inbox), "Ada Lovelace 3, Ben Okri 2");
}

#[test]
fn two_tabs_keep_each_others_decisions() {
    let device = Device::new();
    let inbox = inbox_of(&[(FROM_ADA, code("Ada", 3, 1)), ("b.txt", code("B Okri", 2, 2))]);
    device.open("view=marks").change(|work| *work.assignments.inbox_mut("7") = inbox.clone());
    let [mut one, mut other] = [(); 2].map(|()| device.open("view=marks"));
    // While nothing can be saved, neither tab sees what the other does.
    device.set_quota(0);
    one.change(|work| {
        work.assignments.inbox_mut("7").set_mark(&row(&inbox, "Ada Lovelace"), Mark::read("5"))
    });
    other.change(|work| {
        work.assignments.set_class_list("7", list(CLASS));
        work.assignments.inbox_mut("7").set_match(&row(&inbox, "B Okri"), Some("ben@example.org"));
    });
    device.set_quota(usize::MAX);
    one.change(|_| ());
    other.change(|_| ());
    assert_eq!(rows(&device.open("").work.assignments.inbox("7")), "Ada Lovelace 5, Ben Okri 2");
}

#[test]
fn a_senders_name_is_never_a_formula_in_our_table() {
    let inbox = inbox_of(&[("=1+1_5_assignsubmission_file/a.txt", code("@SUM(A1)", 3, 1))]);
    let sheet = sheet(&with_list(inbox, "Name,ID\n-2+3,=A1\n"));
    for (text, separator) in [(sheet.csv(), ','), (sheet.for_pasting(), '\t')] {
        let cells: Vec<&str> =
            text.split([separator, '\n']).map(|cell| cell.trim_matches(['"', '\r'])).collect();
        assert!(["'=1+1", "'-2+3", "'=a1"].iter().all(|cell| cells.contains(cell)), "{text}");
        assert!(!cells.iter().any(|cell| cell.starts_with(['=', '+', '-', '@'])), "{text}");
    }
}

#[test]
fn a_number_that_is_someone_elses_on_the_list_gives_them_no_mark() {
    let inbox = inbox_of(&[("lovelaceada_4821_99120_a.txt", code("Ada Lovelace", 3, 1))]);
    let class = "Name,ID\nAda Lovelace,7000\nBen Okri,4821\n";
    assert_eq!(rows(&with_list(inbox, class)), "Ada Lovelace 3, Ben Okri -");
}

#[test]
fn two_senders_with_the_name_of_one_listed_student_are_asked_about() {
    let from_a_namesake = "Ada Lovelace_2_assignsubmission_file/a.txt";
    let inbox =
        inbox_of(&[(FROM_ADA, code("Ada Lovelace", 3, 1)), (from_a_namesake, code("Ada Lovelace", 5, 2))]);
    assert_eq!(
        rows(&with_list(inbox, CLASS)),
        "Ada Lovelace -, Ada Lovelace 3?, Ada Lovelace 5?, Ben Okri -"
    );
}
