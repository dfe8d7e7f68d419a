use crate::burst::{Burst, RockBurstOver};
use crate::rock::Rock;
use crate::saucer::Saucer;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;
use {Event::*, State::*};

pub struct WaveStarted;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Lull,
    AwaitingSaucer,
    RocksOut,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Cleared,
}

/// Sends in new rocks when the last have gone.
#[derive(Clone, Serialize, Deserialize)]
pub struct WaveMaker {
    /// The number of the latest wave, or 0 before the first.
    pub wave: u32,
    machine: Machine<Self>,
}

pub fn rocks_of_wave(wave: u32, rng: &Rng) -> Vec<Rock> {
    (0..(2 + 2 * wave.min(5)).min(11)).map(|_| Rock::at_edge(rng)).collect()
}

impl WaveMaker {
    pub fn new(wave: u32) -> Self {
        Self { wave, machine: Machine::new() }
    }

    fn start_wave(&mut self, tick: &mut Tick) {
        self.wave += 1;
        tick.spawn_all(rocks_of_wave(self.wave, tick.rng()));
        tick.post(WaveStarted);
    }
}

impl Stateful for WaveMaker {
    stateful!(machine: State, Event);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        c.state(Lull, |s| s.when(|_, tick| tick.has::<Rock>(), RocksOut).after(127, AwaitingSaucer))
            .state(AwaitingSaucer, |s| s.when(|_, tick| !tick.has::<Saucer>(), RocksOut).then(Self::start_wave))
            .state(RocksOut, |s| s.on(Cleared, Lull))
    }
}

impl Actor for WaveMaker {
    fn interactions(on: &mut Interactions<Self>) {
        on.message::<RockBurstOver>(|maker, _, tick| {
            if !tick.has::<Rock>() && !tick.actors::<Burst>().any(|burst| burst.is_of_rock) {
                maker.send(Cleared, tick);
            }
        });
    }
}
