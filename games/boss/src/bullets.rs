//! What flies across the arena: the player's shots, and the bosses' bullets.

use crate::bosses::Boss;
use crate::effects::{SPARKS, burst};
use crate::parts::{HealthChanged, Side};
use crate::player::Player;
use crate::{ARENA, look};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

pub const BULLET_RADIUS: f32 = 3.5;

fn fly(at: &mut Vec2, velocity: Vec2, tick: &mut Tick) {
    *at += velocity;
    if !ARENA.grown(10.0).contains(*at) {
        tick.remove_self();
    }
}

fn pop(at: Vec2, color: Color, tick: &mut Tick) {
    burst(tick, SPARKS, color, at, 6);
    tick.remove_self();
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Shot {
    pub at: Vec2,
    pub velocity: Vec2,
}

impl Actor for Shot {
    fn update(&mut self, tick: &mut Tick) {
        fly(&mut self.at, self.velocity, tick);
    }

    fn shape(&self) -> Shape {
        Shape::circle(self.at, 2.0)
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.touch::<dyn Boss>(|shot, _, tick| pop(shot.at, look::AQUA, tick));
    }

    fn draw(&self, screen: &mut Screen) {
        screen.line(self.at - self.velocity * 2.5, self.at, look::AQUA.alpha(0.3)).width(3.0).additive();
        screen.line(self.at - self.velocity, self.at, look::AQUA).width(1.5);
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Bullet {
    pub at: Vec2,
    pub velocity: Vec2,
    pub color: Color,
}

impl Actor for Bullet {
    fn update(&mut self, tick: &mut Tick) {
        fly(&mut self.at, self.velocity, tick);
    }

    fn shape(&self) -> Shape {
        Shape::circle(self.at, BULLET_RADIUS)
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.touch::<Player>(|bullet, _, tick| pop(bullet.at, bullet.color, tick));
        on.message::<HealthChanged>(|bullet, HealthChanged(health), tick| {
            if health.side == Side::Boss && health.is_empty() {
                pop(bullet.at, bullet.color, tick);
            }
        });
    }

    fn draw(&self, screen: &mut Screen) {
        screen.layer(2);
        look::orb(screen, self.at, BULLET_RADIUS, self.color);
    }
}
