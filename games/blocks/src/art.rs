//! The colours, and the one block that everything is made of.

use crate::piece::{Kind, Piece};
use statecade::prelude::*;

/// The side of a block, in pixels.
pub const CELL: f32 = 11.0;

pub const NIGHT: Color = Color::hex(0x0e0c20);
pub const DUSK: Color = Color::hex(0x35265a);
pub const HAZE: Color = Color::hex(0x9488c8);
pub const SPENT: Color = Color::hex(0x565070);
pub const FADED: Color = WHITE.alpha(0.0);
pub const CORAL: Color = Color::hex(0xff6b5e);
pub const MINT: Color = Color::hex(0x4fdcae);
pub const AMBER: Color = Color::hex(0xffc247);

pub const MENU_STYLE: MenuStyle =
    MenuStyle { panel: NIGHT, border: Color::hex(0x4e4184), accent: AMBER, ..MenuStyle::DEFAULT };

pub const fn color(kind: Kind) -> Color {
    match kind {
        Kind::I => CORAL,
        Kind::O => MINT,
        Kind::T => AMBER,
        Kind::J => Color::hex(0xf57ac8),
        Kind::L => Color::hex(0x54aef5),
        Kind::S => Color::hex(0xa07cf8),
        Kind::Z => Color::hex(0xb2dd4c),
    }
}

pub const LOGO: [&str; 5] = [
    "##. #.. ### ### #.# ###",
    "#.# #.. #.# #.. #.# #..",
    "##. #.. #.# #.. ##. ###",
    "#.# #.. #.# #.. #.# ..#",
    "##. ### ### ### #.# ###",
];

pub const ICON: Sprite = Sprite::colored_art("m... mm.. ama. aaa.", &[('m', MINT), ('a', AMBER)]);

/// Light and shade, to lay over a square of any colour.
const BEVEL: Sprite = Sprite::colored_art(
    "LLLLLLLLLlD
     Lllllllll.D
     Ll.......dD
     Ll.LL....dD
     Ll.L.....dD
     Ll.......dD
     Ll.......dD
     Ll.......dD
     Ll.......dD
     l.ddddddddD
     DDDDDDDDDDD",
    &[('L', WHITE.alpha(0.5)), ('l', WHITE.alpha(0.18)), ('d', NIGHT.alpha(0.22)), ('D', NIGHT.alpha(0.6))],
);

pub fn block(screen: &mut Screen, at: Vec2, color: Color) {
    screen.rect(Rect::new(at.round(), Vec2::splat(CELL)), color);
    screen.sprite(BEVEL, at.round());
}

/// The top left of each block of a piece that lies around `center`.
pub fn corners(kind: Kind, center: Vec2) -> [Vec2; 4] {
    let corners = Piece::new(kind).cells().map(|cell| CELL * ivec2(cell.x, -cell.y).as_vec2());
    let (min, max) = corners.iter().fold((Vec2::MAX, Vec2::MIN), |(min, max), &at| (min.min(at), max.max(at + CELL)));
    corners.map(|at| at + (center - (min + max) / 2.0).round())
}

pub fn piece(screen: &mut Screen, kind: Kind, center: Vec2, color: Color) {
    corners(kind, center).into_iter().for_each(|at| block(screen, at, color));
}
