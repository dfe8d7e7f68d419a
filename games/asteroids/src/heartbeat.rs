use crate::rock::Rock;
use crate::ship::Ship;
use crate::speaker;
use crate::wave_maker::WaveStarted;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

const NOTE_TICKS: u32 = 4;

/// Two low notes that quicken as a wave goes on.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Heartbeat {
    ticks_into_wave: u32,
    ticks_to_note: u32,
    is_second_note: bool,
}

impl Heartbeat {
    /// The ticks from the end of one note to the start of the next.
    pub fn silence(&self) -> u32 {
        48u32.saturating_sub(self.ticks_into_wave / 64).max(8)
    }
}

impl Actor for Heartbeat {
    fn update(&mut self, tick: &mut Tick) {
        self.ticks_into_wave = self.ticks_into_wave.saturating_add(1);
        self.ticks_to_note = self.ticks_to_note.saturating_sub(1);
        if self.ticks_to_note == 0 && tick.find::<Rock>().is_some() && tick.find::<Ship>().is_some() {
            tick.post(speaker::BEATS[usize::from(self.is_second_note)]);
            (self.ticks_to_note, self.is_second_note) = (NOTE_TICKS + self.silence(), !self.is_second_note);
        }
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.message::<WaveStarted>(|heartbeat, _, _| *heartbeat = Self::default());
    }
}
