//! What is drawn, judged by its pixels.

mod cameras;
mod gallery;
#[cfg(feature = "gpu")]
mod gpu;
mod order;
mod particles;
mod random;
mod shapes;
mod smooth;
mod sprites;
mod text;

use statecade_core::draw::*;
use statecade_core::math::*;
use statecade_render::CpuRenderer;

fn list(width: u32, height: u32, draw: impl FnOnce(&mut Screen)) -> DrawList {
    let mut list = DrawList::new(width, height);
    draw(&mut Screen::new(&mut list));
    list
}

fn render(width: u32, height: u32, draw: impl FnOnce(&mut Screen)) -> Image {
    CpuRenderer::new().render(&list(width, height, draw)).clone()
}

fn use_the_gallerys_fonts() {
    statecade_assets::add_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/../statecade/examples/gallery/assets"));
}

/// The smallest box around every pixel that is not black.
fn lit(image: &Image) -> Option<Rect> {
    let places = (0..).map(|i| vec2((i % image.width()) as f32, (i / image.width()) as f32));
    let pixels =
        places.zip(image.pixels()).filter(|(_, color)| **color != BLACK).map(|(at, _)| Rect::new(at, Vec2::ONE));
    pixels.reduce(|a, b| Rect { min: a.min.min(b.min), max: a.max.max(b.max) })
}

fn through_json<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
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
