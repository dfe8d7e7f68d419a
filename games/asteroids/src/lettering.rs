//! Letters made of straight lines, as a vector display draws them.

use crate::field::trace;
use statecade::prelude::*;
use std::fmt::{self, Display, Write};

/// From one letter to the next, where a letter is 4 wide and 6 high.
const ADVANCE: f32 = 6.0;

/// Each word is one stroke, and each pair of digits in it is the x and y of a point.
fn strokes(letter: char) -> &'static str {
    match letter.to_ascii_uppercase() {
        'A' => "0602204246 0444",
        'B' => "06003041423303 3344453606",
        'C' => "40000646",
        'D' => "00204244260600",
        'E' => "40000646 0333",
        'F' => "400006 0333",
        'G' => "42400006464424",
        'H' => "0006 4046 0343",
        'I' => "0040 2026 0646",
        'J' => "40462604",
        'K' => "0006 400346",
        'L' => "000646",
        'M' => "0600224046",
        'N' => "06004640",
        'O' | '0' => "0040460600",
        'P' => "0600404303",
        'Q' => "004044260600 2446",
        'R' => "0600404303 1346",
        'S' | '5' => "400003434606",
        'T' => "0040 2026",
        'U' => "00064640",
        'V' => "002640",
        'W' => "0006244640",
        'X' => "0046 4006",
        'Y' => "002240 2226",
        'Z' => "00400646",
        '1' => "2026",
        '2' => "004043030646",
        '3' => "00404606 0343",
        '4' => "000343 4046",
        '6' => "0006464303",
        '7' => "004046",
        '8' => "0040460600 0343",
        '9' => "4640000343",
        '.' => "1626251516",
        '-' => "1333",
        ' ' => "",
        _ => "0646",
    }
}

/// Passes on each character as it is formatted.
struct EachLetter<F>(F);

impl<F: FnMut(char)> Write for EachLetter<F> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().for_each(&mut self.0);
        Ok(())
    }
}

/// Writes one line, `height` high, around `center`.
pub fn write(screen: &mut Screen, text: impl Display, center: Vec2, height: f32, color: Color) {
    let (unit, mut letters) = (height / 6.0, 0.0);
    _ = write!(EachLetter(|_| letters += 1.0), "{text}");
    let mut corner = center - vec2(letters * ADVANCE - 2.0, 6.0) * unit / 2.0;
    let draw = |letter| {
        for stroke in strokes(letter).split_whitespace() {
            let points = stroke.as_bytes().chunks(2).map(|xy| vec2((xy[0] - b'0').into(), (xy[1] - b'0').into()));
            trace(screen, points.map(|point| corner + point * unit), color);
        }
        corner.x += ADVANCE * unit;
    };
    _ = write!(EachLetter(draw), "{text}");
}
