//! Whole games, and the features that no peer has a match for. Each case has only our row.

mod explorer;
mod features;
mod tools;

use crate::harness::{Bench, Workload, time};
use arcade::{Demo, GAMES};
use statecade::prelude::*;
use statecade::{RandomInput, Recording};
use std::hint::black_box;

pub const WORKLOADS: &[Workload] =
    &[("games", games), ("features", features::run), ("tools", tools::run), ("explorer", explorer::run)];

/// Short enough that a random player is still playing.
const TICKS: usize = 1500;

/// The aim for a tick is 5 µs, which is 200,000 a second.
fn games(bench: &Bench) {
    for &bundled in GAMES {
        let name = bundled.name;
        let start = Game::clone(Demo::new(bundled, bench.seed_or(1)).game());
        let (mut game, mut random) = (start.clone(), RandomInput::new(bench.seed_or(1)));
        let mut recording = Recording::new(&game);
        let mut inputs = Vec::new();
        while inputs.len() < TICKS && game.scenes() == start.scenes() {
            let (input, mut next) = (random.next(&game), game.clone());
            next.step(&input);
            // A paused game would flatter the figure.
            if next.scenes().last() != Some(&"PauseMenu") {
                game = next;
                recording.push(&input, &game);
                inputs.push(input);
            }
        }
        let rules = || {
            let mut game = start.clone();
            (time(|| inputs.iter().for_each(|input| game.step(input))), format!("{:016x}", game.checksum()))
        };
        bench.case(format!("games {name}"), inputs.len()).rounds(101, 1).ours(rules).run();
        let replay = || {
            let mut game = start.clone();
            (time(|| while recording.step(&mut game).expect("it replays") {}), format!("{:016x}", game.checksum()))
        };
        bench.case(format!("games {name} replay"), inputs.len()).rounds(21, 1).ours(replay).run();
    }
}

/// Times one call of `work`.
fn alone<T>(bench: &Bench, name: String, mut work: impl FnMut() -> T) {
    bench.case(name, 1).rounds(9, 1).ours(|| (time(|| drop(black_box(work()))), "-".into())).run();
}
