//! Charts, beside statig and a plain enum in Bevy.

mod crowd;
mod flat;
mod large;
mod nested;

use crate::harness::{Rng, Workload, time};
use std::{hint::black_box, time::Duration};

pub const WORKLOADS: &[Workload] = &[("w1", flat::run), ("w2", nested::run), ("w3", crowd::run), ("large", large::run)];

const EVENTS: usize = 1_000_000;

/// The random script, in which every event is a fresh draw, and the looped one, which repeats its first 256.
fn scripts<E: Copy>(seed: u64, alphabet: &[E]) -> [(&'static str, Vec<E>); 2] {
    let mut rng = Rng(seed);
    let random: Vec<E> = (0..EVENTS).map(|_| alphabet[rng.below(alphabet.len() as u32) as usize]).collect();
    let looped = random[..256].iter().copied().cycle().take(EVENTS).collect();
    [("random", random), ("looped", looped)]
}

#[inline(always)]
fn feed<M, E: Copy>(script: &[E], machine: &mut M, mut step: impl FnMut(&mut M, E)) -> Duration {
    time(|| {
        let machine = black_box(machine);
        for &event in black_box(script) {
            step(machine, event);
        }
        black_box(machine);
    })
}
