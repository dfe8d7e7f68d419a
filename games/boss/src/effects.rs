//! Sparks and shakes, which anything in the arena can set off.

use crate::ARENA;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

pub const SPARKS: Emitter = Emitter::new().speed(0.6, 2.4).life(8, 20).drag(0.08).sizes(2.0, 1.0).additive();
pub const TRAIL: Emitter = Emitter::new().speed(0.0, 0.3).life(10, 18).sizes(5.0, 0.0).additive();
pub const DEBRIS: Emitter = Emitter::new().speed(0.5, 7.0).life(30, 70).drag(0.05).sizes(4.0, 0.0).additive();

#[derive(Clone, Serialize, Deserialize)]
pub struct Effects {
    particles: Particles,
    camera: Camera,
}

impl Default for Effects {
    fn default() -> Self {
        Self { particles: Particles::default(), camera: Camera::new(ARENA.size()) }
    }
}

impl Effects {
    pub fn update(&mut self) {
        self.particles.update();
        self.camera.update();
    }

    /// Also leaves the shaking camera on, for the actors.
    pub fn draw(&self, screen: &mut Screen) {
        screen.camera(self.camera);
        screen.particles(&self.particles);
    }
}

pub fn burst(tick: &mut Tick, emitter: Emitter, color: Color, at: Vec2, count: u32) {
    tick.data_mut::<Effects>().particles.emit(emitter.colors(color, color.alpha(0.0)), at, count);
}

pub fn shake(tick: &mut Tick, distance: f32) {
    tick.data_mut::<Effects>().camera.shake(distance, 10 + 3 * distance as u32);
}

pub fn explode(tick: &mut Tick, color: Color, at: Vec2) {
    burst(tick, DEBRIS, color, at, 160);
    burst(tick, DEBRIS, WHITE, at, 40);
    shake(tick, 7.0);
    tick.play(crate::sounds::BLAST);
    tick.freeze(6);
}
