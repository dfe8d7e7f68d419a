use crate::board::{Board, Falling, ToppedOut};
use crate::piece::{Kind, Piece};
use crate::well::{VISIBLE_ROWS, Well};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

pub const LOCK_DELAY: u32 = 30;

/// A piece became part of the well.
#[derive(Clone)]
pub struct Locked {
    pub piece: Piece,
    pub spin: Option<Spin>,
    /// Where the rows that it cleared were, lowest first.
    pub cleared: Vec<usize>,
    pub emptied_the_well: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Spin {
    Mini,
    Full,
}

/// Locks a piece that has been grounded for long enough, or has no resets left.
#[derive(Clone, Serialize, Deserialize)]
pub struct LockTimer;

impl Module for LockTimer {
    fn update(&mut self, tick: &mut Tick) {
        let Board { well, falling: Some(falling), .. } = tick.data_mut() else { return };
        if well.is_grounded(falling.piece) {
            falling.grounded_ticks += 1;
            if falling.grounded_ticks >= LOCK_DELAY || falling.resets_left == 0 {
                lock(tick);
            }
        }
    }
}

pub(super) fn lock(tick: &mut Tick) {
    let Board { well, falling, .. } = tick.data_mut();
    let Some(Falling { piece, rotated_by_try, .. }) = falling.take() else { return };
    let spin = rotated_by_try.and_then(|number| spin(piece, number, well));
    let (cleared, emptied_the_well) = (well.add(piece), well.is_empty());
    tick.post(Locked { piece, spin, cleared, emptied_the_well });
    if piece.lowest_row() >= VISIBLE_ROWS {
        tick.post(ToppedOut);
    }
}

fn spin(piece: Piece, by_try: usize, well: &Well) -> Option<Spin> {
    // Clockwise from the top left, so that the first two after turning are those that the T points between.
    let mut corners = [(0, 2), (2, 2), (2, 0), (0, 0)].map(|(x, y)| well.is_filled(piece.at + ivec2(x, y)));
    corners.rotate_left(piece.turns);
    let is_spin = piece.kind == Kind::T && corners.iter().filter(|&&filled| filled).count() >= 3;
    is_spin.then_some(if corners[0] && corners[1] || by_try == 5 { Spin::Full } else { Spin::Mini })
}
