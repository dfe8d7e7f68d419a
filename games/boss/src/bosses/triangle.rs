//! The Triangle has a single state, and so no chart: it circles the arena, and fires where it points.

use super::{Body, Boss, Round};
use crate::ARENA;
use crate::bullets::Shot;
use crate::look::{self, AMBER};
use crate::parts::Weapon;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

pub const ROUND: Round = Round { name: "THE TRIANGLE", color: AMBER, sides: 3, spawn };

#[derive(Clone, Serialize, Deserialize)]
pub struct Triangle {
    body: Body,
    weapon: Weapon,
    aim: f32,
}

fn spawn(tick: &mut Tick) {
    let body = Body::new(60, 24.0, AMBER, tick);
    tick.spawn(Triangle { aim: body.aim(tick), body, weapon: Weapon::fan(3, 0.3, 2.2, 30).unloaded(tick) });
}

impl Boss for Triangle {
    fn body(&self) -> &Body {
        &self.body
    }
}

impl Actor for Triangle {
    fn update(&mut self, tick: &mut Tick) {
        let lap = polar(1.0, self.body.age(tick.now()) * 0.008 - TAU / 4.0);
        self.body.movement.glide(ARENA.center() + lap * vec2(150.0, 70.0), 0.03);
        self.aim = self.body.aim(tick);
        self.body.fire(&mut self.weapon, self.aim, tick);
    }

    fn shape(&self) -> Shape {
        Shape::polygon(look::corners(ROUND.sides, self.body.at(), self.body.movement.radius, self.aim))
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.join::<dyn Boss>();
        on.touch::<Shot>(|triangle, _, tick| triangle.body.take_hit_or_perish(tick));
    }

    fn draw(&self, screen: &mut Screen) {
        self.body.draw(screen, ROUND.sides, self.aim, self.weapon.charge(screen.now()));
    }
}
