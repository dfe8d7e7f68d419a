//! A fade or a slide from one arrangement of scenes to the next.

use super::Stack;
use crate::data::Data;
use crate::draw::{BLACK, Screen, WHITE};
use crate::math::Vec2;
use crate::tween::Ease;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Effect {
    Fade,
    Slide(Vec2),
}

/// The changes themselves are made at once. This keeps a copy of the game as it was, only to draw it.
#[derive(Clone)]
pub(crate) struct Passage {
    pub from: Stack,
    pub data: Data,
    pub effect: Effect,
    pub ticks: u32,
    pub elapsed: u32,
}

impl Passage {
    pub fn hides_new_scenes(&self) -> bool {
        matches!(self.effect, Effect::Fade) && self.elapsed < self.ticks / 2
    }

    pub fn draw<'a>(&'a self, to: &'a Stack, data: &'a Data, screen: &mut Screen<'a>) {
        let progress = self.elapsed as f32 / self.ticks as f32;
        match self.effect {
            Effect::Fade => {
                if self.hides_new_scenes() {
                    self.from.draw(&self.data, screen)
                } else {
                    to.draw(data, screen)
                }
                screen.begin_group();
                screen.rect(screen.bounds(), BLACK.alpha(1.0 - (2.0 * progress - 1.0).abs()));
            }
            Effect::Slide(direction) => {
                let whole = direction.clamp(Vec2::NEG_ONE, Vec2::ONE) * screen.size();
                let moved = (whole * Ease::InOut.at(progress)).round();
                screen.scene_effect(moved, WHITE);
                self.from.draw(&self.data, screen);
                screen.scene_effect(moved - whole, WHITE);
                to.draw(data, screen);
            }
        }
    }
}
