//! The three bosses, and what they have in common.

mod circle;
mod square;
mod triangle;

pub use square::definition as square_chart;

use crate::bullets::Bullet;
use crate::fight::Difficulty;
use crate::parts::{Health, Movement, Side, Weapon};
use crate::player::Player;
use crate::{effects, look, sounds};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

/// Where each one appears.
pub const GATE: Vec2 = vec2(240.0, 90.0);

/// Posted when a boss is gone.
pub struct BossBeaten;

pub trait Boss {
    fn body(&self) -> &Body;

    /// The areas that it is about to strike, or is striking.
    fn marks(&self) -> &[Rect] {
        &[]
    }
}
family!(Boss);

/// One boss's place on the bill.
pub struct Round {
    pub name: &'static str,
    pub color: Color,
    pub sides: u32,
    pub spawn: fn(&mut Tick),
}

pub const ROUNDS: [Round; 3] = [circle::ROUND, triangle::ROUND, square::ROUND];

pub(crate) fn saved_types(list: &mut SavedTypes) -> &mut SavedTypes {
    square::saved_types(list.actor::<circle::Circle>("circle").actor::<triangle::Triangle>("triangle"))
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Body {
    pub health: Health,
    pub movement: Movement,
    color: Color,
    born: u64,
    flash_until: u64,
}

impl Body {
    fn new(health: u32, radius: f32, color: Color, tick: &mut Tick) -> Self {
        let health = Health::new(Side::Boss, health * tick.data::<Difficulty>().toughness(), tick);
        Self { health, movement: Movement { at: GATE, radius }, color, born: tick.now(), flash_until: 0 }
    }

    pub fn at(&self) -> Vec2 {
        self.movement.at
    }

    fn age(&self, now: u64) -> f32 {
        (now - self.born) as f32
    }

    /// The angle towards the player, or straight down once there is none.
    fn aim(&self, tick: &Tick) -> f32 {
        tick.find::<Player>().map_or(Vec2::Y, |player| player.at() - self.at()).to_angle()
    }

    fn fire(&self, weapon: &mut Weapon, aim: f32, tick: &mut Tick) {
        let Some(shots) = weapon.fire(aim, tick) else { return };
        let (pace, color) = (tick.data::<Difficulty>().pace(), self.color);
        let muzzle = |velocity: Vec2| self.at() + velocity.normalize() * self.movement.radius;
        tick.spawn_all(shots.map(|velocity| Bullet { at: muzzle(velocity), velocity: velocity * pace, color }));
        tick.play(sounds::VOLLEY);
    }

    fn take_hit(&mut self, tick: &mut Tick) {
        self.health.lose_one(tick);
        self.flash_until = tick.now() + 2;
        tick.play(sounds::BOSS_HIT);
    }

    fn perish(&self, tick: &mut Tick) {
        effects::explode(tick, self.color, self.at());
        tick.post(BossBeaten);
        tick.remove_self();
    }

    /// For a boss that has nothing to do between its last hit and its end.
    fn take_hit_or_perish(&mut self, tick: &mut Tick) {
        self.take_hit(tick);
        if self.health.is_empty() {
            self.perish(tick);
        }
    }

    /// Its figure, around a core that swells as `charge` goes from 0 to 1.
    fn draw(&self, screen: &mut Screen, sides: u32, angle: f32, charge: f32) {
        let (at, radius) = (self.at(), self.movement.radius);
        look::neon(screen, look::corners(sides, at, radius, angle), self.color);
        let inner = if screen.now() < self.flash_until { WHITE } else { self.color.alpha(0.6) };
        screen.polygon(look::corners(sides, at, radius * 0.66, angle), inner).outline(1.0);
        look::orb(screen, at, radius * (0.12 + 0.18 * charge * charge), self.color);
    }
}
