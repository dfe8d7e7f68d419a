//! W3: 100,000 agents, each cycling through three timed states. The unit is one agent's tick.

mod by_hand;
mod with_statig;

use crate::harness::{Bench, Rng, Sample, checksum, time};
use Stage::*;
use statecade_chart::{Builder, Machine, Plain, StateBuilder, Stateful, stateful};
use std::{hint::black_box, time::Duration};

const AGENTS: usize = 100_000;
const TICKS: usize = 600;
const WINDUP_TICKS: u16 = 20;
const ATTACK_TICKS: u16 = 10;

pub struct Spec {
    roam: u16,
    vel: [f32; 2],
}

/// Entries into each state, then exits from each.
type Counts = [u32; 6];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Moving,
    Windup,
    Attacking,
}

struct Agent {
    pos: [f32; 2],
    vel: [f32; 2],
    roam: u16,
    machine: Machine<Self>,
}

fn counted<const STATE: usize>(s: StateBuilder<Agent>) -> StateBuilder<Agent> {
    s.enter(|_, counts| counts[STATE] += 1).exit(|_, counts| counts[3 + STATE] += 1)
}

impl Stateful for Agent {
    stateful!(machine: Stage; host: Plain<Counts>);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        c.state(Moving, |s| {
            counted::<0>(s).update(|a, _| glide(&mut a.pos, a.vel)).after_with(|a, _| a.roam.into(), Windup)
        })
        .state(Windup, |s| counted::<1>(s).after(WINDUP_TICKS.into(), Attacking))
        .state(Attacking, |s| counted::<2>(s).after(ATTACK_TICKS.into(), Moving))
    }
}

#[inline(always)]
fn glide(pos: &mut [f32; 2], vel: [f32; 2]) {
    pos[0] += vel[0];
    pos[1] += vel[1];
}

fn ours(specs: &[Spec], tick: impl Fn(&mut [Agent], &mut Counts)) -> Sample {
    let spawn = |spec: &Spec| Agent { pos: [0.0; 2], vel: spec.vel, roam: spec.roam, machine: Machine::new() };
    let mut agents: Vec<_> = specs.iter().map(spawn).collect();
    agents.iter_mut().for_each(|agent| agent.start(&mut Counts::default()));
    let mut counts = Counts::default();
    let elapsed = time(|| {
        for _ in 0..TICKS {
            tick(black_box(&mut agents), &mut counts);
        }
    });
    sample(elapsed, counts, agents.iter().map(|agent| (agent.machine.state() as u32, agent.pos)))
}

fn sample(elapsed: Duration, counts: Counts, agents: impl Iterator<Item = (u32, [f32; 2])>) -> Sample {
    let words = agents.flat_map(|(state, [x, y])| [state, (x * 4.0) as i32 as u32, (y * 4.0) as i32 as u32]);
    (elapsed, checksum(counts.into_iter().chain(words)))
}

pub fn run(bench: &Bench) {
    let mut rng = Rng(bench.seed_or(3));
    let speed = |rng: &mut Rng| (rng.below(9) as f32 - 4.0) / 4.0;
    let spec = |_| Spec { roam: 30 + rng.below(151) as u16, vel: [speed(&mut rng), speed(&mut rng)] };
    let specs: Vec<_> = (0..AGENTS).map(spec).collect();
    let case = bench.case("w3-fast", AGENTS * TICKS).rounds(9, 0).target(0.8);
    case.reference("hand-match", || by_hand::run(&specs))
        .peer("statig", || with_statig::run(&specs))
        .peer("bevy-enum-component", || by_hand::in_bevy(&specs))
        .reference("statecade-one-by-one", || {
            ours(&specs, |agents, counts| agents.iter_mut().for_each(|a| a.advance(counts)))
        })
        .ours(|| ours(&specs, Agent::advance_all))
        .run();
}
