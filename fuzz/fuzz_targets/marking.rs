//! Any file is searched and marked without a panic, and each hand-in found is either marked or named.
#![no_main]

use std::rc::Rc;
use std::sync::LazyLock;

use data_encoding::BASE32_NOPAD;
use turnwise_app::assignment::{AnswerKey, Assignment, Refusal, SearchBudget, work_out};
use turnwise_app::in_words::assignment::answer_in_words;
use turnwise_app::link::Fields;
use turnwise_app::marking::{Inbox, MarkSheet, ReceivedCode, assignment_in, find_hand_ins};
use turnwise_core::task::Task;

static EVERY_KIND: LazyLock<Assignment> = LazyLock::new(|| {
    let link = include_str!("../../tests/data/assignment-1/link.txt");
    assignment_in(&Fields::parse(link).unwrap()).unwrap().1
});
static KEYS: LazyLock<Vec<Result<AnswerKey, Refusal>>> = LazyLock::new(|| {
    let key = |question| Task::new(work_out(question, SearchBudget::ToMark, Rc::default())).finish();
    EVERY_KIND.questions().map(key).collect()
});

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(mut found) = find_hand_ins("", file) else { return };
    found.extend(found.clone().iter().filter_map(forged));
    let mut inbox = Inbox::default();
    let Ok(count) = inbox.add(&found) else { return };
    let sheet = MarkSheet::mark(&EVERY_KIND, KEYS.clone(), &inbox).unwrap();
    let count = count - sheet.superseded.len();
    assert_eq!(sheet.students.len() + sheet.rejected.len(), count);
    assert_eq!((sheet.csv().lines().count(), sheet.json().lines().count()), (count + 1, 1));
    for student in &sheet.students {
        assert!(student.total() <= sheet.marked_exercises().count());
        for answer in student.answers.iter().filter_map(|marked| marked.attempt.answer.as_ref()) {
            answer_in_words(answer);
        }
    }
});

/// With its checksum mended, so that changed answers reach the marker.
fn forged(received: &ReceivedCode) -> Option<ReceivedCode> {
    let bytes = BASE32_NOPAD.decode(received.code.split('-').nth(2)?.as_bytes()).ok()?;
    let (content, _) = bytes.split_last_chunk::<4>()?;
    let mended = [content, &crc32fast::hash(content).to_le_bytes()].concat();
    Some(ReceivedCode {
        code: format!("TURNWISE-1-{}-00", BASE32_NOPAD.encode(&mended)),
        source: String::new(),
    })
}
