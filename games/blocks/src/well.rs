//! The blocks that have come to rest.

use crate::piece::{Kind, Piece};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

pub const COLUMNS: usize = 10;
pub const ROWS: usize = 40;
pub const VISIBLE_ROWS: i32 = 20;

pub type Row = [Option<Kind>; COLUMNS];
const EMPTY: Row = [None; COLUMNS];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Well {
    pub rows: Vec<Row>,
}

impl Default for Well {
    fn default() -> Self {
        Self { rows: vec![EMPTY; ROWS] }
    }
}

impl Well {
    /// The walls and the floor count as filled.
    pub fn is_filled(&self, cell: IVec2) -> bool {
        self.rows.get(cell.y as usize).and_then(|row| row.get(cell.x as usize)) != Some(&None)
    }

    pub fn is_empty(&self) -> bool {
        self.rows.iter().all(|row| *row == EMPTY)
    }

    pub fn fits(&self, piece: Piece) -> bool {
        !piece.cells().into_iter().any(|cell| self.is_filled(cell))
    }

    pub fn is_grounded(&self, piece: Piece) -> bool {
        !self.fits(piece.moved(0, -1))
    }

    /// Where a hard drop would land.
    pub fn ghost(&self, mut piece: Piece) -> Piece {
        while !self.is_grounded(piece) {
            piece = piece.moved(0, -1);
        }
        piece
    }

    /// Makes the piece part of the well and takes out the full rows. Returns where they were, lowest first.
    pub fn add(&mut self, piece: Piece) -> Vec<usize> {
        for cell in piece.cells() {
            self.rows[cell.y as usize][cell.x as usize] = Some(piece.kind);
        }
        let is_full = |row: &Row| !row.contains(&None);
        let full = (0..ROWS).filter(|&y| is_full(&self.rows[y])).collect();
        self.rows.retain(|row| !is_full(row));
        self.rows.resize(ROWS, EMPTY);
        full
    }
}
