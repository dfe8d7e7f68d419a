//! How much of the time a game takes.

use crate::App;
use std::time::Duration;

const PERIOD: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(crate) struct Meter {
    since: Duration,
    busy: Duration,
}

impl Meter {
    pub fn add(&mut self, busy: Duration) {
        self.busy += busy;
    }

    /// Tells the app, if a period has gone by.
    pub fn report(&mut self, now: Duration, app: &mut dyn App) {
        let elapsed = now.saturating_sub(self.since);
        if elapsed >= PERIOD {
            app.set_busy(self.busy.div_duration_f32(elapsed));
            *self = Self { since: now, busy: Duration::ZERO };
        }
    }
}
