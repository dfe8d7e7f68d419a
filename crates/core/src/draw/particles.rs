//! Sparks, smoke and dust.
//!
//! A particle's place follows from its burst's seed and age, so only bursts are stored. A thousand sparks cost a
//! snapshot no more than one does, and a game that is not drawn pays nothing for them.

use super::{Color, Screen, Sprite, WHITE};
use crate::math::{Rect, Vec2, polar, vec2};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// How some particles look and move. Speeds are in pixels a tick, and a pair of values is a range to pick from.
///
/// ```
/// # use statecade_core::{draw::*, math::vec2};
/// const SPARKS: Emitter = Emitter::new().speed(1.0, 3.0).gravity(vec2(0.0, 0.1)).colors(YELLOW, RED.alpha(0.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[must_use]
pub struct Emitter {
    life: [u32; 2],
    speed: [f32; 2],
    direction: [f32; 2],
    spin: [f32; 2],
    scatter: Vec2,
    gravity: Vec2,
    drag: f32,
    colors: [Color; 2],
    sizes: [f32; 2],
    sprite: Option<Sprite>,
    additive: bool,
}

impl Emitter {
    /// White dots that fly every way at 0.5 to 1.5 pixels a tick, for 20 to 40 ticks.
    pub const fn new() -> Self {
        Self {
            life: [20, 40],
            speed: [0.5, 1.5],
            direction: [0.0, TAU],
            spin: [0.0; 2],
            scatter: Vec2::ZERO,
            gravity: Vec2::ZERO,
            drag: 0.0,
            colors: [WHITE; 2],
            sizes: [1.0; 2],
            sprite: None,
            additive: false,
        }
    }

    /// How many ticks each lasts.
    pub const fn life(self, least: u32, most: u32) -> Self {
        Self { life: [least, most], ..self }
    }

    /// How fast each starts.
    pub const fn speed(self, least: f32, most: f32) -> Self {
        Self { speed: [least, most], ..self }
    }

    /// Sends them along `angle`, in a fan that is `spread` radians wide.
    pub const fn towards(self, angle: f32, spread: f32) -> Self {
        Self { direction: [angle - spread / 2.0, angle + spread / 2.0], ..self }
    }

    /// Starts each anywhere in a box of this size, around the place given.
    pub const fn scatter(self, size: Vec2) -> Self {
        Self { scatter: size, ..self }
    }

    /// What each tick adds to their velocity.
    pub const fn gravity(self, gravity: Vec2) -> Self {
        Self { gravity, ..self }
    }

    /// The share of their velocity that each tick takes away, from 0 to 1.
    pub const fn drag(self, drag: f32) -> Self {
        Self { drag: drag.clamp(0.0, 1.0), ..self }
    }

    /// Their colour at birth, and the one that it has become at death.
    pub const fn colors(self, birth: Color, death: Color) -> Self {
        Self { colors: [birth, death], ..self }
    }

    /// Their size at birth and at death: a dot's side, or a sprite's scale.
    pub const fn sizes(self, birth: f32, death: f32) -> Self {
        Self { sizes: [birth, death], ..self }
    }

    /// Draws each as a sprite, in place of a square dot.
    pub const fn sprite(self, sprite: Sprite) -> Self {
        Self { sprite: Some(sprite), ..self }
    }

    /// How fast each sprite turns, in radians a tick.
    pub const fn spin(self, least: f32, most: f32) -> Self {
        Self { spin: [least, most], ..self }
    }

    /// Has them add their light to what is beneath.
    pub const fn additive(self) -> Self {
        Self { additive: true, ..self }
    }
}

impl Default for Emitter {
    fn default() -> Self {
        Self::new()
    }
}

/// The particles in flight. They are decoration: they take nothing from the rules' generator, and touch nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Particles {
    bursts: Vec<Burst>,
    emitted: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Burst {
    emitter: Emitter,
    at: Vec2,
    count: u32,
    seed: u32,
    age: u32,
}

impl Particles {
    /// Starts so many particles at a place. For a stream, emit a few in every tick.
    pub fn emit(&mut self, emitter: Emitter, at: Vec2, count: u32) {
        self.emitted = self.emitted.wrapping_add(1);
        let seed = self.emitted.wrapping_mul(0x9e37_79b9) ^ at.x.to_bits() ^ at.y.to_bits().rotate_left(16);
        self.bursts.push(Burst { emitter, at, count, seed, age: 0 });
    }

    /// Moves them on by a tick.
    pub fn update(&mut self) {
        self.bursts.retain_mut(|burst| {
            burst.age += 1;
            burst.age < burst.emitter.life[0].max(burst.emitter.life[1])
        });
    }

    /// Whether every burst has run its longest life.
    pub fn is_empty(&self) -> bool {
        self.bursts.is_empty()
    }
}

impl Burst {
    fn draw(&self, screen: &mut Screen) {
        let (emitter, age) = (&self.emitter, self.age as f32);
        // How far a unit of starting velocity, and a unit of gravity, have carried a particle by now.
        let (flown, fallen) = match f64::from(emitter.drag) {
            ..1e-6 => (age, age * (age + 1.0) / 2.0),
            drag => {
                let flown = (1.0 - libm::pow(1.0 - drag, age.into())) / drag;
                (flown as f32, ((f64::from(age) - (1.0 - drag) * flown) / drag) as f32)
            }
        };
        let center = self.at + emitter.gravity * fallen;
        for index in 0..self.count {
            let mut state = u64::from(self.seed) << 32 | u64::from(index);
            let mut pick = |[least, most]: [f32; 2]| {
                state = (state ^ state >> 31).wrapping_add(0x9e37_79b9_7f4a_7c15).wrapping_mul(0xbf58_476d_1ce4_e5b9);
                least + (most - least) * (state >> 40) as f32 / (1 << 24) as f32
            };
            // The first pick only stirs the seed, which differs little from its neighbour's.
            pick([0.0; 2]);
            let through = age / pick(emitter.life.map(|ticks| ticks as f32));
            let start = center + emitter.scatter * vec2(pick([-0.5, 0.5]), pick([-0.5, 0.5]));
            let at = start + polar(pick(emitter.speed) * flown, pick(emitter.direction));
            let size = emitter.sizes[0] + (emitter.sizes[1] - emitter.sizes[0]) * through.min(1.0);
            // A dead one is drawn unseen, so that smooth motion finds the others where they were in the list.
            let color = emitter.colors[0].lerp(emitter.colors[1], through).alpha(f32::from(through < 1.0));
            let mark = match emitter.sprite {
                Some(sprite) => screen.sprite(sprite, at).centered().scale(size).rotate(pick(emitter.spin) * age).0,
                None => screen.rect(Rect::centered(at, Vec2::splat(size)), color).0,
            };
            (mark.color, mark.additive) = (color, emitter.additive);
        }
    }
}

impl Screen<'_> {
    /// Draws particles, with the newest in front.
    pub fn particles(&mut self, particles: &Particles) {
        for burst in &particles.bursts {
            self.apart(u64::from(burst.seed) << 16, |screen| burst.draw(screen));
        }
    }
}
