//! Whether a student has stayed with the page. A gradebook tells a page what it holds only when the page opens, so a
//! page that was left for a while may not know of work done since on another device.

const MINUTE_MS: u64 = 60_000;
const LONGEST_IDLE_MS: u64 = 5 * MINUTE_MS;
const LONGEST_HIDDEN_MS: u64 = MINUTE_MS;

/// All times are in milliseconds.
#[derive(Clone, Copy, Debug)]
pub struct Presence {
    last_action: u64,
    hidden_since: Option<u64>,
    was_away: bool,
    time_at_work: u64,
}

impl Presence {
    pub fn new(now: u64) -> Self {
        Self { last_action: now, hidden_since: None, was_away: false, time_at_work: 0 }
    }

    /// The student has pressed something, or has come back to the page.
    pub fn note_action(&mut self, now: u64) {
        if self.is_away(now) {
            self.was_away = true;
        } else {
            self.time_at_work += now.saturating_sub(self.last_action);
        }
        (self.last_action, self.hidden_since) = (now, None);
    }

    pub fn note_hidden(&mut self, now: u64) {
        self.note_action(now);
        self.hidden_since = Some(now);
    }

    /// Whether the student has been away at any time since the page opened.
    pub fn has_been_away(&self, now: u64) -> bool {
        self.was_away || self.is_away(now)
    }

    fn is_away(&self, now: u64) -> bool {
        now >= self.last_action + LONGEST_IDLE_MS
            || self.hidden_since.is_some_and(|since| now >= since + LONGEST_HIDDEN_MS)
    }

    /// The time since the page opened, without the times when the student was away.
    pub fn time_at_work(&self) -> u64 {
        self.time_at_work
    }
}
