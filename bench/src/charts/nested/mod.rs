//! W2: three levels and eight leaves, with guards, and an action on every entry and exit. The unit is an event.

mod with_statig;

use super::{EVENTS, feed, scripts};
use crate::harness::{Bench, Sample, checksum};
use statecade_chart::{Builder, Machine, StateBuilder, Stateful, Stay, stateful};
use {Event::*, Mood::*};

#[derive(Clone, Copy, Debug, PartialEq)]
#[rustfmt::skip]
pub enum Event { Step, See, Lose, Strike, Hit, Heal, Noise }

#[derive(Clone, Copy, Debug, PartialEq)]
#[rustfmt::skip]
enum Mood { Idle, Patrol, Chase, Attack, Stagger, Recover, Dying, Corpse, Calm, Combat, Hurt, Dead, Alive, Down }

/// Entering state `s` is action `s`, and leaving it is action `EXIT + s`.
const EXIT: usize = 14;

pub struct Enemy {
    hp: u32,
    ammo: u32,
    trace: u32,
    counts: [u32; 28],
}

impl Enemy {
    const START: Self = Self { hp: 3, ammo: 2, trace: 0, counts: [0; 28] };

    #[inline(always)]
    fn act(&mut self, action: usize) {
        self.counts[action] += 1;
        self.trace = self.trace.wrapping_mul(31).wrapping_add(action as u32);
    }

    fn checksum(&self) -> String {
        checksum(self.counts.into_iter().chain([self.trace, self.hp, self.ammo]))
    }
}

struct Foe {
    enemy: Enemy,
    machine: Machine<Self>,
}

/// Gives a state its two actions. Each is a function of its own, as in a real game.
fn acts<const STATE: usize>(s: StateBuilder<Foe>) -> StateBuilder<Foe> {
    s.enter(|foe, _| foe.enemy.act(STATE)).exit(|foe, _| foe.enemy.act(EXIT + STATE))
}

impl Stateful for Foe {
    stateful!(machine: Mood, Event);

    #[rustfmt::skip]
    fn chart(c: Builder<Self>) -> Builder<Self> {
        c.state(Alive, |s| acts::<12>(s).children([Calm, Combat])
                .on(Hit, Stagger).only_if(|foe, _| foe.enemy.hp > 1).then(|foe, _| foe.enemy.hp -= 1)
                .on(Hit, Dying).then(|foe, _| foe.enemy.hp = 0)
                .on(Heal, Stay).only_if(|foe, _| foe.enemy.hp < 3).then(|foe, _| foe.enemy.hp += 1))
            .state(Calm, |s| acts::<8>(s).children([Idle, Patrol]).on(See, Chase))
            .state(Idle, |s| acts::<0>(s).on(Step, Patrol))
            .state(Patrol, |s| acts::<1>(s).on(Step, Idle))
            .state(Combat, |s| acts::<9>(s).children([Chase, Attack])
                .on(Lose, Idle)
                .on(Strike, Stay).then(|foe, _| foe.enemy.ammo = 2))
            .state(Chase, |s| acts::<2>(s)
                .on(Strike, Attack).only_if(|foe, _| foe.enemy.ammo > 0).then(|foe, _| foe.enemy.ammo -= 1))
            .state(Attack, |s| acts::<3>(s).on(Step, Chase))
            .state(Down, |s| acts::<13>(s).children([Hurt, Dead]).on(Heal, Idle).then(|foe, _| foe.enemy.hp = 3))
            .state(Hurt, |s| acts::<10>(s).children([Stagger, Recover]).on(Lose, Idle))
            .state(Stagger, |s| acts::<4>(s).on(Step, Recover))
            .state(Recover, |s| acts::<5>(s).on(Step, Chase))
            .state(Dead, |s| acts::<11>(s).children([Dying, Corpse]).on(See, Stay).then(|foe, _| foe.enemy.ammo = 0))
            .state(Dying, |s| acts::<6>(s).on(Step, Corpse))
            .state(Corpse, |s| acts::<7>(s).on(Step, Patrol).then(|foe, _| foe.enemy.hp = 3))
    }
}

fn ours(script: &[Event]) -> Sample {
    let mut foe = Foe { enemy: Enemy::START, machine: Machine::new() };
    foe.start(&mut ());
    foe.enemy = Enemy::START;
    let elapsed = feed(script, &mut foe, |foe, event| foe.send(event, &mut ()));
    (elapsed, foe.enemy.checksum())
}

pub fn run(bench: &Bench) {
    let scripts = scripts(bench.seed_or(2), &[Step, Step, See, Lose, Strike, Hit, Heal, Noise]);
    for ((order, script), target) in scripts.into_iter().zip([1.0, 1.4]) {
        let case = bench.case(format!("w2-{order}"), EVENTS).rounds(31, 1).target(target);
        case.peer("statig", || with_statig::run(&script)).ours(|| ours(&script)).run();
    }
}
