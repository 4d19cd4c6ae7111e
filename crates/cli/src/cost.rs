//! What a search took, for a paper to report.

use std::fmt;
use std::time::Duration;

use indicatif::HumanCount;
use serde::Serialize;

#[derive(Clone, Copy, Serialize)]
pub struct Cost {
    program_version: &'static str,
    /// The wall-clock time, to a thousandth of a second.
    seconds: f64,
    positions: u64,
}

impl Cost {
    pub fn new(time: Duration, positions: u64) -> Self {
        Self {
            program_version: env!("CARGO_PKG_VERSION"),
            seconds: time.as_millis() as f64 / 1000.0,
            positions,
        }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { program_version, seconds, positions } = *self;
        let positions = HumanCount(positions);
        write!(
            formatter,
            "Positions searched: {positions}, in {seconds:.3} s, by Turnwise {program_version}."
        )
    }
}
