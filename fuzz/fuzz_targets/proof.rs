//! Any bytes are checked without a panic, and whatever is accepted is true.
#![no_main]

use turnwise_app::link::Link;
use turnwise_app::page::{Keyword, Page};
use turnwise_checker::{Limits, check};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(claim) = check(file, Limits::PAGE) else { return };
    let link: Vec<String> = claim.fields().map(|(name, value)| format!("{name}={value}")).collect();
    let reading = Link::read(&link.join("&"));
    let Page::Play(setup) = reading.link.page else { panic!("{claim} is not a game") };
    let mut slices = 0..20;
    if let Some(winner) = turnwise_core::solve(&setup.game, || slices.next().is_some()) {
        assert!(
            reading.problems.is_empty() && link.contains(&format!("winner={}", winner.word())),
            "{claim}"
        );
    }
});
