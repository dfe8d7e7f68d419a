//! What is left of things. None of it does any harm.

use crate::field::{self, BRIGHT, FIELD};
use crate::seat::Seat;
use crate::ship::{self, Ship};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

const BURST_TICKS: u32 = 38;
pub const WRECK_TICKS: u32 = 192;

pub struct RockBurstOver;

/// A spreading cloud of sparks.
#[derive(Clone, Serialize, Deserialize)]
pub struct Burst {
    pub is_of_rock: bool,
    at: Vec2,
    reach: f32,
    pattern: u64,
    age: u32,
}

impl Burst {
    pub fn new(at: Vec2, radius: f32, tick: &Tick) -> Self {
        Self { is_of_rock: false, at, reach: 22.0 + radius, pattern: tick.decoration_rng().bits(), age: 0 }
    }

    pub fn of_rock(at: Vec2, radius: f32, tick: &Tick) -> Self {
        Self { is_of_rock: true, ..Self::new(at, radius, tick) }
    }
}

impl Actor for Burst {
    fn update(&mut self, tick: &mut Tick) {
        self.age += 1;
        if self.age >= BURST_TICKS {
            tick.remove_self();
            if self.is_of_rock {
                tick.post(RockBurstOver);
            }
        }
    }

    fn draw(&self, screen: &mut Screen) {
        let (rng, left) = (Rng::new(self.pattern), 1.0 - self.age as f32 / BURST_TICKS as f32);
        for _ in 0..14 {
            let spark = polar(self.reach * rng.range(0.3..1.0) * (1.1 - left * left), rng.angle());
            field::dot(screen, FIELD.wrap(self.at + spark), 1.2, BRIGHT.alpha(left.sqrt()));
        }
    }
}

/// The lines of a ship's hull, drifting apart.
#[derive(Clone, Serialize, Deserialize)]
pub struct Wreck {
    at: Vec2,
    drift: Vec2,
    facing: Vec2,
    seat: Seat,
    pattern: u64,
    age: u32,
}

impl Wreck {
    pub fn of(ship: &Ship, tick: &Tick) -> Self {
        let pattern = tick.decoration_rng().bits();
        Self { at: ship.at, drift: ship.velocity / 12.0, facing: ship.facing(), seat: ship.seat, pattern, age: 0 }
    }
}

impl Actor for Wreck {
    fn update(&mut self, tick: &mut Tick) {
        self.age += 1;
        if self.age >= WRECK_TICKS {
            tick.remove_self();
        }
    }

    fn draw(&self, screen: &mut Screen) {
        let (rng, age) = (Rng::new(self.pattern), self.age as f32);
        for ends in ship::HULL.windows(2) {
            let [a, b] = [ends[0], ends[1]].map(|(x, y)| self.facing.rotate(vec2(x.into(), y.into())));
            let velocity = self.drift + a.midpoint(b).normalize_or_zero() * 0.16 + polar(0.1, rng.angle());
            let half = polar(0.5, rng.range(-0.03..0.03) * age).rotate(b - a);
            let middle = FIELD.wrap(self.at + a.midpoint(b) + velocity * age);
            let left = (1.0 - age / (WRECK_TICKS as f32 * rng.range(0.6..1.0))).max(0.0);
            field::trace(screen, [middle - half, middle + half].into_iter(), self.seat.color().alpha(left.sqrt()));
        }
    }
}
