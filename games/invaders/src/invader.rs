use crate::players::score;
use crate::shield::Trampled;
use crate::shot::Shot;
use crate::{art, sounds};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

pub struct Species {
    pub pictures: [Sprite; 2],
    pub points: u32,
    ink_left: f32,
    ink_width: f32,
}

pub const BRUTE: Species = Species { pictures: art::BRUTE, points: 10, ink_left: 2.0, ink_width: 12.0 };
pub const MOTH: Species = Species { pictures: art::MOTH, points: 20, ink_left: 3.0, ink_width: 11.0 };
pub const EYE: Species = Species { pictures: art::EYE, points: 30, ink_left: 4.0, ink_width: 8.0 };
const ROWS: [Species; 5] = [BRUTE, BRUTE, MOTH, MOTH, EYE];

pub struct InvaderKilled;

#[derive(Clone, Serialize, Deserialize)]
pub struct Invader {
    /// Row 0 is the lowest.
    pub row: usize,
    /// Column 1 is the leftmost.
    pub column: usize,
    /// Nowhere until the rack's first sweep reaches it.
    pub at: Option<Vec2>,
    pub pose: usize,
}

impl Invader {
    /// In the order that they march.
    pub fn whole_rack() -> Vec<Self> {
        (0..5).flat_map(|row| (1..=11).map(move |column| Self { row, column, at: None, pose: 0 })).collect()
    }

    pub fn place(&self, origin: Vec2) -> Vec2 {
        origin + 16.0 * vec2(self.column as f32 - 1.0, -(self.row as f32))
    }

    pub fn jump_to(&mut self, at: Vec2, tick: &mut Tick) {
        (self.at, self.pose) = (Some(at), 1 - self.pose);
        tick.post(Trampled(Rect::new(at, vec2(16.0, 8.0))));
    }

    pub fn ink(&self) -> Option<Rect> {
        let species = &ROWS[self.row];
        Some(Rect::new(self.at? + vec2(species.ink_left, 0.0), vec2(species.ink_width, 8.0)))
    }
}

impl Actor for Invader {
    fn shape(&self) -> Shape {
        self.ink().map_or(Shape::NONE, Shape::from)
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.touch::<Shot>(|invader, _, tick| {
            score(ROWS[invader.row].points, tick);
            tick.play(sounds::INVADER_DIES);
            tick.post(InvaderKilled);
            tick.remove_self();
        });
    }

    fn draw(&self, screen: &mut Screen) {
        if let Some(ink) = self.ink() {
            art::draw(screen, ROWS[self.row].pictures[self.pose], ink.min);
        }
    }
}
