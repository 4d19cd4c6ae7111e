//! Any bytes are checked without a panic, and whatever is accepted is true.
#![no_main]

use turnwise_app::link::Link;
use turnwise_app::page::Page;
use turnwise_checker::{Limits, check};
use turnwise_core::engine::{USUAL_VARIANT_MEMORY, engine_for};
use turnwise_core::solver::Allowance;
use turnwise_core::task::Task;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(claim) = check(file, Limits::PAGE) else { return };
    let link: Vec<String> = claim.fields().map(|(name, value)| format!("{name}={value}")).collect();
    let reading = Link::read(&link.join("&"));
    let Page::Play(setup) = reading.link.page else { panic!("{claim} is not a game") };
    let engine = engine_for(setup.game.rules(), &Default::default(), USUAL_VARIANT_MEMORY);
    let (position, mut allowance) = (setup.game.position(), Allowance::steps(10_000_000));
    if let Some(result) = Task::new(engine.result(&position, &mut allowance)).finish() {
        let winner = format!("winner={}", result.name());
        assert!(reading.problems.is_empty() && link.contains(&winner), "{claim}");
    }
});
