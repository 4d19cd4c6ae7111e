//! What a person has finished. Ticks belong to the device, whichever link they were earned from.

use serde::{Deserialize, Serialize};

use crate::challenges::Challenge;
use crate::page::{Keyword, Topic};

/// A record that a lesson or a challenge was finished. It holds the part of the link that opens that lesson or
/// challenge, such as `lesson=rules`, which never changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tick(String);

impl Tick {
    pub fn lesson(topic: Topic) -> Self {
        Self(format!("lesson={}", topic.word()))
    }

    pub fn challenge(challenge: Challenge) -> Self {
        Self(format!("challenge={}", challenge.name()))
    }
}

/// All the ticks earned on this device, including any that this release does not know.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticks(Vec<Tick>);

impl Ticks {
    pub fn has(&self, tick: &Tick) -> bool {
        self.0.contains(tick)
    }

    /// The first challenge after `last` that has no tick, or else the first with no tick in the whole list.
    pub fn next_challenge(&self, last: Option<Challenge>) -> Option<Challenge> {
        let mut left = Challenge::all().filter(|&challenge| !self.has(&Tick::challenge(challenge)));
        let last_place = last.map_or(0, Challenge::place);
        left.clone().find(|challenge| challenge.place() > last_place).or_else(|| left.next())
    }

    pub(super) fn add(&mut self, tick: Tick) {
        if !self.has(&tick) {
            self.0.push(tick);
        }
    }

    /// Takes in what another tab has earned.
    pub(super) fn merge(&mut self, theirs: Self) {
        for tick in theirs.0 {
            self.add(tick);
        }
    }
}
