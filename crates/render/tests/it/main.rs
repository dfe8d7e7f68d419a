//! What is drawn, judged by its pixels.

mod order;
mod shapes;
mod sprites;

use statecade_core::draw::*;
use statecade_render::CpuRenderer;

fn list(width: u32, height: u32, draw: impl FnOnce(&mut Screen)) -> DrawList {
    let mut list = DrawList::new(width, height);
    draw(&mut Screen::new(&mut list));
    list
}

fn render(width: u32, height: u32, draw: impl FnOnce(&mut Screen)) -> Image {
    CpuRenderer::new().render(&list(width, height, draw)).clone()
}

const INKS: [(char, Color); 5] = [('.', BLACK), ('#', WHITE), ('r', RED), ('g', GREEN), ('b', BLUE)];

/// Draws on a screen the size of `expected`, which has a letter of [`INKS`] a pixel and a space between rows.
#[track_caller]
fn assert_draws(expected: &str, draw: impl FnOnce(&mut Screen)) {
    let rows: Vec<_> = expected.split_whitespace().collect();
    let image = render(rows[0].len() as u32, rows.len() as u32, draw);
    let letter = |color: &Color| INKS.iter().find(|ink| ink.1 == *color).map_or('?', |ink| ink.0);
    let drawn: Vec<String> = image.pixels().chunks(rows[0].len()).map(|row| row.iter().map(letter).collect()).collect();
    assert_eq!(drawn, rows);
}
