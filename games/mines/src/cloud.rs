use crate::flow::Flow;
use crate::{FIELD, art};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

/// Room for the largest cloud, so that each leaves the field before it wraps.
const MARGIN: f32 = 72.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cloud {
    pub at: Vec2,
    scale: f32,
}

impl Cloud {
    pub const ALL: [Self; 6] = [
        Self { at: vec2(8.0, 58.0), scale: 2.0 },
        Self { at: vec2(160.0, 84.0), scale: 3.0 },
        Self { at: vec2(-50.0, 128.0), scale: 3.0 },
        Self { at: vec2(198.0, 166.0), scale: 2.0 },
        Self { at: vec2(28.0, 204.0), scale: 3.0 },
        Self { at: vec2(130.0, 248.0), scale: 2.0 },
    ];
}

impl Actor for Cloud {
    fn update(&mut self, tick: &mut Tick) {
        if let Some(heading) = Flow::of(&*tick).heading() {
            self.at.x = (self.at.x - heading + MARGIN).rem_euclid(FIELD.size().x + MARGIN) - MARGIN;
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.sprite(art::CLOUD, self.at).scale(self.scale).alpha(0.2 * self.scale + 0.15);
    }
}
