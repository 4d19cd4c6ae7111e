//! Each kind of class list comes back with its marks filled in, and is otherwise as it was.

use turnwise_app::assignment::Mark;
use turnwise_app::marking::{ClassListError, ClassListFile, Column, Maximum, read_class_list};
use turnwise_core::task::Task;

use crate::senders::{code, first_week, inbox_of, sheet};

/// The list with the marks of some files, and what they are out of there.
fn filled(list: &[u8], files: &[(&str, String)], column: Option<&str>) -> (String, Maximum) {
    let (mut file, in_rows) = Task::new(read_class_list("class.csv", list)).finish().unwrap();
    let list = file.list().unwrap();
    file.column = column.map(|name| Column::Existing(list.column_named(name).unwrap()));
    let target = list.target(&file, &first_week()).unwrap();
    let mut inbox = inbox_of(files);
    inbox.add(&in_rows.hand_ins).unwrap();
    inbox.class_list = Some(file);
    (sheet(&inbox).filled_class_list(&list, &target), target.maximum)
}

/// Ada Lovelace earns 3 of 5, in a file with this path. Her mark must take the place of `{}`, and nothing else change.
#[track_caller]
fn check(list: &str, path: &str, column: Option<&str>, mark: &str, maximum: Maximum) {
    let files = [(path, code("Ada Lovelace", 3, 1))];
    assert_eq!(
        filled(list.replace("{}", "").as_bytes(), &files, column),
        (list.replace("{}", mark), maximum)
    );
}

fn stated(maximum: usize) -> Maximum {
    Maximum::Stated(Mark::whole(maximum))
}

#[test]
fn moodles_worksheet_is_scaled_and_keeps_a_teachers_own_comment() {
    let list = "Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments\n\
        Participant 4,Ada Lovelace,{},12.00,-,See me\nParticipant 5,Ada Lovelace,7.00,12.00,-,\n";
    check(list, "Ada Lovelace_4_assignsubmission_file/a.txt", None, "7.2", stated(12));
}

#[test]
fn each_row_is_scaled_to_its_own_maximum() {
    check("Name,Mark,Out of\nBen Okri,,20\nAda Lovelace,{},10\n", "a.txt", None, "6", stated(20));
}

#[test]
fn a_row_with_no_maximum_takes_the_others() {
    check("Name,Mark,Out of\nAda Lovelace,{},n/a\nBen Okri,,20\n", "a.txt", None, "12", stated(20));
}

#[test]
fn moodles_gradebook_is_taken_to_be_out_of_100() {
    let list = "First name,Last name,ID number,Institution,Department,Email address,Assignment: Week 1 (Real),\
        Course total (Real),Last downloaded from this course\n\
        Ada,Lovelace,,,,ada@example.org,{},-,1790000000\nBen,Okri,,,,ben@example.org,-,-,1790000000\n";
    let maximum = Maximum::MoodlesDefault(Mark::whole(100));
    check(list, "Ada Lovelace_4_assignsubmission_file/a.txt", None, "60", maximum);
}

#[test]
fn canvas_gives_its_maximum_in_a_row() {
    let list = "Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (875),Week 1 (876),Current Score\n\
        ,,,,,,Manual Posting,\n    Points Possible,,,,,10.00,20.00,(read only)\n\
        \"Lovelace, Ada\",4820,s0,al0,A,9.00,,90.00\n\"Lovelace, Ada\",4821,s1,al1,A,8.00,{},80.00\n";
    check(list, "lovelaceada_LATE_4821_99120_a.txt", Some("Week 1"), "12", stated(20));
    let file = ClassListFile::read("class.csv", list.as_bytes()).unwrap();
    let list = file.list().unwrap();
    assert_eq!((list.mark_columns(), list.target(&file, &first_week())), (vec![5, 6], None));
}

#[test]
fn canvas_is_still_read_after_a_spreadsheet_has_changed_it() {
    let path = "lovelaceada_4821_99120_a.txt";
    let reordered = "Current Score,Week 1 (876),ID,Student\n(read only),20,,Points Possible\n\
        9,,4820.0,Ada Lovelace\n8,{},4821.0,Ada Lovelace\n";
    check(reordered, path, None, "12", stated(20));
    let with_no_maximum = "Student,ID,Week 1 (876)\nPoints Possible,,n/a\nAda Lovelace,4821,{}\n";
    check(with_no_maximum, path, None, "3", Maximum::Unscaled(Mark::whole(5)));
}

#[test]
fn brightspace_gives_its_maximum_in_a_heading_and_keeps_its_last_column() {
    let path = "12345-678 - Ada Lovelace - Oct 1, 2026 1200 PM/a.txt";
    let list = "OrgDefinedId,Last Name,First Name,Week 1 Points Grade <Numeric MaxPoints:15 Weight:10>,\
        End-of-Line Indicator\r\n#001,Lovelace,Ada,{},#\r\n#002,Okri,Ben,,#\r\n";
    check(list, path, None, "9", stated(15));
    let bare = b"Username,Last Name,First Name,End-of-Line Indicator\n#al,Lovelace,Ada,#\n";
    let (text, _) = filled(bare, &[(path, code("Ada", 3, 1))], None);
    assert!(text.ends_with(" Points Grade,End-of-Line Indicator\n#al,Lovelace,Ada,3,#\n"), "{text}");
}

#[test]
fn blackboard_is_read_from_utf_16_with_tabs() {
    let list = "\u{feff}Last Name\tFirst Name\tUsername\tStudent ID\tLast Access\tAvailability\t\
        Total [Total Pts: up to 50 Score] |11\tWeek 1 [Total Pts: 50 Score] |12\r\n\
        Lovelace\tAda\ta_love\t\t2026-10-01 12:00:00\tYes\t\t{}\r\nNg\tZoë\tzng\t\t\tYes\t\tNeeds Grading\r\n";
    let bytes: Vec<u8> = list.replace("{}", "").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files = [("Week_1_a_love_attempt_2026-10-01-12-00-00_a.txt", code("Countess", 3, 1))];
    assert_eq!(filled(&bytes, &files, None), (list.replace("{}", "30"), stated(50)));
}

#[test]
fn a_forms_answers_get_a_new_column_with_the_latest_mark() {
    let rows = [
        "Timestamp,Email Address,Paste your hand-in".to_owned(),
        format!("1/10/2026 9:00,ada@example.org,{}", code("Ada", 2, 1)),
        format!("1/10/2026 9:05,ben@example.org,{}", code("Ben", 1, 2)),
        format!("1/10/2026 9:10,ada@example.org,{}", code("Ada", 4, 1)),
    ];
    let added = [&first_week().title, "4", "1", "4"];
    let expected = rows.iter().zip(added).map(|(row, cell)| format!("{row},{cell}\n")).collect();
    assert_eq!(filled(rows.join("\n").as_bytes(), &[], None), (expected, Maximum::Unscaled(Mark::whole(5))));
}

#[test]
fn a_teachers_own_sheet_keeps_its_title_separator_and_formulas() {
    let list =
        "Class 9B;;\nSurname;First name;Homework (out of 12)\nLovelace;Ada;{}\n=B1;Ben;4,5\nAverage;;=C3\n";
    check(list, "a.txt", None, "7,2", stated(12));
    check(
        "Pupil,Week 1,Week 2\nOut of,10,30\nAda Lovelace,7,{}\n",
        "a.txt",
        Some("week 2"),
        "18",
        stated(30),
    );
}

#[test]
fn a_file_that_is_no_class_list_is_refused_with_the_reason() {
    let of_size = |students| (0..students).fold("ID\n".to_owned(), |text, id| text + &format!("{id}\n"));
    assert!(ClassListFile::read("", of_size(5000).as_bytes()).is_ok());
    for (text, reason) in [
        ("1,2\n3,4\n", ClassListError::NoHeadings),
        ("Name,Mark\n", ClassListError::NoStudents),
        ("PK\x03\x04", ClassListError::Workbook),
        (&of_size(5001), ClassListError::TooLong),
    ] {
        assert_eq!(ClassListFile::read("", text.as_bytes()), Err(reason));
    }
}
