use super::lock::lock;
use crate::board::Board;
use crate::piece::Piece;
use crate::score::Score;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

/// A hard drop of so many rows brought the piece here.
pub struct Dropped {
    pub piece: Piece,
    pub rows: u32,
}

/// Sends the piece to its ghost on Up, and locks it there.
#[derive(Clone, Serialize, Deserialize)]
pub struct HardDrop;

impl Module for HardDrop {
    fn update(&mut self, tick: &mut Tick) {
        if tick.pressed(Up)
            && let Board { well, falling: Some(falling), .. } = tick.data_mut()
        {
            let (rows, piece) = (falling.fall(u32::MAX, well), falling.piece);
            tick.data_mut::<Score>().points += 2 * rows;
            tick.post(Dropped { piece, rows });
            lock(tick);
        }
    }
}

/// Pulls the piece down, 20 times as hard while Down is held.
#[derive(Clone, Serialize, Deserialize)]
pub struct Gravity;

fn rows_a_tick(level: u32) -> f64 {
    // Level 19 is at the limit already, and far beyond it the formula turns over.
    let steps = level.min(19) - 1;
    // Not `powi`, whose last bits differ between platforms.
    let seconds_a_row: f64 = (0..steps).map(|_| 0.8 - 0.007 * f64::from(steps)).product();
    (1.0 / (60.0 * seconds_a_row)).min(20.0)
}

impl Module for Gravity {
    fn update(&mut self, tick: &mut Tick) {
        let (soft, speed) = (tick.held(Down), rows_a_tick(tick.data::<Score>().level()));
        let Board { well, falling: Some(falling), .. } = tick.data_mut() else { return };
        // The crumb keeps three thirds from adding up to less than one.
        falling.fraction += speed * if soft { 20.0 } else { 1.0 } + 1e-12;
        let rows = falling.fall(falling.fraction as u32, well);
        falling.fraction = falling.fraction.fract();
        if soft {
            tick.data_mut::<Score>().points += rows;
        }
    }
}
