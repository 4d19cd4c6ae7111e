//! `turnwise mark`, on the samples that pin formats 1 and 2, and on those in the shape of Moodle's files.

use std::fs::{self, File};
use std::path::Path;

use serde_json::{Value, json};

use crate::cases::{folder, run_in};

fn samples() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data/assignment-1"))
}

fn sample(name: &str) -> String {
    fs::read_to_string(samples().join(name)).unwrap()
}

fn link() -> String {
    format!("https://example.org/{}", sample("link.txt").trim())
}

#[test]
fn the_marks_are_printed_and_the_troubles_named() {
    let (code, csv, told) =
        run_in(samples(), &format!("mark {} hand-ins.txt troubles.txt hand-ins.txt", link()));
    assert_eq!((code, csv), (0, sample("marks.csv")));
    for words in ["Dee, in troubles.txt: Not marked", "Olu, in", "ada, in", "Ada, in", "Marked 4 hand-ins."] {
        assert!(told.contains(words), "{told}");
    }
}

#[test]
fn format_2_keeps_its_weights_and_halved_tries() {
    let folder = samples().with_file_name("assignment-2");
    let read = |name| fs::read_to_string(folder.join(name)).unwrap();
    let (code, csv, _) = run_in(&folder, &format!("mark {} hand-ins.txt", read("link.txt").trim()));
    assert_eq!((code, csv), (0, read("marks.csv")));
}

#[test]
fn json_has_the_documented_fields() {
    let (code, output, _) = run_in(samples(), "mark ready=first-week troubles.txt --format json");
    assert_eq!((code, output.lines().count()), (0, 1));
    let marks: Value = serde_json::from_str(&output).unwrap();
    let olu = &marks["students"][0];
    assert_eq!([&marks["out_of"], &olu["name"], &olu["total"]], [&json!(5), &json!("Olu"), &json!(1)]);
    assert_eq!(olu["exercises"][0], json!({"mark": 1, "tries": 1, "outcome": "right"}));
    assert_eq!(olu["exercises"][1], json!({"mark": null, "tries": 0, "outcome": "unmarked"}));
    assert_eq!(
        marks["not_marked"][0],
        json!({"name": "ada", "file": "troubles.txt", "reason": "other-assignment"})
    );
    assert_eq!(marks["hardest"][4], json!({"exercise": 1, "right": 1, "right_at_once": 1}));
}

#[test]
fn a_file_that_cannot_be_used_is_named_and_the_rest_are_marked() {
    let folder = folder("mark-files");
    fs::write(folder.join("class.txt"), sample("hand-ins.txt")).unwrap();
    fs::write(folder.join("note.txt"), "Sorry, I was ill.").unwrap();
    File::create(folder.join("film.mp4")).unwrap().set_len(20_000_001).unwrap();
    let (code, csv, told) =
        run_in(&folder, &format!("mark {} missing.txt film.mp4 note.txt class.txt", link()));
    assert_eq!((code, csv.lines().count()), (1, 4));
    for words in ["Cannot read missing.txt", "film.mp4: a file can have up to 20 MB", "found in note.txt"] {
        assert!(told.contains(words), "{told}");
    }
    let (code, csv, _) = run_in(&folder, &format!("mark {} note.txt", link()));
    assert_eq!((code, csv.as_str()), (1, ""));
}

#[test]
fn a_link_with_no_whole_assignment_is_refused() {
    for (link, words) in [
        ("?n=9", "names no assignment"),
        ("?view=marks", "names no assignment"),
        ("?ready=last-week", "first-week"),
        (&link()[..200], "cut short"),
    ] {
        let (code, output, told) = run_in(samples(), &format!("mark {link} hand-ins.txt"));
        assert!(code == 2 && output.is_empty() && told.contains(words), "{link}: {told}");
    }
}

#[test]
fn moodles_download_or_its_folder_fills_in_the_worksheet() {
    let moodle = samples().with_file_name("moodle");
    let expected = fs::read_to_string(moodle.join("worksheet-marked.csv")).unwrap();
    let (code, csv, told) =
        run_in(&moodle, "mark ready=first-week submissions.zip --class-list worksheet.csv");
    assert_eq!((code, &csv), (0, &expected));
    for words in ["Tom Baker: Has not", "Sven Larsen, in", "like Nadia Mensah’s work", "out of 100"] {
        assert!(told.contains(words), "{told}");
    }

    // Only Zoë's hand-in is not in the worksheet itself.
    let folder = folder("mark-folder");
    let zoe = folder.join("all/Zoë ONeill_16_assignsubmission_file");
    fs::create_dir_all(&zoe).unwrap();
    fs::copy(moodle.join("zoe.txt"), zoe.join("work.txt")).unwrap();
    fs::write(zoe.join(".DS_Store"), "").unwrap();
    fs::copy(moodle.join("worksheet.csv"), folder.join("worksheet.csv")).unwrap();
    let (code, csv, told) = run_in(&folder, "mark ready=first-week all --class-list worksheet.csv");
    assert_eq!((code, csv), (0, expected));
    assert!(!told.contains("DS_Store"), "{told}");
}

#[test]
fn a_column_that_is_not_evident_is_asked_for() {
    let folder = folder("mark-columns");
    fs::copy(samples().with_file_name("moodle").join("zoe.txt"), folder.join("a.txt")).unwrap();
    fs::write(folder.join("class.csv"), "Name,One,Two\nZoe O'Neill,4,\n").unwrap();
    let mark = |more| run_in(&folder, &format!("mark ready=first-week a.txt --class-list class.csv{more}"));
    for more in ["", " --column Three"] {
        let (code, csv, told) = mark(more);
        assert!(code == 2 && csv.is_empty() && told.contains(r#""One" or "Two""#), "{told}");
    }
    assert_eq!(mark(" --column two --out-of 20").1, "Name,One,Two\nZoe O'Neill,4,12\n");
}
