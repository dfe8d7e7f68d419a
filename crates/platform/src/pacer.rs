//! When ticks are due.

use std::time::Duration;

/// A longer gap was a suspension, or a stall that the player could not see through. It is skipped, not caught up.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(100);

/// Turns a clock into whole ticks at a steady rate. Times are measured from any fixed start.
#[derive(Clone, Copy, Debug)]
pub struct Pacer {
    period: Duration,
    next: Duration,
}

impl Pacer {
    /// A pacer whose first tick is due at `now`.
    pub fn new(ticks_per_second: u32, now: Duration) -> Self {
        Self { period: Duration::from_secs(1) / ticks_per_second.clamp(1, 1_000_000), next: now }
    }

    /// Takes the ticks that are due by `now`.
    pub fn take_due(&mut self, now: Duration) -> u32 {
        let Some(late) = now.checked_sub(self.next) else { return 0 };
        if late > LONGEST_CATCH_UP {
            self.next = now + self.period;
            return 1;
        }
        let due = 1 + (late.as_nanos() / self.period.as_nanos()) as u32;
        self.next += self.period * due;
        due
    }

    /// When the next tick is due.
    pub fn next_tick(&self) -> Duration {
        self.next
    }
}
