//! What wears away: the four shields and the ground line.

use crate::art;
use crate::bomb::Bomb;
use crate::shot::Shot;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

const PLACES: [f32; 4] = [32.0, 77.0, 122.0, 167.0];

/// An invader now stands in this cell.
pub struct Trampled(pub Rect);
/// A bomb has burst on the ground, from this x.
pub struct Landed(pub f32);

pub fn covers(x: f32) -> bool {
    PLACES.iter().any(|&left| (left..left + 22.0).contains(&x))
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Shield {
    pub at: Vec2,
    pub mask: Mask,
}

impl Shield {
    pub fn all() -> Vec<Self> {
        PLACES.map(|x| Self { at: vec2(x, 192.0), mask: art::SHIELD.into() }).into()
    }

    fn erase(&mut self, patch: Sprite, corner: Vec2) {
        self.mask.erase(corner - self.at, &patch.into());
    }
}

impl Actor for Shield {
    fn shape(&self) -> Shape {
        Shape::mask(self.at, &self.mask)
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.touch::<Shot>(|shield, shot, _| shield.erase(art::SHOT_BURST, shot.burst_corner()));
        on.touch::<Bomb>(|shield, bomb, _| shield.erase(art::BOMB_BURST, bomb.burst_corner()));
        on.message::<Trampled>(|shield, cell, _| _ = shield.mask.erase_rect(cell.0.moved(-shield.at)));
    }

    fn draw(&self, screen: &mut Screen) {
        screen.mask(&self.mask, self.at, art::LIME);
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Ground(pub Mask);

impl Default for Ground {
    fn default() -> Self {
        Self(Mask::filled(224, 1))
    }
}

impl Actor for Ground {
    fn interactions(on: &mut Interactions<Self>) {
        on.message::<Landed>(|ground, &Landed(x), _| _ = ground.0.erase(vec2(x, -7.0), &art::BOMB_BURST.into()));
    }

    fn draw(&self, screen: &mut Screen) {
        screen.mask(&self.0, vec2(0.0, 239.0), art::LIME);
    }
}
