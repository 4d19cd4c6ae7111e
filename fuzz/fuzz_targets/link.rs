//! Any text is read without a panic, and what was read survives being written and read again.
#![no_main]

use turnwise_app::link::{Link, Reading};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Reading { link, problems } = Link::read(text);
    assert!(problems.iter().all(|problem| problem.to_string().ends_with('.')));
    assert_eq!(Link::read(&link.to_string()), Reading { link, problems: Vec::new() });
});
