//! The field, what can strike what on it, and how its beam draws.

use crate::seat::Seat;
use statecade::prelude::*;

pub const FIELD: Rect = Rect::new(Vec2::ZERO, vec2(1024.0, 768.0));
pub const CENTER: Vec2 = vec2(512.0, 384.0);

pub const BRIGHT: Color = Color::hex(0xf2f8ff);
pub const DIM: Color = Color::hex(0x8e9bab);
pub const AMBER: Color = Color::hex(0xffc861);
const HALO: Color = Color::hex(0x7fb2ff);

/// Anything that breaks rocks.
pub trait Striker {
    /// Who gets the points.
    fn scorer(&self) -> Option<Seat>;
}

family!(Striker);

/// The order in which collisions are resolved. Whatever one destroys takes no part in the later ones.
pub enum Collision {
    ShipShotSaucer,
    ShipShotRock,
    SaucerShotShip,
    SaucerShotRock,
    SaucerShip,
    SaucerRock,
    ShipRock,
}

/// Where to draw something: `at`, and across each edge that it overhangs.
pub fn places(at: Vec2, radius: f32) -> impl Iterator<Item = Vec2> {
    let across = Vec2::select(at.cmplt(CENTER), FIELD.size(), -FIELD.size());
    let copies = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|axes| at + across * axes);
    copies.into_iter().filter(move |&copy| FIELD.grown(radius).contains(copy))
}

/// A thin bright line through the points, in a faint halo.
pub fn trace(screen: &mut Screen, points: impl Iterator<Item = Vec2> + Clone, color: Color) {
    screen.path(points.clone(), HALO.alpha(f32::from(color.a) / 255.0 * 0.13)).width(5.0).additive();
    screen.path(points, color).width(1.5);
}

/// Traces `points`, turned and scaled by multiplying with `basis`.
pub fn outline(screen: &mut Screen, points: &[(i8, i8)], at: Vec2, basis: Vec2, color: Color) {
    trace(screen, points.iter().map(|&(x, y)| at + basis.rotate(vec2(x.into(), y.into()))), color);
}

/// A spot where the beam rests.
pub fn dot(screen: &mut Screen, at: Vec2, radius: f32, color: Color) {
    screen.circle(at, radius * 2.5, HALO.alpha(f32::from(color.a) / 255.0 * 0.2)).additive();
    screen.circle(at, radius, color);
}
