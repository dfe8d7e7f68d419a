use crate::burst::Burst;
use crate::field::{self, BRIGHT, Collision, FIELD, Striker};
use crate::rock::Rock;
use crate::score::{self, Points};
use crate::seat::Seat;
use crate::ship::Ship;
use crate::ship_maker::{WreckGone, ships_are_away};
use crate::shot::{SaucerShot, ShipShot};
use crate::speaker;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;
use std::f32::consts::TAU;

/// For a radius of 18.
const OUTLINE: [&[(i8, i8)]; 2] = [
    &[(-8, -3), (-19, 3), (-9, 10), (9, 10), (19, 3), (8, -3), (4, -10), (-4, -10), (-8, -3), (8, -3)],
    &[(-19, 3), (19, 3)],
];

/// It has left or been destroyed.
pub struct SaucerGone;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Saucer {
    pub is_small: bool,
    pub at: Vec2,
    pub velocity: Vec2,
    age: u32,
    ticks_to_fire: u32,
}

impl Saucer {
    /// At the left or right edge.
    pub fn new(is_small: bool, rng: &Rng) -> Self {
        let (x, speed) = rng.pick(&[(FIELD.min.x, 2.0), (FIELD.max.x, -2.0)]);
        let at = vec2(x, rng.range(0..FIELD.max.y as u32) as f32);
        Self { is_small, at, velocity: vec2(speed, 0.0), age: 0, ticks_to_fire: 72 }
    }

    /// Its shape as a target, which is larger than its shape as a striker.
    pub fn hull(&self) -> Shape {
        Shape::circle(self.at, self.radius())
    }

    fn radius(&self) -> f32 {
        if self.is_small { 10.5 } else { 18.0 }
    }

    fn aim(&self, tick: &Tick) -> f32 {
        let Some(ship) = tick.nearest::<Ship>(self.at).filter(|_| self.is_small) else { return tick.rng().angle() };
        let error = if score::best(tick) >= 35_000 { TAU / 32.0 } else { TAU / 16.0 };
        FIELD.short_way(self.at, ship.at).to_angle() + tick.rng().range(-error..=error)
    }

    fn explode(&mut self, tick: &mut Tick) {
        tick.remove_self();
        tick.spawn(Burst::new(self.at, self.radius(), tick));
        tick.post(speaker::BANGS[0]);
    }

    fn fall_to_player<T: Striker>(&mut self, striker: Found<T>, tick: &mut Tick) {
        tick.post(Points(striker.scorer(), if self.is_small { 1000 } else { 200 }));
        self.explode(tick);
    }
}

impl Striker for Saucer {
    fn scorer(&self) -> Option<Seat> {
        None
    }
}

impl Actor for Saucer {
    fn update(&mut self, tick: &mut Tick) {
        self.age += 1;
        if self.age.is_multiple_of(128) {
            self.velocity.y = tick.rng().pick(&[-2.0, 0.0, 0.0, 2.0]);
        }
        if ships_are_away(tick) {
            return;
        }
        self.ticks_to_fire = self.ticks_to_fire.saturating_sub(1);
        if self.ticks_to_fire == 0 {
            self.ticks_to_fire = 40;
            if SaucerShot::fire(None, self.at, polar(1.0, self.aim(tick)), Vec2::ZERO, tick) {
                tick.post(speaker::SAUCER_FIRES);
            }
        }
    }

    fn begin(&mut self, tick: &mut Tick) {
        self.at += self.velocity;
        self.at.y = FIELD.wrap(self.at).y;
        if self.at.x <= FIELD.min.x || self.at.x >= FIELD.max.x {
            tick.remove_self();
        }
    }

    fn exit(&mut self, tick: &mut Tick) {
        tick.post(SaucerGone);
    }

    fn shape(&self) -> Shape {
        Shape::circle(self.at, if self.is_small { 4.75 } else { 9.25 })
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.join::<dyn Striker>();
        on.touch::<ShipShot>(Self::fall_to_player).mine(Self::hull);
        on.touch::<Ship>(Self::fall_to_player).theirs(Ship::hull).order(Collision::SaucerShip as i32);
        on.touch::<Rock>(|saucer, _, tick| saucer.explode(tick)).order(Collision::SaucerRock as i32);
        on.message::<WreckGone>(|_, _, tick| tick.remove_self());
    }

    fn draw(&self, screen: &mut Screen) {
        for at in field::places(self.at, self.radius()).filter(|at| at.x == self.at.x) {
            for stroke in OUTLINE {
                field::outline(screen, stroke, at, Vec2::X * self.radius() / 18.0, BRIGHT);
            }
        }
    }
}
