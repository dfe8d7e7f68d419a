//! Values that move smoothly over a number of ticks.

use crate::math::sin;
use serde::{Deserialize, Serialize};
use std::ops::{Add, Mul, Sub};

/// How a [`Tween`] spreads its movement over its time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ease {
    /// At a steady speed.
    #[default]
    Linear,
    /// Slowly at first.
    In,
    /// Slowly at the end.
    Out,
    /// Slowly at both ends.
    InOut,
    /// A little too far, and back.
    Overshoot,
    /// Springs about the end before it settles.
    Spring,
}

impl Ease {
    /// The share of the way that is covered after this share of the time.
    pub fn at(self, time: f32) -> f32 {
        let t = time.clamp(0.0, 1.0);
        let left = 1.0 - t;
        match self {
            Self::Linear => t,
            Self::In => t * t,
            Self::Out => 1.0 - left * left,
            Self::InOut => t * t * (3.0 - 2.0 * t),
            Self::Overshoot => 1.0 - left * left * (1.0 - 2.7 * t),
            Self::Spring => 1.0 - left * left * left * (1.0 - 2.0 * sin(t * 18.0) * t.sqrt()),
        }
    }
}

/// A number or a `Vec2` on its way from one value to another, by its scene's clock. It needs no updating: ask it for
/// its value [`at`](Self::at) `tick.now()` or `screen.now()`. So it pauses, slows, rewinds and saves with the scene.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tween<T> {
    from: T,
    to: T,
    start: u64,
    ticks: u32,
    ease: Ease,
}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>> Tween<T> {
    /// One that rests at `value`.
    pub fn new(value: T) -> Self {
        Self { from: value, to: value, start: 0, ticks: 0, ease: Ease::Linear }
    }

    /// Sets off from wherever it is `now`, to arrive at `target` after `ticks` ticks.
    pub fn go(&mut self, now: u64, target: T, ticks: u32, ease: Ease) {
        *self = Self { from: self.at(now), to: target, start: now, ticks, ease };
    }

    /// Its value at that time.
    pub fn at(&self, now: u64) -> T {
        if self.is_done(now) {
            return self.to;
        }
        self.from + (self.to - self.from) * self.ease.at(now.saturating_sub(self.start) as f32 / self.ticks as f32)
    }

    /// Whether it has arrived.
    pub fn is_done(&self, now: u64) -> bool {
        now.saturating_sub(self.start) >= self.ticks.into()
    }
}
