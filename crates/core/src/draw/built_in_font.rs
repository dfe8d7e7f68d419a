//! The font that needs no file: X11's misc-fixed 6x10, which is in the public domain.

use super::list::{Area, Texture};
use super::{Image, TRANSPARENT, WHITE};
use std::sync::{Arc, LazyLock};

pub(super) const WIDTH: u16 = 6;
pub(super) const HEIGHT: u16 = 10;
const COLUMNS: u16 = 64;

/// Every glyph, in one picture.
pub(super) struct Sheet {
    letters: Vec<u32>,
    pub(super) texture: Arc<Texture>,
}

pub(super) static SHEET: LazyLock<Sheet> = LazyLock::new(|| {
    let lines = include_str!("fixed_6x10.hex").lines().filter(|line| !line.starts_with('#'));
    let number = |hex| u128::from_str_radix(hex, 16).expect("the font is hexadecimal");
    let (letters, glyphs): (Vec<_>, Vec<_>) = lines.map(|line| (number(&line[..4]) as u32, number(&line[5..]))).unzip();
    let (width, height, columns) = (u32::from(WIDTH), u32::from(HEIGHT), u32::from(COLUMNS));
    let image = Image::from_fn(columns * width, (glyphs.len() as u32).div_ceil(columns) * height, |x, y| {
        let glyph = glyphs.get((y / height * columns + x / width) as usize).unwrap_or(&0);
        if glyph >> ((height - y % height) * 8 - 1 - x % width) & 1 == 1 { WHITE } else { TRANSPARENT }
    });
    Sheet { letters, texture: Texture::new(image) }
});

impl Sheet {
    /// Where a letter is. One that the font lacks gets the first glyph, a dotted box.
    pub(super) fn area(&self, letter: char) -> Area {
        let index = self.letters.binary_search(&letter.into()).unwrap_or(0) as u16;
        Area { x: index % COLUMNS * WIDTH, y: index / COLUMNS * HEIGHT, width: WIDTH, height: HEIGHT }
    }
}
