//! What each kind of interest, shape and search costs an actor in a tick, and how that changes up to a million.

use super::Tally;
use crate::harness::{Bench, time};
use statecade_core::geometry::Shape;
use statecade_core::input::Input;
use statecade_core::math::{Rect, Vec2, polar};
use statecade_core::{Actor, Game, Interactions, Look, Scene, Tick, family};

const BOXES: u8 = 0;
const CIRCLES: u8 = 1;
const POLYGONS: u8 = 2;
const WRAPPING: u8 = 3;
const MEETING: u8 = 4;
const CONTACT: u8 = 5;
const WITHIN: u8 = 6;
const SWEPT: u8 = 7;
const CHURNING: u8 = 8;
const FAMILY: u8 = 9;
const NEAREST: u8 = 10;
const NEAREST_OWN_KIND: u8 = 11;

trait Prey {}
family!(Prey);

/// Half of them are of `BREED` 0. In the cases with several types, the others are its prey.
#[derive(Clone)]
struct Body<const KIND: u8, const BREED: u8> {
    at: Vec2,
    velocity: Vec2,
    age: u32,
}

impl<const KIND: u8, const BREED: u8> Prey for Body<KIND, BREED> {}

#[derive(Clone)]
struct Pen(Rect);

impl Scene for Pen {}

fn count(tick: &mut Tick) {
    tick.data_mut::<Tally>().add(0, 0);
}

impl<const KIND: u8, const BREED: u8> Actor for Body<KIND, BREED> {
    fn update(&mut self, tick: &mut Tick) {
        (self.at, self.age) = (tick.data::<Pen>().0.wrap(self.at + self.velocity), self.age + 1);
        if KIND == CHURNING && self.age >= 20 {
            tick.remove_self();
            tick.spawn(Self { age: 0, ..*self });
        }
        let found = match (KIND, BREED) {
            (NEAREST, 0) => tick.nearest::<dyn Prey>(self.at).is_some(),
            (NEAREST_OWN_KIND, _) => tick.nearest::<Self>(self.at).is_some(),
            _ => false,
        };
        if found {
            count(tick);
        }
    }

    fn shape(&self) -> Shape {
        match KIND {
            BOXES => Shape::rect(self.at, Vec2::splat(8.0)),
            POLYGONS => Shape::polygon([Vec2::X, Vec2::Y, Vec2::NEG_ONE].map(|corner| self.at + corner * 4.0)),
            _ => Shape::circle(self.at, 4.0),
        }
    }

    fn motion(&self) -> Vec2 {
        if KIND == SWEPT { self.velocity } else { Vec2::ZERO }
    }

    fn interactions(on: &mut Interactions<Self>) {
        match (KIND, BREED) {
            (MEETING, _) => _ = on.meet::<Self>(|_, _, tick| count(tick)),
            (CONTACT, _) => _ = on.contact::<Self>(|_, _, _, tick| count(tick)),
            (WITHIN, _) => _ = on.touch::<Self>(|_, _, tick| count(tick)).within(2.0),
            (FAMILY, 0) => _ = on.touch::<dyn Prey>(|_, _, tick| count(tick)),
            (FAMILY, _) => {
                on.join::<dyn Prey>();
                on.touch::<Body<KIND, 0>>(|_, _, tick| count(tick));
            }
            (NEAREST, 1..) => on.join::<dyn Prey>(),
            (NEAREST | NEAREST_OWN_KIND, _) => {}
            _ => _ = on.touch::<Self>(|_, _, tick| count(tick)),
        }
    }
}

fn spawn<const KIND: u8, const BREED: u8>(tick: &mut Tick) {
    let (rng, pen) = (tick.rng(), tick.data::<Pen>().0);
    tick.spawn(Body::<KIND, BREED> { at: rng.point_in(pen), velocity: polar(2.0, rng.angle()), age: rng.range(0..20) });
}

fn run<const KIND: u8>(bench: &Bench, name: &str, actors: usize) {
    let pen = Pen(Rect::new(Vec2::ZERO, Vec2::splat(16.0 * (actors as f32).sqrt())));
    let mut game = Game::new(pen.clone()).seed(bench.seed_or(1)).with(Tally::default()).with(pen.clone());
    game.arrange(|tick| {
        if KIND == WRAPPING {
            tick.wrap_around(pen.0);
        }
        for number in 0..actors {
            match if matches!(KIND, FAMILY | NEAREST) { number % 8 } else { 0 } {
                1 => spawn::<KIND, 1>(tick),
                3 => spawn::<KIND, 2>(tick),
                5 => spawn::<KIND, 3>(tick),
                7 => spawn::<KIND, 4>(tick),
                _ => spawn::<KIND, 0>(tick),
            }
        }
    });
    let (ticks, input) = (20_000usize.div_ceil(actors), Input::default());
    let round = move || (time(|| (0..ticks).for_each(|_| game.step(&input))), game.data::<Tally>().to_string());
    bench.case(format!("{name} {actors}"), ticks * actors).rounds(9, 2).ours(round).run();
}

pub fn kinds(bench: &Bench) {
    for actors in [30, 10_000] {
        run::<BOXES>(bench, "boxes", actors);
        run::<CIRCLES>(bench, "circles", actors);
        run::<POLYGONS>(bench, "polygons", actors);
        run::<WRAPPING>(bench, "wrapping", actors);
        run::<MEETING>(bench, "meeting", actors);
        run::<CONTACT>(bench, "contact", actors);
        run::<WITHIN>(bench, "within", actors);
        run::<SWEPT>(bench, "swept", actors);
        run::<FAMILY>(bench, "family", actors);
        run::<NEAREST>(bench, "nearest", actors);
        run::<NEAREST_OWN_KIND>(bench, "nearest own kind", actors);
    }
}

/// Circles that touch, a twentieth of which are replaced in each tick.
pub fn scale(bench: &Bench) {
    for actors in [1000, 10_000, 100_000, 1_000_000] {
        run::<CHURNING>(bench, "scale", actors);
    }
}
