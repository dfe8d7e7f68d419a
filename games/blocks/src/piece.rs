//! The seven pieces.

use Kind::*;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    I,
    O,
    T,
    J,
    L,
    S,
    Z,
}

impl Kind {
    pub const ALL: [Self; 7] = [I, O, T, J, L, S, Z];

    /// The side of the box that it turns in, its cells in that box, and where the box spawns.
    const fn form(self) -> (i32, [(i32, i32); 4], (i32, i32)) {
        match self {
            I => (4, [(0, 2), (1, 2), (2, 2), (3, 2)], (3, 18)),
            O => (2, [(0, 0), (1, 0), (0, 1), (1, 1)], (4, 20)),
            T => (3, [(0, 1), (1, 1), (2, 1), (1, 2)], (3, 19)),
            J => (3, [(0, 1), (1, 1), (2, 1), (0, 2)], (3, 19)),
            L => (3, [(0, 1), (1, 1), (2, 1), (2, 2)], (3, 19)),
            S => (3, [(0, 1), (1, 1), (1, 2), (2, 2)], (3, 19)),
            Z => (3, [(1, 1), (2, 1), (0, 2), (1, 2)], (3, 19)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub kind: Kind,
    /// Quarter turns clockwise, from 0 to 3.
    pub turns: usize,
    /// The bottom left of its box.
    pub at: IVec2,
}

impl Piece {
    /// As it spawns.
    pub fn new(kind: Kind) -> Self {
        Self { kind, turns: 0, at: kind.form().2.into() }
    }

    pub fn cells(self) -> [IVec2; 4] {
        let (side, cells, _) = self.kind.form();
        cells.map(|cell| self.at + IVec2::from((0..self.turns).fold(cell, |(x, y), _| (y, side - 1 - x))))
    }

    pub fn lowest_row(self) -> i32 {
        self.cells().into_iter().fold(i32::MAX, |lowest, cell| lowest.min(cell.y))
    }

    pub fn moved(self, x: i32, y: i32) -> Self {
        Self { at: self.at + ivec2(x, y), ..self }
    }

    pub fn turned(self, quarters_clockwise: usize) -> Self {
        Self { turns: (self.turns + quarters_clockwise) % 4, ..self }
    }
}
