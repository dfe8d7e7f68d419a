use super::Side;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

/// Posted for whoever cares.
pub struct HealthChanged(pub Health);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Health {
    pub side: Side,
    pub left: u32,
    pub full: u32,
}

impl Health {
    pub fn new(side: Side, full: u32, tick: &mut Tick) -> Self {
        let health = Self { side, left: full, full };
        tick.post(HealthChanged(health));
        health
    }

    pub fn lose_one(&mut self, tick: &mut Tick) {
        if !self.is_empty() {
            self.left -= 1;
            tick.post(HealthChanged(*self));
        }
    }

    pub fn lost(self) -> u32 {
        self.full - self.left
    }

    pub fn is_empty(self) -> bool {
        self.left == 0
    }

    /// From 0 to 1.
    pub fn share(self) -> f32 {
        self.left as f32 / self.full as f32
    }
}
