//! Any file is searched and marked without a panic, as it is, in a zip and as a class list. Each hand-in found is either
//! in a student's row or named, and each student on the list has a row.
#![no_main]

use std::io::{Cursor, Write};
use std::rc::Rc;
use std::sync::LazyLock;

use data_encoding::BASE32_NOPAD;
use turnwise_app::assignment::{AnswerKey, Assignment, Refusal, SearchBudget, work_out};
use turnwise_app::in_words::assignment::answer_in_words;
use turnwise_app::link::Fields;
use turnwise_app::marking::{ClassListFile, Inbox, MarkSheet, ReceivedCode, assignment_in, find_hand_ins};
use turnwise_core::task::Task;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

static EVERY_KIND: LazyLock<Assignment> = LazyLock::new(|| {
    let link = include_str!("../../tests/data/assignment-1/link.txt");
    assignment_in(&Fields::parse(link).unwrap()).unwrap().1
});
static KEYS: LazyLock<Vec<Result<AnswerKey, Refusal>>> = LazyLock::new(|| {
    let key = |question| Task::new(work_out(question, SearchBudget::ToMark, Rc::default())).finish();
    EVERY_KIND.questions().map(key).collect()
});

const SAMPLE_HAND_INS: &[u8] = include_bytes!("../../tests/data/assignment-1/hand-ins.txt");

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let search = |bytes: &[u8]| Task::new(find_hand_ins("", bytes)).finish().hand_ins;
    // The first line is also tried as a file's name, which may name a sender.
    let name = String::from_utf8_lossy(&file[..file.len().min(200)]);
    let in_zips =
        [zipped(name.lines().next().unwrap_or_default(), SAMPLE_HAND_INS), zipped("word/document.xml", file)];
    let mut found = search(file);
    found.extend(in_zips.iter().flat_map(|zip| search(zip)));
    found.extend(found.clone().iter().filter_map(forged));
    let mut inbox = Inbox::default();
    inbox.class_list = ClassListFile::read("class.csv", file).ok();
    let Ok(_) = inbox.add(&found) else { return };
    let sheet = MarkSheet::mark(&EVERY_KIND, KEYS.clone(), &inbox).unwrap();
    for received in inbox.hand_ins() {
        let is_in_a_row = sheet.students.iter().any(|student| student.received.contains(received));
        assert!(is_in_a_row || sheet.rejected.iter().any(|rejected| rejected.received == *received));
    }
    let rows = sheet.students.len() + sheet.rejected.len();
    assert_eq!((sheet.csv().lines().count(), sheet.json().lines().count()), (rows + 1, 1));
    for work in sheet.counted() {
        assert!(work.total() <= EVERY_KIND.marks());
        for answer in work.answers.iter().filter_map(|marked| marked.attempt.answer.as_ref()) {
            answer_in_words(answer);
        }
    }
    if let Some(file) = &inbox.class_list {
        let list = file.list().unwrap();
        let listed = sheet.students.iter().filter(|student| student.place_on_list.is_some());
        assert_eq!(listed.count(), list.students.len());
        if let Some(target) = list.target(file, &EVERY_KIND) {
            sheet.filled_class_list(&list, &target);
        }
    }
});

/// A fuzzer would seldom make a zip with the right checksums by itself.
fn zipped(name: &str, contents: &[u8]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, SimpleFileOptions::default()).unwrap();
    zip.write_all(contents).unwrap();
    zip.finish().unwrap().into_inner()
}

/// With its checksum mended, so that changed answers reach the marker.
fn forged(received: &ReceivedCode) -> Option<ReceivedCode> {
    let [_, version, letters, ..] = received.code.split('-').collect::<Vec<_>>()[..] else { return None };
    let bytes = BASE32_NOPAD.decode(letters.as_bytes()).ok()?;
    let (content, _) = bytes.split_last_chunk::<4>()?;
    let mended = [content, &crc32fast::hash(content).to_le_bytes()].concat();
    let code = format!("TURNWISE-{version}-{}-00", BASE32_NOPAD.encode(&mended));
    Some(ReceivedCode { code, ..received.clone() })
}
