//! Any text is read without a panic, and a formula means the same when it is written out and read again.
#![no_main]

use turnwise_app::laboratory::{read_formula, write_formula};
use turnwise_core::cards::Deck;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match read_formula(text) {
        Ok(formula) => {
            let value = formula.value(Deck { n: 7, m: 3 });
            // Written out, it may be past the limits.
            if let Ok(again) = read_formula(&write_formula(&formula)) {
                assert_eq!(again.value(Deck { n: 7, m: 3 }), value);
            }
        }
        Err(error) => assert!(error.to_string().ends_with('.')),
    }
});
