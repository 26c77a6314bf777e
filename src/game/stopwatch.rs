//! The time that the player has spent on the next move.

/// A longer pause between moves is time away, not playing time.
const LONGEST_THOUGHT_MS: u64 = 30_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stopwatch {
    /// The time that had run before the page was last hidden.
    earlier_ms: u64,
    /// `None` while the page is hidden.
    since: Option<u64>,
}

impl Stopwatch {
    pub(super) fn start(now: u64) -> Self {
        Self {
            earlier_ms: 0,
            since: Some(now),
        }
    }

    pub(super) fn set_running(&mut self, is_running: bool, now: u64) {
        (self.earlier_ms, self.since) = (self.elapsed_ms(now), is_running.then_some(now));
    }

    pub fn elapsed_ms(self, now: u64) -> u64 {
        let running_ms = self.since.map_or(0, |since| now.saturating_sub(since));
        running_ms
            .saturating_add(self.earlier_ms)
            .min(LONGEST_THOUGHT_MS)
    }
}
