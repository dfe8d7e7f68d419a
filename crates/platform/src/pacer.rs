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

    /// How far `now` is from the last tick (0) to the next (1).
    pub fn fraction(&self, now: Duration) -> f32 {
        1.0 - self.next.saturating_sub(now).div_duration_f32(self.period).min(1.0)
    }

    /// The time between the frames of a display with this refresh rate, unless it is within 1% of a frame a tick.
    pub fn frame_period(&self, millihertz: u32) -> Option<Duration> {
        let period = Duration::from_secs(1000).checked_div(millihertz)?;
        (period.abs_diff(self.period) > self.period / 100).then_some(period)
    }

    /// When the next tick is due.
    pub fn next_tick(&self) -> Duration {
        self.next
    }
}
