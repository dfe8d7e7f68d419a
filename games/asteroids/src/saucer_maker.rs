use crate::rock::{Rock, RockStruck};
use crate::saucer::{Saucer, SaucerGone};
use crate::score;
use crate::ship_maker::{WreckGone, ships_are_away};
use crate::wave_maker::{WaveMaker, WaveStarted};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

pub const FIRST_GAP: u32 = 146;

/// Decides when the next saucer comes, and of which size.
#[derive(Clone, Serialize, Deserialize)]
pub struct SaucerMaker {
    /// A quarter of the ticks between saucers. It falls with each one.
    pub gap: u32,
    pub countdown: u32,
    /// The tick in which a rock was last struck.
    last_strike: Option<u64>,
}

impl SaucerMaker {
    pub fn new(gap: u32) -> Self {
        Self { gap, countdown: 4 * gap, last_strike: None }
    }

    fn restart<M>(&mut self, _: &M, _: &mut Tick) {
        self.countdown = 4 * self.gap;
    }

    /// A player who is busy breaking rocks is left alone until few remain.
    fn holds_off(&self, tick: &Tick) -> bool {
        let wave = tick.find::<WaveMaker>().map_or(1, |maker| maker.wave as usize);
        let few_remain = (1..(5 + wave).min(10)).contains(&tick.count::<Rock>());
        self.last_strike.is_some_and(|then| tick.now() <= then + 320) && !few_remain
    }

    fn launch(&mut self, tick: &mut Tick) {
        self.gap = self.gap.saturating_sub(6).max(32);
        let is_large = self.gap >= 128 || (score::best(tick) < 30_000 && tick.rng().range(0..256u32) <= self.gap / 2);
        tick.spawn(Saucer::new(!is_large, tick.rng()));
    }
}

impl Actor for SaucerMaker {
    fn update(&mut self, tick: &mut Tick) {
        if tick.has::<Saucer>() || ships_are_away(tick) {
            return;
        }
        self.countdown = self.countdown.saturating_sub(1);
        if self.countdown == 0 {
            self.countdown = 72;
            if !self.holds_off(tick) {
                self.launch(tick);
            }
        }
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.message::<WaveStarted>(|maker, _, _| maker.countdown = 508);
        on.message::<RockStruck>(|maker, _, tick| maker.last_strike = Some(tick.now()));
        on.message::<SaucerGone>(Self::restart);
        on.message::<WreckGone>(Self::restart);
    }
}
