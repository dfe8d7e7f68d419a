//! How many ticks the explorer and random input each take to open a lock that needs so many right presses in a row.

use crate::harness::Bench;
use statecade::prelude::*;
use statecade::{Exploration, RandomInput};

const BUTTONS: [Action; 6] = [Up, Down, Left, Right, Fire, Alt];
const CODE: [usize; 12] = [0, 2, 4, 1, 3, 5, 0, 1, 4, 2, 5, 3];
const MOST_TICKS: u64 = 20_000_000;
const SEEDS: usize = 9;

/// How many presses have been right.
#[derive(Clone)]
struct Lock(usize);

impl Scene for Lock {
    fn update(&mut self, tick: &mut Tick) {
        let mut pressed = (0..BUTTONS.len()).filter(|&button| tick.pressed(BUTTONS[button]));
        if let Some(button) = pressed.next() {
            self.0 = if CODE.get(self.0) == Some(&button) && pressed.next().is_none() { self.0 + 1 } else { 0 };
        }
    }

    fn watch(&self, watch: &mut Watch) {
        watch.show("right", self.0);
    }
}

fn lock<const PRESSES: usize>() -> (usize, Game) {
    (PRESSES, Game::new(Lock(0)).invariant("shut", |game| game.scene::<Lock>().is_none_or(|lock| lock.0 < PRESSES)))
}

pub fn run(bench: &Bench) {
    for (presses, game) in [lock::<4>(), lock::<6>(), lock::<8>(), lock::<12>()] {
        let explored = |seed| Exploration::run(&game, 50_000, seed).bugs.first().map(|bug| bug.found_after);
        let random = |seed| {
            let (mut game, mut input) = (game.clone(), RandomInput::new(seed));
            (1..=MOST_TICKS).find(|_| {
                game.step(&input.next(&game));
                game.broken_invariant().is_some()
            })
        };
        for (name, search) in [("explorer", &explored as &dyn Fn(u64) -> Option<u64>), ("random", &random)] {
            let mut ticks = Vec::from_iter((bench.seed_or(1)..).take(SEEDS).map(search));
            ticks.sort_by_key(|ticks| ticks.unwrap_or(u64::MAX));
            let median = ticks[SEEDS / 2].map_or("not found".into(), |ticks| format!("{ticks} ticks"));
            println!("lock of {presses}\t{name}\t{median}");
        }
    }
}
