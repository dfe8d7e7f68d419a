//! The bundled games' rules under random play, with nothing drawn. The aim is 200,000 ticks a second: 5 µs each.

use crate::harness::{Bench, Rng, Workload, time};
use statecade::input::Devices;
use statecade::prelude::*;

pub const WORKLOADS: &[Workload] = &[("games", games)];

const GAMES: &[(&str, fn() -> Game)] = &[("invaders", invaders::game), ("asteroids", asteroids::game)];

/// Short enough that a random player is still playing.
const TICKS: usize = 1500;

fn games(bench: &Bench) {
    for (name, make) in GAMES {
        let mut play = Playtest::new(make()).seed(bench.seed_or(1));
        let (start, mut rng) = (Game::clone(play.tap(Confirm).wait(300)), Rng(bench.seed_or(1)));
        let round = move || {
            let (mut game, mut devices) = (start.clone(), Devices::default());
            let elapsed = time(|| {
                for _ in 0..TICKS {
                    if rng.below(3) == 0 {
                        devices.act(0, [Left, Right, Up, Fire, Fire][rng.below(5) as usize], rng.below(2) == 0);
                    }
                    game.step(&devices.next_input(&game));
                }
            });
            (elapsed, format!("{:016x}", game.checksum()))
        };
        bench.case(format!("games {name}"), TICKS).rounds(101, 1).ours(round).run();
    }
}
