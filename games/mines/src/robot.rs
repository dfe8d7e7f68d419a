use crate::flow::{Flow, State};
use crate::laser::Laser;
use crate::mine::Mine;
use crate::{FIELD, art, status};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

const SIZE: Vec2 = vec2(40.0, 40.0);
const START: Vec2 = vec2(102.0, 140.0);
const SPEED: f32 = 5.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct Robot {
    pub at: Vec2,
    /// It blinks for this many ticks more.
    hurt: u32,
}

impl Default for Robot {
    fn default() -> Self {
        Self { at: START, hurt: 0 }
    }
}

impl Robot {
    /// -1 or 1 for a point that is to its left or right, and 0 for one above, on or below it.
    pub fn side_of(point: Vec2) -> f32 {
        f32::from(point.x >= START.x + SIZE.x) - f32::from(point.x < START.x)
    }

    /// -1 to climb and 1 to dive: by the keys, or towards a finger or a held mouse button.
    fn way(&self, tick: &Tick) -> f32 {
        let pointer = tick.pointer();
        if pointer.held && !status::PAUSE_BUTTON.contains(pointer.at) {
            return ((pointer.at.y - self.at.y - SIZE.y / 2.0) / SPEED).round().clamp(-1.0, 1.0);
        }
        f32::from(tick.held(Down)) - f32::from(tick.held(Up))
    }
}

impl Actor for Robot {
    fn update(&mut self, tick: &mut Tick) {
        let Some(heading) = Flow::of(&*tick).heading() else { return };
        self.at.y = (self.at.y + SPEED * self.way(tick)).clamp(FIELD.min.y, FIELD.max.y - SIZE.y);
        self.hurt = self.hurt.saturating_sub(1);
        if tick.pressed(Fire) || status::tap(tick).is_some() {
            tick.spawn(Laser { center: self.at + SIZE / 2.0 + vec2(24.0 * heading, 0.0), heading });
        }
    }

    fn shape(&self) -> Shape {
        Shape::rect(self.at, SIZE)
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.touch::<Mine>(|robot, _, _| robot.hurt = 42);
    }

    fn draw(&self, screen: &mut Screen) {
        let flow = Flow::of(&*screen);
        let tint = match flow.state() {
            State::Fail => GRAY,
            _ if self.hurt / 4 % 2 == 1 => art::ROSE,
            _ => WHITE,
        };
        if !flow.is(State::Fail) {
            let flame = if flow.heading().is_some() { screen.cycle(&art::FLAMES, 4) } else { art::FLAMES[0] };
            screen.sprite(flame, self.at + vec2(0.0, 32.0)).scale(2.0).flip(flow.faces_left, false);
        }
        screen.sprite(art::ROBOT, self.at).scale(2.0).flip(flow.faces_left, false).tint(tint);
    }
}
