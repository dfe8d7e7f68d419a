//! W4: eight scenes, each with five modules, an entry and an exit. Each of those adds 1 to a counter of its own.

mod with_bevy;

use crate::harness::{Bench, Sample, Workload, checksum, time};
use statecade_core::input::Input;
use statecade_core::{Game, Module, Modules, Scene, Tick};
use std::hint::black_box;

pub const WORKLOADS: &[Workload] = &[("w4", w4)];

const FRAMES: usize = 50_000;
const ENTER: usize = 5;
const EXIT: usize = 6;

fn w4(bench: &Bench) {
    for (name, switching) in [("w4-steady", false), ("w4-switching", true)] {
        bench
            .case(name, FRAMES)
            .ours(|| ours(switching))
            .peer("bevy-app", || with_bevy::run(switching, with_bevy::whole_frame))
            .peer("bevy-lean", || with_bevy::run(switching, with_bevy::lean_frame))
            .target(20.0)
            .run();
    }
}

/// For each scene: its five modules, its entry and its exit.
#[derive(Clone, Default, bevy_ecs::resource::Resource)]
struct Counts([[u32; 7]; 8]);

impl Counts {
    fn checksum(&self) -> String {
        checksum(self.0.into_iter().flatten())
    }
}

#[derive(Clone)]
struct Count<const SCENE: usize, const MODULE: usize>;

impl<const SCENE: usize, const MODULE: usize> Module for Count<SCENE, MODULE> {
    fn update(&mut self, tick: &mut Tick) {
        tick.data_mut::<Counts>().0[SCENE][MODULE] += 1;
    }
}

#[derive(Clone)]
struct Level<const N: usize> {
    switching: bool,
}

macro_rules! levels {
    ($($n:literal)*) => {$(
        impl Scene for Level<$n> {
            fn modules(&self, list: &mut Modules) {
                list.with(Count::<$n, 0>).with(Count::<$n, 1>).with(Count::<$n, 2>);
                list.with(Count::<$n, 3>).with(Count::<$n, 4>);
            }

            fn enter(&mut self, tick: &mut Tick) {
                tick.data_mut::<Counts>().0[$n][ENTER] += 1;
            }

            fn update(&mut self, tick: &mut Tick) {
                if self.switching {
                    tick.switch(Level::<{ ($n + 1) % 8 }> { switching: true });
                }
            }

            fn exit(&mut self, tick: &mut Tick) {
                tick.data_mut::<Counts>().0[$n][EXIT] += 1;
            }
        }
    )*};
}

levels!(0 1 2 3 4 5 6 7);

fn ours(switching: bool) -> Sample {
    let (mut game, input) = (Game::new(Level::<0> { switching }).with(Counts::default()), Input::default());
    game.start();
    *game.data_mut() = Counts::default();
    let elapsed = time(|| (0..FRAMES).for_each(|_| black_box(&mut game).step(black_box(&input))));
    (elapsed, game.data::<Counts>().checksum())
}
