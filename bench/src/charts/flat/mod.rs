//! W1: a flat chart of seven states, in which each entry is counted. The unit is an event.

mod with_statig;

use super::{EVENTS, feed, scripts};
use crate::harness::{Bench, Sample, checksum};
use statecade_chart::{Builder, Machine, Stateful, stateful};
use {Event::*, Screen::*};

#[derive(Clone, Copy, Debug, PartialEq)]
#[rustfmt::skip]
pub enum Event { Confirm, Cancel, Loaded, Pause, Die, Win }

#[derive(Clone, Copy, Debug, PartialEq)]
#[rustfmt::skip]
enum Screen { Boot, Title, Loading, Playing, Paused, GameOver, Victory }

type Entries = [u32; 7];

#[derive(Default)]
struct Flow {
    entries: Entries,
    machine: Machine<Self>,
}

impl Stateful for Flow {
    stateful!(machine: Screen, Event);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        c.state(Boot, |s| s.enter(|f, _| f.entries[0] += 1).on(Confirm, Title).on(Loaded, Title))
            .state(Title, |s| s.enter(|f, _| f.entries[1] += 1).on(Confirm, Loading).on(Cancel, Boot))
            .state(Loading, |s| s.enter(|f, _| f.entries[2] += 1).on(Loaded, Playing).on(Cancel, Title))
            .state(Playing, |s| s.enter(|f, _| f.entries[3] += 1).on(Pause, Paused).on(Die, GameOver).on(Win, Victory))
            .state(Paused, |s| {
                s.enter(|f, _| f.entries[4] += 1).on(Pause, Playing).on(Confirm, Playing).on(Cancel, Title)
            })
            .state(GameOver, |s| s.enter(|f, _| f.entries[5] += 1).on(Confirm, Loading).on(Cancel, Title))
            .state(Victory, |s| s.enter(|f, _| f.entries[6] += 1).on(Confirm, Loading).on(Cancel, Title))
    }
}

fn ours(script: &[Event]) -> Sample {
    let mut flow = Flow::default();
    flow.start(&mut ());
    flow.entries = Entries::default();
    let elapsed = feed(script, &mut flow, |flow, event| flow.send(event, &mut ()));
    (elapsed, checksum(flow.entries))
}

pub fn run(bench: &Bench) {
    for (order, script) in scripts(bench.seed_or(1), &[Confirm, Cancel, Loaded, Pause, Die, Win]) {
        let case = bench.case(format!("w1-{order}"), EVENTS).rounds(51, 1).target(0.5);
        case.peer("statig", || with_statig::run(&script)).ours(|| ours(&script)).run();
    }
}
