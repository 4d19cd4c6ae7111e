//! Any assignment's link is read without a panic, and what was read can be asked, and survives being packed again.
#![no_main]

use data_encoding::BASE32_NOPAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use turnwise_app::assignment::{Assignment, StudentSeed};
use turnwise_app::in_words::assignment::{summary, task};
use turnwise_app::link::Fields;
use turnwise_app::marking::assignment_in;
use turnwise_app::page::AssignmentSource;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(fields) = Fields::parse(text)
        && let Ok((_, assignment)) = assignment_in(&fields)
    {
        check(&assignment);
    }
    // Chance would never get past zlib's checksum, so the text is also taken as what a link packs.
    let packed = format!("1-{}", BASE32_NOPAD.encode(&compress_to_vec_zlib(text.as_bytes(), 0)));
    if let Ok(assignment) = Assignment::open(&AssignmentSource::Own(packed)) {
        check(&assignment);
    }
});

fn check(assignment: &Assignment) {
    assert_eq!(Assignment::open(&assignment.pack()).as_ref(), Ok(assignment));
    for posed in assignment.posed(StudentSeed(assignment.id())) {
        assert!(!task(&posed.question).is_empty() && !summary(&posed.question).is_empty());
    }
}
