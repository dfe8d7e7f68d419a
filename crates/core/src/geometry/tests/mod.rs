//! Seeded comparisons with slow and obvious methods.

mod broad;
mod masks;
mod shapes;

use super::mix;
use crate::math::{Vec2, vec2};

struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: u32) -> u32 {
        self.0 += 1;
        (((mix(mix(7, self.0), 7) >> 32) * u64::from(limit)) >> 32) as u32
    }

    fn up_to(&mut self, limit: f32) -> f32 {
        self.below(1 << 24) as f32 / (1 << 24) as f32 * limit
    }

    fn point(&mut self, limit: f32) -> Vec2 {
        vec2(self.up_to(limit), self.up_to(limit))
    }
}
