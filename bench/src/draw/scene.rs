//! The scene that every row draws.

use statecade_core::draw::{Color, DrawList, Image, Screen, Sprite};
use statecade_core::math::vec2;

pub const WIDTH: u32 = 1280;
pub const HEIGHT: u32 = 720;
pub const SIZE: u32 = 32;
pub const BACKGROUND: Color = Color::rgb(20, 30, 40);

#[derive(Clone)]
pub struct Scene {
    pub items: Vec<Item>,
    /// A shaded disc.
    pub image: Image,
    pub turned: bool,
}

/// The top left before any turn. The turn and the scale are about the middle.
#[derive(Clone)]
pub struct Item {
    pub x: f32,
    pub y: f32,
    pub degrees: f32,
    pub scale: f32,
}

impl Scene {
    pub fn new(seed: u64, count: usize, hard_edged: bool, turned: bool) -> Self {
        let mut state = seed as u32;
        let mut below = |n: u32| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            ((state >> 8) % n) as f32
        };
        let item = |_| Item {
            x: below(WIDTH - SIZE + 1),
            y: below(HEIGHT - SIZE + 1),
            degrees: below(360),
            scale: 0.5 + below(151) / 100.0,
        };
        let image = Image::from_fn(SIZE, SIZE, |x, y| {
            let cover = (16.0 - (f64::from(x) - 15.5).hypot(f64::from(y) - 15.5)).clamp(0.0, 1.0);
            let cover = if hard_edged { cover.round() } else { cover };
            Color::rgba(x as u8 * 8, y as u8 * 8, 200, (cover * 255.0).round() as u8)
        });
        Self { items: (0..count).map(item).collect(), image, turned }
    }

    /// The disc, as the Rust peers take it.
    pub fn premultiplied(&self) -> Vec<u8> {
        let scaled = self.image.pixels().iter().map(|&color| color * Color::rgb(color.a, color.a, color.a));
        scaled.flat_map(|Color { r, g, b, a }| [r, g, b, a]).collect()
    }

    /// What a game's `draw` would do.
    pub fn draw(&self, sprite: Sprite, list: &mut DrawList) {
        let mut screen = Screen::new(list);
        screen.clear(BACKGROUND);
        for item in &self.items {
            let at = vec2(item.x, item.y);
            if self.turned {
                screen.sprite(sprite, at + 16.0).centered().scale(item.scale).rotate(item.degrees.to_radians());
            } else {
                screen.sprite(sprite, at);
            }
        }
    }
}
