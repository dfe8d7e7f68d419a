//! What the rules share: the well, the falling piece and those still to come.

use crate::piece::{Kind, Piece};
use crate::well::Well;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

pub const PREVIEWS: usize = 5;
const RESETS: u32 = 15;

/// The game is lost.
pub struct ToppedOut;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Board {
    pub well: Well,
    /// None between a lock and the next spawn.
    pub falling: Option<Falling>,
    /// The next piece comes first.
    pub queue: Vec<Kind>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Falling {
    pub piece: Piece,
    /// Which try fitted, from 1 to 5, while its last action is a rotation.
    pub rotated_by_try: Option<usize>,
    /// How far it is towards falling a row.
    pub fraction: f64,
    pub grounded_ticks: u32,
    pub resets_left: u32,
    lowest_row: i32,
}

impl Falling {
    pub fn new(piece: Piece) -> Self {
        let lowest_row = piece.lowest_row();
        Self { piece, rotated_by_try: None, fraction: 0.0, grounded_ticks: 0, resets_left: RESETS, lowest_row }
    }

    /// Makes a move or a rotation that fits.
    pub fn steer(&mut self, to: Piece, rotated_by_try: Option<usize>, well: &Well) {
        if well.is_grounded(self.piece) {
            (self.grounded_ticks, self.resets_left) = (0, self.resets_left.saturating_sub(1));
        }
        (self.piece, self.rotated_by_try) = (to, rotated_by_try);
        self.lowest_row = self.lowest_row.min(to.lowest_row());
    }

    /// Falls a row at a time, up to this many, and says how many.
    pub fn fall(&mut self, most: u32, well: &Well) -> u32 {
        let mut rows = 0;
        while rows < most && !well.is_grounded(self.piece) {
            (self.piece, self.rotated_by_try, rows) = (self.piece.moved(0, -1), None, rows + 1);
        }
        if rows > 0 && self.piece.lowest_row() < self.lowest_row {
            (self.lowest_row, self.grounded_ticks, self.resets_left) = (self.piece.lowest_row(), 0, RESETS);
        }
        rows
    }
}

/// Takes the next piece from the queue, which is topped up with shuffled bags of seven.
pub fn deal(tick: &mut Tick) -> Kind {
    if tick.data::<Board>().queue.len() <= PREVIEWS {
        let mut bag = Kind::ALL;
        tick.rng().shuffle(&mut bag);
        tick.data_mut::<Board>().queue.extend(bag);
    }
    tick.data_mut::<Board>().queue.remove(0)
}

pub fn spawn(kind: Kind, tick: &mut Tick) {
    let Board { well, falling, .. } = tick.data_mut();
    if well.fits(Piece::new(kind)) {
        falling.insert(Falling::new(Piece::new(kind))).fall(1, well);
    } else {
        *falling = None;
        tick.post(ToppedOut);
    }
}
