//! Saving, rewinding and exploring, in a game of a usual size and one of ten times that.

use super::alone;
use crate::harness::Bench;
use serde::{Deserialize, Serialize};
use statecade::input::Input;
use statecade::prelude::*;
use statecade::{Exploration, Recording, Timeline};

const FIVE_MINUTES: u64 = 5 * 60 * 60;

#[derive(Clone, Serialize, Deserialize)]
struct Field(u32);

impl Scene for Field {
    fn enter(&mut self, tick: &mut Tick) {
        for _ in 0..self.0 {
            tick.spawn(Mote { at: tick.rng().point_in(tick.bounds()), velocity: polar(1.0, tick.rng().angle()) });
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Mote {
    at: Vec2,
    velocity: Vec2,
}

impl Actor for Mote {
    fn update(&mut self, _: &mut Tick) {
        self.at += self.velocity;
    }

    fn shape(&self) -> Shape {
        Shape::circle(self.at, 2.0)
    }
}

pub fn run(bench: &Bench) {
    for actors in [1000, 10_000] {
        let mut game = Game::new(Field(actors)).saves(|types| types.scene::<Field>("field").actor::<Mote>("mote"));
        let (mut recording, input) = (Recording::new(&game), Input::default());
        game.start();
        let save = game.save().expect("its types are listed");
        alone(bench, format!("checksum {actors}"), || game.checksum());
        alone(bench, format!("save {actors}"), || game.save());
        alone(bench, format!("load {actors}"), || game.load(&save).expect("it loads"));
        alone(bench, format!("explore 1000 {actors}"), || Exploration::run(&game, 1000, 0));

        let mut timeline = Timeline::new(&game);
        for _ in 0..FIVE_MINUTES {
            game.step(&input);
            recording.push_unchecked(&input);
            timeline.note(&game, &recording);
        }
        let mut seek = |tick| timeline.seek(&mut game, tick, &recording).expect("the tick was recorded");
        let (mut back, rng) = ((0..FIVE_MINUTES).rev(), Rng::new(bench.seed_or(1)));
        alone(bench, format!("rewind step {actors}"), || back.next().map(&mut seek));
        alone(bench, format!("rewind jump {actors}"), || seek(rng.range(0..FIVE_MINUTES)));
    }
}
