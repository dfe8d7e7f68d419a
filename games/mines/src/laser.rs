use crate::flow::Flow;
use crate::{FIELD, art, sounds};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
pub struct Laser {
    pub center: Vec2,
    /// 1 to the right, or -1.
    pub heading: f32,
}

impl Laser {
    fn beam(&self) -> Rect {
        Rect::centered(self.center, vec2(12.0, 4.0))
    }
}

impl Actor for Laser {
    fn enter(&mut self, tick: &mut Tick) {
        tick.play(sounds::LASER);
    }

    fn update(&mut self, tick: &mut Tick) {
        if Flow::of(&*tick).heading().is_some() {
            self.center.x += 2.0 * self.heading;
        }
        if !self.beam().overlaps(FIELD) {
            tick.remove_self();
        }
    }

    fn shape(&self) -> Shape {
        self.beam().into()
    }

    fn draw(&self, screen: &mut Screen) {
        screen.rect(self.beam(), art::ROSE);
        screen.rect(self.beam().grown(-1.0), WHITE);
    }
}
