//! The font that needs no file: X11's misc-fixed 6x10, which is in the public domain.

use super::list::{Area, Form, Mark, Picture, Texture};
use super::text::Style;
use super::{DrawList, Font, Image, TRANSPARENT, WHITE};
use crate::math::{Vec2, vec2};
use std::sync::{Arc, LazyLock};

const WIDTH: u16 = 6;
pub(super) const HEIGHT: u16 = 10;
const COLUMNS: u16 = 64;

/// Every glyph, in one picture.
struct Sheet {
    letters: Vec<u32>,
    texture: Arc<Texture>,
}

static SHEET: LazyLock<Sheet> = LazyLock::new(|| {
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
    fn area(&self, letter: char) -> Area {
        let index = match letter {
            ' '..='~' => letter as u16 - 31,
            _ => self.letters.binary_search(&letter.into()).unwrap_or(0) as u16,
        };
        Area { x: index % COLUMNS * WIDTH, y: index / COLUMNS * HEIGHT, width: WIDTH, height: HEIGHT }
    }
}

/// Accents that sit on the letter before them.
fn combines(letter: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&letter)
}

fn columns(line: &str) -> f32 {
    line.chars().filter(|&letter| !combines(letter)).count() as f32
}

fn cell(font: Font) -> Vec2 {
    vec2(WIDTH.into(), HEIGHT.into()) * font.pixels() / f32::from(HEIGHT)
}

/// The lines of `text`, broken to at most `most` columns: at a space or a hyphen if there is one.
fn lines(text: &str, most: f32) -> impl Iterator<Item = &str> + Clone {
    text.lines().flat_map(move |paragraph| {
        let mut rest = Some(paragraph);
        std::iter::from_fn(move || {
            let line = rest.take()?;
            // The slack lets text be wrapped to its own measured width.
            let fitting = ((most + 0.001) as usize).max(1);
            let Some((over, next)) = line.char_indices().filter(|(_, letter)| !combines(*letter)).nth(fitting) else {
                return Some(line);
            };
            let indent = line[..over].len() - line[..over].trim_start().len();
            let gap = line[indent..over].rfind([' ', '\t', '-']).map(|gap| indent + gap + 1);
            let (line, after) = line.split_at(gap.filter(|_| next != ' ').unwrap_or(over));
            rest = Some(after.trim_start()).filter(|after| !after.is_empty());
            Some(line.trim_end())
        })
    })
}

pub(super) fn measure(font: Font, text: &str, width: f32) -> Vec2 {
    let cell = cell(font);
    lines(text, width / cell.x).fold(Vec2::ZERO, |size, line| vec2(size.x.max(columns(line)), size.y + 1.0)) * cell
}

/// Adds the marks of the list's text.
pub(super) fn write(list: &mut DrawList, style: &Style) {
    let picture = Picture::Texture(list.place(&SHEET.texture));
    let cell = cell(style.font) * style.scale;
    let lines = lines(&list.text, style.wrap / cell.x);
    let rows = if style.anchor.y == 0.0 { 0 } else { lines.clone().count() };
    for (row, line) in lines.enumerate() {
        let corner = style.at - vec2(columns(line), rows as f32) * cell * style.anchor;
        let mut column = -1.0;
        for letter in line.chars() {
            column += f32::from(!combines(letter));
            if !letter.is_whitespace() {
                let (form, at) = (Form::Sprite(picture, SHEET.area(letter)), corner + vec2(column, row as f32) * cell);
                list.frame.marks.push(Mark::new(form, at, cell, style.color));
            }
        }
    }
}
