//! Actors: how they are stored, how they meet, and how they are found.

mod families;
mod interactions;
mod memory;
mod pairs;
mod queries;
mod storage;
mod sweeps;

use serde::{Deserialize, Serialize};
use statecade_core::geometry::{Mask, Shape};
use statecade_core::input::Input;
use statecade_core::math::{Rect, Vec2, vec2};
use statecade_core::{Game, Rng, Scene, Tick};

#[derive(Clone, Serialize, Deserialize)]
struct Field;

impl Scene for Field {}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Log(Vec<String>);

fn log(tick: &mut Tick, line: impl ToString) {
    tick.data_mut::<Log>().0.push(line.to_string());
}

fn game() -> Game {
    Game::new(Field).with(Log::default())
}

/// Runs a tick, and returns what was logged.
fn step(game: &mut Game) -> Vec<String> {
    game.step(&Input::default());
    std::mem::take(&mut game.data_mut::<Log>().0)
}

const NOTHING: [&str; 0] = [];

/// A box of 10 by 10 on the x axis.
fn square(x: f32) -> Shape {
    Shape::rect(vec2(x, 0.0), Vec2::splat(10.0))
}

/// A shape of any kind, or none, on whole coordinates so that edges often coincide and wrapping is exact.
fn any_shape(rng: &Rng, area: Rect, size: f32) -> Shape {
    let at = rng.point_in(area).floor();
    let near = || rng.point_in(Rect::new(Vec2::ZERO, Vec2::splat(size))).floor();
    match rng.range(0..22) {
        0..4 => Shape::rect(at, near()),
        4..8 => Shape::circle(at, near().x / 2.0),
        8..12 => Shape::segment(at + near(), at + near()),
        12..16 => Shape::polygon([(); 5].map(|()| at + near())),
        16..20 => Shape::mask(at, &Mask::from_fn(9, 7, |_, _| rng.chance(0.3))),
        20 => Shape::circle(Vec2::NAN, size),
        _ => Shape::NONE,
    }
}

/// `shape`, and its copies a lap away in each direction if the field wraps.
fn laps(shape: &Shape, wrap: Option<Rect>) -> Vec<Shape> {
    let Some(field) = wrap else { return vec![shape.clone()] };
    (0..9).map(|n| shape.clone().moved(vec2((n % 3 - 1) as f32, (n / 3 - 1) as f32) * field.size())).collect()
}
