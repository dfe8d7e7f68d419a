use crate::flow::{Flow, State};
use crate::laser::Laser;
use crate::robot::Robot;
use crate::status::Tally;
use crate::{FIELD, art, sounds};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

const SIZE: Vec2 = vec2(20.0, 20.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct Mine {
    pub at: Vec2,
}

impl Mine {
    pub fn entering(rng: &Rng) -> Self {
        Self { at: vec2(FIELD.max.x, rng.range(FIELD.min.y..=FIELD.max.y - SIZE.y).round()) }
    }

    fn shot(&mut self, laser: Found<Laser>, tick: &mut Tick) {
        if Flow::of(&*tick).heading().is_some() {
            tick.data_mut::<Tally>().score += 10;
            tick.remove(laser);
            self.burst(sounds::MINE_SHOT, tick);
        }
    }

    fn rammed(&mut self, _: Found<Robot>, tick: &mut Tick) {
        if Flow::of(&*tick).heading().is_some() {
            let lives = &mut tick.data_mut::<Tally>().lives;
            *lives = lives.saturating_sub(1);
            self.burst(sounds::ROBOT_HIT, tick);
        }
    }

    fn burst(&self, sound: Sound, tick: &mut Tick) {
        let mut particles = Particles::default();
        particles.emit(art::SMOKE, self.at + SIZE / 2.0, 10);
        particles.emit(art::SPARKS, self.at + SIZE / 2.0, 40);
        tick.spawn(Burst(particles));
        tick.play(sound);
        tick.remove_self();
    }
}

impl Actor for Mine {
    fn update(&mut self, tick: &mut Tick) {
        self.at.x -= Flow::of(&*tick).heading().unwrap_or(0.0);
        if self.at.x + SIZE.x <= FIELD.min.x || self.at.x >= FIELD.max.x + FIELD.size().x {
            tick.remove_self();
        }
    }

    fn shape(&self) -> Shape {
        Shape::rect(self.at, SIZE)
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.touch(Self::shot);
        on.touch(Self::rammed);
    }

    fn draw(&self, screen: &mut Screen) {
        screen.sprite(art::MINE, self.at).scale(2.0);
        if self.at.x.rem_euclid(32.0) < 16.0 {
            screen.rect(Rect::centered(self.at + SIZE / 2.0, vec2(4.0, 4.0)), art::ROSE);
        }
    }
}

/// What a mine leaves.
#[derive(Clone, Serialize, Deserialize)]
pub struct Burst(Particles);

impl Actor for Burst {
    fn update(&mut self, tick: &mut Tick) {
        if !Flow::of(&*tick).is(State::Pause) {
            self.0.update();
        }
        if self.0.is_empty() {
            tick.remove_self();
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.particles(&self.0);
    }
}
