//! Drawing text.

use super::font::format_into;
use super::list::Mark;
use super::{Color, DrawList, Font, Screen, TRANSPARENT, WHITE, built_in_font};
use crate::math::Vec2;
use serde::{Deserialize, Serialize};
use std::fmt::Display;

/// Which part of each line of text goes at the place given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Align {
    /// Its left end.
    #[default]
    Left,
    /// Its middle.
    Center,
    /// Its right end.
    Right,
}

/// Options for the text just drawn.
pub struct TextOptions<'a> {
    list: &'a mut DrawList,
    style: Style,
    shadow: Color,
    letters: usize,
}

pub(super) struct Style {
    pub font: Font,
    pub at: Vec2,
    pub color: Color,
    pub scale: f32,
    /// The point that goes at `at`, as a fraction of each line's width and of the whole height.
    pub anchor: Vec2,
    pub wrap: f32,
    /// The display's pixels to one unit of the world.
    #[cfg_attr(not(feature = "ttf"), expect(dead_code))]
    pub detail: f32,
}

impl Screen<'_> {
    /// Writes white text in the built-in font, with its top left `at`. With `format_args!`, it allocates nothing.
    pub fn text(&mut self, text: impl Display, at: Vec2) -> TextOptions<'_> {
        let (font, detail) = (Font::BUILT_IN, self.detail());
        let list = self.begin_marks();
        format_into(&mut list.text, text);
        let style = Style { font, at, color: WHITE, scale: 1.0, anchor: Vec2::ZERO, wrap: f32::INFINITY, detail };
        TextOptions { list, style, shadow: TRANSPARENT, letters: usize::MAX }
    }
}

impl TextOptions<'_> {
    /// Sets its font.
    pub fn font(mut self, font: Font) -> Self {
        self.style.font = font;
        self
    }

    /// Sets its colour.
    pub fn color(mut self, color: Color) -> Self {
        self.style.color = color;
        self
    }

    /// Gives it a shadow, below and to the right, so that it reads over anything.
    pub fn shadow(mut self, color: Color) -> Self {
        self.shadow = color;
        self
    }

    /// Makes it larger or smaller.
    pub fn scale(mut self, by: f32) -> Self {
        self.style.scale *= by;
        self
    }

    /// Lines it up to the left, middle or right of the place given, which is still its top.
    pub fn align(mut self, align: Align) -> Self {
        self.style.anchor.x = f32::from(align as u8) / 2.0;
        self
    }

    /// Puts its middle at the place given, both across and down.
    pub fn centered(mut self) -> Self {
        self.style.anchor = Vec2::splat(0.5);
        self
    }

    /// Breaks it into lines no wider than this: between words, or within one that is too long for a line.
    pub fn wrap(mut self, width: f32) -> Self {
        self.style.wrap = width;
        self
    }

    /// Shows only its first so many letters, not counting spaces, each where it will stay once all are shown.
    pub fn reveal(mut self, letters: usize) -> Self {
        self.letters = letters;
        self
    }
}

impl Drop for TextOptions<'_> {
    fn drop(&mut self) {
        // A font file that is missing would be a second panic, which aborts.
        if std::thread::panicking() {
            return;
        }
        let start = self.list.frame.marks.len();
        match self.style.font.files[0] {
            #[cfg(feature = "ttf")]
            Some(_) => super::ttf::write(self.list, &self.style),
            _ => built_in_font::write(self.list, &self.style),
        }
        self.list.frame.marks.truncate(start.saturating_add(self.letters));
        if self.shadow != TRANSPARENT {
            let Style { font, scale, color, .. } = self.style;
            let dots = font.pixels() * scale / if font.files[0].is_some() { 16.0 } else { 10.0 };
            let (marks, color) = (&mut self.list.frame.marks, Color { r: 255, g: 255, b: 255, ..color } * self.shadow);
            let end = marks.len();
            marks.extend_from_within(start..);
            for mark in &mut marks[start..end] {
                *mark = Mark { at: mark.at + dots.round().max(1.0), color, ..*mark };
            }
        }
    }
}
