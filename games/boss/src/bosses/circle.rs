//! The Circle has a single state, and so no chart: it drifts, and sheds rings.

use super::{Body, Boss, GATE, Round};
use crate::bullets::Shot;
use crate::look::{self, ROSE};
use crate::parts::Weapon;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

pub const ROUND: Round = Round { name: "THE CIRCLE", color: ROSE, sides: 32, spawn };

const BULLETS: u32 = 16;

#[derive(Clone, Serialize, Deserialize)]
pub struct Circle {
    body: Body,
    weapon: Weapon,
}

fn spawn(tick: &mut Tick) {
    let body = Body::new(40, 20.0, ROSE, tick);
    tick.spawn(Circle { body, weapon: Weapon::ring(BULLETS, 1.5, 60).unloaded(tick) });
}

impl Circle {
    fn spin(&self, now: u64) -> f32 {
        self.body.age(now) * 0.01
    }
}

impl Boss for Circle {
    fn body(&self) -> &Body {
        &self.body
    }
}

impl Actor for Circle {
    fn update(&mut self, tick: &mut Tick) {
        let age = self.body.age(tick.now());
        self.body.movement.glide(GATE + vec2(150.0 * sin(age * 0.011), 45.0 * (1.0 - cos(age * 0.022))), 0.05);
        let spin = self.spin(tick.now());
        self.body.fire(&mut self.weapon, spin, tick);
    }

    fn shape(&self) -> Shape {
        Shape::circle(self.body.at(), self.body.movement.radius)
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.join::<dyn Boss>();
        on.touch::<Shot>(|circle, _, tick| circle.body.take_hit_or_perish(tick));
    }

    fn draw(&self, screen: &mut Screen) {
        let charge = self.weapon.charge(screen.now());
        self.body.draw(screen, ROUND.sides, 0.0, charge);
        // The next ring grows on the rim, where it will set out from.
        let first = self.spin(screen.now()) + TAU / 2.0 / BULLETS as f32;
        for bud in look::corners(BULLETS, self.body.at(), self.body.movement.radius + 3.0, first) {
            screen.circle(bud, 2.5 * charge, ROSE);
        }
    }
}
