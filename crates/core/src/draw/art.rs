//! Pictures written as text.

use super::{Color, Image, TRANSPARENT, WHITE};

/// The colour of each letter of a piece of art, besides `#` and `.`.
pub(super) type Palette = [(char, Color)];

const fn ink(letter: u8, palette: &Palette) -> Option<Color> {
    let mut i = 0;
    while i < palette.len() {
        if palette[i].0 == letter as char {
            return Some(palette[i].1);
        }
        i += 1;
    }
    match letter {
        b'#' => Some(WHITE),
        b'.' => Some(TRANSPARENT),
        _ => None,
    }
}

/// The width and height of `art`, or what is wrong with it. Rows are parted by any white space.
pub(super) const fn measure(art: &str, palette: &Palette) -> Result<(u16, u16), &'static str> {
    let art = art.as_bytes();
    let (mut width, mut height, mut column, mut i) = (0, 0, 0, 0);
    while i <= art.len() {
        if i < art.len() && !art[i].is_ascii_whitespace() {
            if !art[i].is_ascii() || ink(art[i], palette).is_none() {
                return Err("sprite art may hold only '#', '.' and the ASCII letters of its palette");
            }
            column += 1;
        } else if column > 0 {
            if height > 0 && column != width {
                return Err("every row of sprite art must be the same length; write '.' for a clear pixel");
            }
            (width, height, column) = (column, height + 1, 0);
        }
        i += 1;
    }
    if height == 0 || width > Image::MAX_SIDE || height > Image::MAX_SIDE {
        return Err("sprite art must be from 1 to 8192 pixels each way");
    }
    Ok((width as u16, height as u16))
}

/// The pixels of art that [`measure`] has accepted.
pub(super) fn paint(art: &str, palette: &Palette) -> Image {
    let rows: Vec<&[u8]> = art.split_ascii_whitespace().map(str::as_bytes).collect();
    Image::from_fn(rows[0].len() as u32, rows.len() as u32, |x, y| {
        ink(rows[y as usize][x as usize], palette).expect("the art was measured")
    })
}
