//! Drawing text.

use super::built_in_font::{SHEET, WIDTH};
use super::list::{Form, Mark, Picture};
use super::{Color, DrawList, Font, Screen, WHITE};
use crate::math::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::fmt::{Display, Write};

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
    at: Vec2,
    color: Color,
    scale: f32,
    anchor: Vec2,
}

impl Screen<'_> {
    /// Writes white text in the built-in font, with its top left `at`. With `format_args!`, it allocates nothing.
    pub fn text(&mut self, text: impl Display, at: Vec2) -> TextOptions<'_> {
        let list = self.begin_marks();
        list.text.clear();
        write!(list.text, "{text}").expect("the text's Display failed");
        TextOptions { list, at, color: WHITE, scale: 1.0, anchor: Vec2::ZERO }
    }
}

impl TextOptions<'_> {
    /// Sets its colour.
    pub fn color(mut self, color: Color) -> Self {
        self.color = color;
        self
    }

    /// Makes it larger or smaller.
    pub fn scale(mut self, by: f32) -> Self {
        self.scale *= by;
        self
    }

    /// Lines it up to the left, middle or right of the place given, which is still its top.
    pub fn align(mut self, align: Align) -> Self {
        self.anchor.x = align as u8 as f32 / 2.0;
        self
    }

    /// Puts its middle at the place given, both across and down.
    pub fn centered(mut self) -> Self {
        self.anchor = Vec2::splat(0.5);
        self
    }
}

impl Drop for TextOptions<'_> {
    fn drop(&mut self) {
        let picture = Picture::Texture(self.list.place(&SHEET.texture));
        let size = vec2(WIDTH.into(), Font::BUILT_IN.line_height()) * self.scale;
        let rows = self.list.text.lines().count() as f32;
        for (row, line) in self.list.text.lines().enumerate() {
            let corner = self.at - vec2(line.chars().count() as f32, rows) * size * self.anchor;
            for (column, letter) in line.chars().enumerate().filter(|(_, letter)| !letter.is_whitespace()) {
                let at = corner + vec2(column as f32, row as f32) * size;
                self.list.frame.marks.push(Mark::new(Form::Sprite(picture, SHEET.area(letter)), at, size, self.color));
            }
        }
    }
}
