use crate::ARENA;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

/// A place that stays inside the arena.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Movement {
    pub at: Vec2,
    pub radius: f32,
}

impl Movement {
    /// Everywhere that its middle can be.
    pub fn range(self) -> Rect {
        ARENA.grown(-self.radius)
    }

    pub fn step(&mut self, by: Vec2) {
        self.at = (self.at + by).clamp(self.range().min, self.range().max);
    }

    /// Covers a share of the way to `target`.
    pub fn glide(&mut self, target: Vec2, share: f32) {
        self.step((target - self.at) * share);
    }
}
