//! What the fox meets. Each stands with its feet where the map put it.

use crate::fox::Fox;
use crate::level::Tally;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

const SHEET: Sheet = Sheet::grid(Sprite::file("things.png"), 16, 16);
pub const GEM: Animation = SHEET.frames(6..9).ping_pong().each(8);
const UNLIT: Animation = SHEET.frames(9..10);
const LIT: Animation = SHEET.frames(10..12).each(10);
const FLAG: Animation = SHEET.frames(12..15).each(9);
pub const FEET: Vec2 = vec2(0.5, 1.0);

pub const CHIME: Sound = Sound::file("gem.wav");
const SQUASH: Sound = Sound::square(400.0).slide_to(90.0).lasting(0.15);
const KINDLE: Sound = Sound::tune("E5 A5 E6 -").lasting(0.07).wave(Wave::Triangle);
const SPARKS: Emitter = Emitter::new().colors(Color::hex(0x9ff8f0), BLACK).drag(0.06).sizes(2.0, 1.0).additive();

const CREATURES: Table<Kind> = Table::file("creatures.ron");

/// The box of this size that stands on `feet`.
fn standing(feet: Vec2, size: Vec2) -> Shape {
    Shape::rect(feet - size * FEET, size)
}

#[derive(Deserialize)]
struct Kind {
    first_frame: u32,
    frame_ticks: u32,
    speed: f32,
    #[serde(default)]
    bob: f32,
}

/// Patrols the line that the map draws for it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Creature {
    kind: Row<Kind>,
    patrol: Rect,
    pub at: Vec2,
    heading: f32,
}

impl Creature {
    pub fn new(object: &'static MapObject) -> Self {
        Self { kind: CREATURES.row(&object.name), patrol: object.bounds, at: object.at, heading: 1.0 }
    }

    pub fn squash(&mut self, tick: &mut Tick) {
        tick.data_mut::<Particles>().emit(SPARKS, self.at, 16);
        tick.play(SQUASH);
        tick.remove_self();
    }
}

impl Actor for Creature {
    fn shape(&self) -> Shape {
        standing(self.at, vec2(10.0, 8.0))
    }

    fn update(&mut self, tick: &mut Tick) {
        self.at.x += self.heading * self.kind.speed;
        self.at.y = self.patrol.min.y + self.kind.bob * sin(tick.now() as f32 * 0.06);
        if !(self.patrol.min.x..self.patrol.max.x).contains(&self.at.x) {
            self.heading = (self.patrol.center().x - self.at.x).signum();
        }
    }

    fn draw(&self, screen: &mut Screen) {
        let Kind { first_frame, frame_ticks, .. } = *self.kind;
        let walk = SHEET.frames(first_frame..first_frame + 2).each(frame_ticks);
        screen.animation(walk, self.at).anchor(FEET).flip(self.heading < 0.0, false);
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Gem(pub Vec2);

impl Actor for Gem {
    fn shape(&self) -> Shape {
        standing(self.0, vec2(12.0, 14.0))
    }

    fn draw(&self, screen: &mut Screen) {
        screen.animation(GEM, self.0).anchor(FEET);
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.touch::<Fox>(|gem, _, tick| {
            // Each gem rings a little higher, from where it is on the screen.
            let pitch = 1.0 + 0.03 * tick.data::<Tally>().gems as f32;
            let pan = tick.data::<Camera>().to_screen(gem.0).x / crate::SIZE.x - 0.5;
            tick.play(CHIME.pitch(pitch).pan(pan));
            tick.data_mut::<Particles>().emit(SPARKS, gem.0 - vec2(0.0, 8.0), 12);
            tick.data_mut::<Tally>().gems += 1;
            tick.remove_self();
        });
    }
}

/// Where the fox comes back to, once it has been lit.
#[derive(Clone, Serialize, Deserialize)]
pub struct Lantern {
    pub at: Vec2,
    lit: bool,
}

impl Lantern {
    pub fn new(at: Vec2) -> Self {
        Self { at, lit: false }
    }
}

impl Actor for Lantern {
    fn shape(&self) -> Shape {
        standing(self.at, vec2(12.0, 64.0))
    }

    fn draw(&self, screen: &mut Screen) {
        if self.lit {
            screen.animation(LIT, self.at).anchor(FEET);
            for radius in [7.0, 13.0] {
                screen.circle(self.at - vec2(0.0, 9.0), radius, Color::hex(0x281c08)).additive();
            }
        } else {
            screen.animation(UNLIT, self.at).anchor(FEET);
        }
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.touch::<Fox>(|lantern, _, tick| {
            if !std::mem::replace(&mut lantern.lit, true) {
                tick.play(KINDLE);
            }
        });
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Flag(pub Vec2);

impl Actor for Flag {
    fn shape(&self) -> Shape {
        // It reaches to the end of the level, for a fox that leaps over it.
        Shape::rect(self.0 - vec2(6.0, 16.0), vec2(64.0, 16.0))
    }

    fn draw(&self, screen: &mut Screen) {
        screen.animation(FLAG, self.0).anchor(FEET);
    }
}
