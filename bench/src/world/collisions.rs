//! W5 and W6: move every box, then report each overlapping pair once.

use super::boxes::{Boxes, Edges, Spread, bounce};
use super::broad_phases::{bullet_peers, naive_self, swarm_peers};
use super::{Tally, WARM_UP};
use crate::harness::{Bench, Case, Rng, Sample, time};
use statecade_core::geometry::Shape;
use statecade_core::input::Input;
use statecade_core::math::{Rect, vec2};
use statecade_core::{Actor, Game, Interactions, Scene, Tick};

const SWARMER: u8 = 0;
const BULLET: u8 = 1;
const ENEMY: u8 = 2;

#[derive(Clone)]
struct Mover<const ROLE: u8> {
    edges: Edges,
    velocity: [f32; 2],
    pen: Edges,
    number: u32,
}

impl<const ROLE: u8> Actor for Mover<ROLE> {
    fn update(&mut self, _: &mut Tick) {
        bounce(&mut self.edges, &mut self.velocity, &self.pen);
    }

    fn shape(&self) -> Shape {
        let [left, top, right, bottom] = self.edges;
        Rect { min: vec2(left, top), max: vec2(right, bottom) }.into()
    }

    fn interactions(on: &mut Interactions<Self>) {
        if ROLE == SWARMER {
            on.touch_own_kind(|a, b, tick| tick.data_mut::<Tally>().add(a.number, b.number));
        } else if ROLE == BULLET {
            on.touch::<Mover<ENEMY>>(|bullet, enemy, tick| tick.data_mut::<Tally>().add(bullet.number, enemy.number));
        }
    }
}

fn spawn_all<const ROLE: u8>(boxes: &Boxes, tick: &mut Tick) {
    for (number, ((&edges, &velocity), &pen)) in (0..).zip(boxes.edges.iter().zip(&boxes.velocities).zip(&boxes.pens)) {
        tick.spawn(Mover::<ROLE> { edges, velocity, pen, number });
    }
}

#[derive(Clone)]
struct Field;

impl Scene for Field {}

/// Each row runs this many ticks in its turn, so that it is timed with its own data in the cache.
fn stint(ticks: usize) -> usize {
    if ticks.is_multiple_of(WARM_UP) { WARM_UP } else { 4 }
}

fn case<'a>(bench: &'a Bench, name: String, ticks: usize, populate: impl FnOnce(&mut Tick)) -> Case<'a> {
    let (mut game, input, stint) = (Game::new(Field).with(Tally::default()), Input::default(), stint(ticks));
    game.arrange(populate);
    let ours = move || (time(|| (0..stint).for_each(|_| game.step(&input))), game.data::<Tally>().to_string());
    bench.case(name, stint).rounds(ticks / stint, WARM_UP / stint).by_mean().ours(ours)
}

fn peer(ticks: usize, mut tick: impl FnMut(&mut Tally)) -> impl FnMut() -> Sample {
    let mut tally = Tally::default();
    move || (time(|| (0..stint(ticks)).for_each(|_| tick(&mut tally))), tally.to_string())
}

pub fn swarm(bench: &Bench) {
    let sizes = [(100, 2000), (1000, 1000), (10_000, 300), (100_000, 64)];
    swarms(bench, &[Spread::Uniform, Spread::Mixed, Spread::Clustered], &sizes);
}

/// W5 with spreads and sizes that its targets were not set for.
pub fn awkward_swarms(bench: &Bench) {
    swarms(bench, &[Spread::Giant, Spread::Thin, Spread::Varied, Spread::Far], &[(300, 1000), (30_000, 40)]);
}

/// Each size is a number of boxes and a number of ticks.
fn swarms(bench: &Bench, spreads: &[Spread], sizes: &[(usize, usize)]) {
    for &spread in spreads {
        for &(count, ticks) in sizes {
            let start = Boxes::swarm(&mut Rng(bench.seed_or(1)), spread, count);
            let mut case =
                case(bench, format!("w5 {spread:?} {count}"), ticks, |tick| spawn_all::<SWARMER>(&start, tick));
            let mut peers = swarm_peers();
            if count <= 1000 {
                peers.push(("naive", Box::new(naive_self)));
            }
            for (name, mut find) in peers {
                let mut boxes = start.clone();
                let tick = move |tally: &mut Tally| {
                    boxes.step();
                    find(&boxes.edges, tally);
                };
                case = case.peer(name, peer(ticks, tick));
            }
            let target = match (spread, count) {
                (Spread::Uniform | Spread::Clustered, 1000..) => 2.5,
                (Spread::Mixed, 1000..) => 2.0,
                _ => 1.0,
            };
            case.target(target).run();
        }
    }
}

pub fn bullets(bench: &Bench) {
    const TICKS: usize = 200;
    for (name, pen, count) in
        [("screen", [1920, 1080], 20_000), ("arena", [8192; 2], 20_000), ("small", [1920, 1080], 2000)]
    {
        let rng = &mut Rng(bench.seed_or(1));
        let start = (Boxes::in_one_pen(rng, pen, count, 4, 8), Boxes::in_one_pen(rng, pen, count / 40, 32, 2));
        let mut case = case(bench, format!("w6 {name}"), TICKS, |tick| {
            spawn_all::<BULLET>(&start.0, tick);
            spawn_all::<ENEMY>(&start.1, tick);
        });
        for (name, mut find) in bullet_peers() {
            let (mut bullets, mut enemies) = start.clone();
            let tick = move |tally: &mut Tally| {
                bullets.step();
                enemies.step();
                find(&bullets.edges, &enemies.edges, tally);
            };
            case = case.peer(name, peer(TICKS, tick));
        }
        if name == "small" { case.target_against("naive", 2.0) } else { case.target(3.0) }.run();
    }
}
