use crate::board::Board;
use crate::setup::Handling;
use crate::sounds;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

/// Moves the piece sideways, and again and again while the direction is held. The later of two presses wins.
#[derive(Clone, Serialize, Deserialize)]
pub struct Shift;

impl Module for Shift {
    fn update(&mut self, tick: &mut Tick) {
        let (hands, &Handling { delay, repeat, .. }) = (tick.anyone(), tick.data());
        let down = [(Left, -1), (Right, 1)].into_iter().filter(|&(way, _)| hands.held(way) || hands.pressed(way));
        if let Some((way, step)) = down.min_by_key(|&(way, _)| hands.since_press(way).unwrap_or(u32::MAX))
            && hands.repeated(way, delay, repeat)
            && let Board { well, falling: Some(falling), .. } = tick.data_mut()
            && well.fits(falling.piece.moved(step, 0))
        {
            falling.steer(falling.piece.moved(step, 0), None, well);
            tick.play(sounds::SHIFT);
        }
    }

    fn pause_menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        tick.data_mut::<Handling>().list_timings(menu);
    }
}
