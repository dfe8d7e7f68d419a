//! Fonts, and how text is laid out in them.

use super::built_in_font::{HEIGHT, WIDTH};
use crate::math::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::fmt::Display;

/// A typeface at a size. It is a handle: cheap to copy, and fit to keep in an actor or a `const`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Font {}

impl Font {
    /// The default: 6 x 10 pixels a letter, with Latin, Greek, Cyrillic, arrows and box drawing.
    pub const BUILT_IN: Self = Self {};

    /// The distance from one line of text to the next.
    pub fn line_height(self) -> f32 {
        HEIGHT.into()
    }

    /// The size that [`Screen::text`](super::Screen::text) gives this text.
    pub fn measure(self, text: impl Display) -> Vec2 {
        let text = text.to_string();
        let longest = text.lines().map(|line| line.chars().count()).max().unwrap_or(0);
        vec2(longest as f32 * f32::from(WIDTH), text.lines().count() as f32 * self.line_height())
    }
}
