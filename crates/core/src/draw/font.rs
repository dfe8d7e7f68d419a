//! Handles to fonts, and measuring text.

use super::built_in_font;
use crate::math::Vec2;
use serde::{Deserialize, Serialize};
use statecade_assets::Name;
use std::cell::Cell;
use std::fmt::{Display, Write};

/// A typeface at a size. It is a handle: cheap to copy, and fit to keep in an actor or a `const`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Font {
    /// Its file, and then those that fill its gaps. With none, it is the built-in font.
    pub(super) files: [Option<Name>; 4],
    pub(super) size: f32,
    pub(super) crisp: bool,
}

impl Font {
    /// The default: 6 x 10 pixels a letter, with Latin, Greek, Cyrillic, arrows and box drawing.
    pub const BUILT_IN: Self = Self { files: [None; 4], size: built_in_font::HEIGHT as f32, crisp: false };

    /// The TrueType or OpenType font in an asset file, at size 16. It needs the `ttf` feature.
    #[track_caller]
    pub const fn file(name: &'static str) -> Self {
        Self { size: 16.0, ..Self::BUILT_IN }.or(name)
    }

    /// Takes the letters that this font's file lacks from another file, such as one for Japanese.
    ///
    /// # Panics
    /// On a fifth file.
    #[must_use]
    #[track_caller]
    pub const fn or(mut self, name: &'static str) -> Self {
        if !cfg!(feature = "ttf") {
            panic!("font files need a feature: run `cargo add statecade --features ttf`");
        }
        let mut i = 0;
        while self.files[i].is_some() {
            i += 1;
            assert!(i < self.files.len(), "a font has at most four files");
        }
        self.files[i] = Some(Name(name));
        self
    }

    /// The same font with so many pixels to the em, from 1 to 1,024. The built-in font is 10.
    #[must_use]
    pub const fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// The same font with hard edges, for pixel art.
    #[must_use]
    pub const fn crisp(self) -> Self {
        Self { crisp: true, ..self }
    }

    /// The distance from one line of text to the next.
    pub fn line_height(self) -> f32 {
        self.measure(' ').y
    }

    /// The size that [`Screen::text`](super::Screen::text) gives this text.
    pub fn measure(self, text: impl Display) -> Vec2 {
        self.measure_wrapped(text, f32::INFINITY)
    }

    /// The size of this text when it is [wrapped](super::TextOptions::wrap) to a width.
    pub fn measure_wrapped(self, text: impl Display, width: f32) -> Vec2 {
        thread_local!(static SCRATCH: Cell<String> = const { Cell::new(String::new()) });
        let mut scratch = SCRATCH.take();
        format_into(&mut scratch, text);
        let size = match self.files[0] {
            #[cfg(feature = "ttf")]
            Some(_) => super::ttf::measure(self, &scratch, width),
            _ => built_in_font::measure(self, &scratch, width),
        };
        SCRATCH.set(scratch);
        size
    }

    /// Its size, kept within what can be drawn.
    pub(super) fn pixels(self) -> f32 {
        if self.size >= 1.0 { self.size.min(1024.0) } else { 1.0 }
    }
}

impl Default for Font {
    fn default() -> Self {
        Self::BUILT_IN
    }
}

pub(super) fn format_into(scratch: &mut String, text: impl Display) {
    scratch.clear();
    write!(scratch, "{text}").expect("the text's Display failed");
}
