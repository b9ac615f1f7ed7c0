//! When to try again.

use std::time::Duration;

use shared::platform::Instant;

const FIRST_WAIT: Duration = Duration::from_secs(3);
const LONGEST_WAIT: Duration = Duration::from_secs(120);

/// A wait that doubles with each failure in a row.
#[derive(Debug, Default)]
pub struct Backoff {
    until: Option<Instant>,
    last_wait: Duration,
}

impl Backoff {
    pub fn is_over(&self, now: Instant) -> bool {
        self.until.is_none_or(|until| now >= until)
    }

    pub fn fail(&mut self, now: Instant) {
        self.last_wait = (self.last_wait * 2).clamp(FIRST_WAIT, LONGEST_WAIT);
        self.until = Some(now + self.last_wait);
    }
}
