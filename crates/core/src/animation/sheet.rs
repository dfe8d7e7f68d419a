//! Sprite sheets.

use crate::asset::Asset;
use crate::asset::picture::Picture;
use crate::draw::Sprite;
use serde::{Deserialize, Serialize};

/// Numbered frames of one size, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet(Layout);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Layout {
    File(Asset<Picture>),
    Grid { sprite: Sprite, size: [u32; 2], margin: u32, gap: u32 },
}

impl Sheet {
    /// An Aseprite file in the `assets` folder, with its tags and frame times.
    pub const fn file(name: &'static str) -> Self {
        Self(Layout::File(Asset::file(name)))
    }

    /// A sprite cut into frames of this size, which count along each row in turn.
    pub const fn grid(sprite: Sprite, width: u32, height: u32) -> Self {
        Self::spaced_grid(sprite, width, height, 0, 0)
    }

    /// Like [`grid`](Self::grid), with a `margin` before the first row and column, and a `gap` between the rest.
    pub const fn spaced_grid(sprite: Sprite, width: u32, height: u32, margin: u32, gap: u32) -> Self {
        assert!(width > 0 && height > 0, "a sheet's frames must have a width and a height");
        Self(Layout::Grid { sprite, size: [width, height], margin, gap })
    }

    /// How many frames it has.
    pub fn count(self) -> u32 {
        let [columns, rows] = self.cells();
        columns * rows
    }

    /// One frame.
    ///
    /// # Panics
    /// If it has no such frame.
    #[track_caller]
    pub fn frame(self, index: u32) -> Sprite {
        let [columns, rows] = self.cells();
        assert!(
            index < columns * rows,
            "{} has no frame {index}; it has {}, counted from 0",
            self.name(),
            columns * rows
        );
        match self.0 {
            Layout::File(file) => file.frame(index),
            Layout::Grid { sprite, size: [width, height], margin, gap } => {
                let [x, y] =
                    [(index % columns, width), (index / columns, height)].map(|(n, side)| margin + n * (side + gap));
                sprite.part(x, y, width, height)
            }
        }
    }

    fn cells(self) -> [u32; 2] {
        match self.0 {
            Layout::File(file) => [file.ticks.len() as u32, 1],
            Layout::Grid { sprite, size, margin, gap } => {
                let whole = sprite.size();
                [0, 1].map(|axis| (whole[axis] as u32 + gap).saturating_sub(margin) / (size[axis] + gap).max(1))
            }
        }
    }

    pub(super) fn file_contents(self) -> Option<&'static Picture> {
        match self.0 {
            Layout::File(file) => Some(file.get()),
            Layout::Grid { .. } => None,
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self.0 {
            Layout::File(file) => file.name(),
            Layout::Grid { .. } => "this grid",
        }
    }
}
