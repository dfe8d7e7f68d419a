//! A map written as text.

use super::{Solidity, Terrain};
use crate::math::{IVec2, Rect, Vec2, ivec2};
use serde::{Deserialize, Serialize};

/// A map that needs no file: a letter for each cell. `#` is solid, `=` is a one-way platform, and the game gives the
/// rest their meaning. It is a [`Terrain`], and outside it is open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grid {
    letters: Vec<char>,
    columns: u16,
    tile: f32,
    solid: String,
}

impl Grid {
    /// A row for each line that is not blank, less the spaces at its ends, with cells that are `tile` pixels square.
    ///
    /// # Panics
    /// If the rows differ in length or have more than 65,535 letters, or `tile` is not above 0.
    #[track_caller]
    pub fn art(text: &str, tile: f32) -> Self {
        assert!(tile > 0.0, "a grid's cells need a size above 0, not {tile}");
        let rows =
            || text.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..).filter(|row| !row.0.is_empty());
        let columns = rows().next().map_or(0, |(row, _)| row.chars().count());
        if let Some((row, line)) = rows().find(|(row, _)| row.chars().count() != columns) {
            panic!("line {line} of the grid has {} letters, and the first row has {columns}", row.chars().count());
        }
        let columns = columns.try_into().expect("a grid has at most 65,535 columns");
        Self { letters: rows().flat_map(|(row, _)| row.chars()).collect(), columns, tile, solid: "#".into() }
    }

    /// The same grid, in which just these letters are solid.
    #[must_use]
    pub fn solid(self, letters: &str) -> Self {
        Self { solid: letters.into(), ..self }
    }

    /// The letter in a cell, unless that is outside.
    pub fn get(&self, cell: IVec2) -> Option<char> {
        self.letters.get(self.index(cell)?).copied()
    }

    /// Changes a cell. One outside is ignored.
    pub fn set(&mut self, cell: IVec2, letter: char) {
        if let Some(old) = self.index(cell).and_then(|index| self.letters.get_mut(index)) {
            *old = letter;
        }
    }

    /// Each cell with its letter, row by row.
    pub fn cells(&self) -> impl Iterator<Item = (IVec2, char)> {
        let columns = i32::from(self.columns.max(1));
        (0..).zip(&self.letters).map(move |(index, &letter)| (ivec2(index % columns, index / columns), letter))
    }

    fn index(&self, cell: IVec2) -> Option<usize> {
        let (x, y, columns) = (usize::try_from(cell.x).ok()?, usize::try_from(cell.y).ok()?, self.columns.into());
        y.checked_mul(columns)?.checked_add(x).filter(|_| x < columns)
    }
}

impl Terrain for Grid {
    fn bounds(&self) -> Rect {
        let rows = self.letters.len() / usize::from(self.columns.max(1));
        Rect::new(Vec2::ZERO, Vec2::new(self.columns.into(), rows as f32) * self.tile)
    }

    fn tile_size(&self) -> Vec2 {
        Vec2::splat(self.tile)
    }

    fn solidity(&self, cell: IVec2) -> Solidity {
        match self.get(cell) {
            Some(letter) if self.solid.contains(letter) => Solidity::Solid,
            Some('=') => Solidity::OneWay,
            _ => Solidity::Open,
        }
    }
}
