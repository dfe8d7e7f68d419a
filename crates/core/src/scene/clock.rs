use serde::{Deserialize, Serialize};

/// A scene's own time. It runs whole ticks only, so slowing it skips some of the game's.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Clock {
    pub now: u64,
    frozen_for: u32,
    /// What each tick falls short by, in 256ths.
    drag: u8,
    lag: u8,
}

impl Clock {
    pub fn freeze(&mut self, ticks: u32) {
        self.frozen_for = self.frozen_for.max(ticks);
    }

    pub fn set_speed(&mut self, speed: f32) {
        self.drag = ((1.0 - speed) * 256.0).round() as u8;
    }

    /// Takes one of the game's ticks, and says whether the scene runs in it.
    #[inline]
    pub fn advance(&mut self) -> bool {
        if self.frozen_for > 0 {
            self.frozen_for -= 1;
            return false;
        }
        let skipped;
        (self.lag, skipped) = self.lag.overflowing_add(self.drag);
        self.now += u64::from(!skipped);
        !skipped
    }
}
