use crate::burst::Burst;
use crate::field::{self, FIELD, Striker};
use crate::score::Points;
use crate::speaker;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

pub const MOST_ROCKS: usize = 26;

/// About 16 from the centre.
#[rustfmt::skip]
const OUTLINES: [&[(i8, i8)]; 4] = [
    &[(-6, -15), (2, -10), (9, -15), (16, -6), (11, 0), (16, 7), (6, 16), (-8, 14), (-16, 6), (-15, -8), (-6, -15)],
    &[(-8, -14), (5, -16), (15, -8), (8, -3), (16, 3), (9, 15), (-1, 11), (-7, 16), (-16, 5), (-11, -2), (-15, -7), (-8, -14)],
    &[(-3, -16), (10, -13), (16, -2), (13, 10), (5, 16), (1, 6), (-6, 15), (-16, 5), (-9, 0), (-15, -6), (-3, -16)],
    &[(-9, -15), (-4, -8), (0, -16), (14, -10), (16, 0), (6, 3), (14, 10), (3, 16), (-10, 13), (-16, -3), (-9, -15)],
];

pub struct RockStruck;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Size {
    Large,
    Medium,
    Small,
}

impl Size {
    fn radius(self) -> f32 {
        [33.0, 18.0, 10.5][self as usize]
    }

    fn points(self) -> u32 {
        [20, 50, 100][self as usize]
    }

    fn of_pieces(self) -> Option<Self> {
        [Some(Self::Medium), Some(Self::Small), None][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rock {
    pub size: Size,
    pub at: Vec2,
    /// Its velocity, in eighths of a pixel a tick.
    pub eighths: IVec2,
    pub outline: u8,
}

/// A piece's speed along one axis, from its parent's and a random change.
pub fn nudged(eighths: i32, change: i32) -> i32 {
    let sum = eighths + change;
    sum.abs().clamp(6, 31) * if sum < 0 { -1 } else { 1 }
}

impl Rock {
    /// A large one, somewhere on the field's edge.
    pub fn at_edge(rng: &Rng) -> Self {
        let at = rng.point_in(FIELD) * rng.pick(&[Vec2::X, Vec2::Y]);
        Self::new(Size::Large, (at * 8.0).floor() / 8.0, IVec2::ZERO, rng)
    }

    fn new(size: Size, at: Vec2, parents: IVec2, rng: &Rng) -> Self {
        let eighths = parents.map(|eighths| nudged(eighths, rng.range(-16..=15)));
        Self { size, at, eighths, outline: rng.range(0..4) }
    }

    fn split(&mut self, striker: Found<dyn Striker>, tick: &mut Tick) {
        tick.remove_self();
        tick.spawn(Burst::of_rock(self.at, self.size.radius(), tick));
        tick.post(RockStruck);
        tick.post(speaker::BANGS[self.size as usize]);
        tick.post(Points(striker.scorer(), self.size.points()));
        for size in [self.size.of_pieces(); 2].into_iter().flatten() {
            if tick.count::<Rock>() < MOST_ROCKS {
                tick.spawn(Rock::new(size, self.at, self.eighths, tick.rng()));
            }
        }
    }
}

impl Actor for Rock {
    fn begin(&mut self, _: &mut Tick) {
        self.at = FIELD.wrap(self.at + self.eighths.as_vec2() / 8.0);
    }

    fn shape(&self) -> Shape {
        Shape::circle(self.at, self.size.radius())
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.touch(Self::split);
    }

    fn draw(&self, screen: &mut Screen) {
        let (outline, radius) = (OUTLINES[usize::from(self.outline) % OUTLINES.len()], self.size.radius());
        for at in field::places(self.at, radius) {
            field::outline(screen, outline, at, Vec2::X * radius / 16.0, field::BRIGHT.alpha(0.85));
        }
    }
}
