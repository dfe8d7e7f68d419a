//! Colours, and the neon that everything is drawn in.

use crate::ARENA;
use statecade::prelude::*;

pub const NIGHT: Color = Color::hex(0x0a0a1c);
pub const DUSK: Color = Color::hex(0x7a82b8);
pub const AQUA: Color = Color::hex(0x5cf2ff);
pub const ROSE: Color = Color::hex(0xff4fa3);
pub const AMBER: Color = Color::hex(0xffb83d);
pub const VIOLET: Color = Color::hex(0xa878ff);
pub const EMBER: Color = Color::hex(0xff4538);

pub const MENU_STYLE: MenuStyle = MenuStyle { panel: NIGHT, border: DUSK, accent: AQUA, ..MenuStyle::DEFAULT };

pub const ICON: Sprite = Sprite::colored_art("rrrrrr rnnnnr rn##nr rn##nr rnnnnr rrrrrr", &[('r', ROSE), ('n', NIGHT)]);

/// The arena's floor, lit in a boss's colour.
pub fn floor(screen: &mut Screen, light: Color) {
    screen.clear(NIGHT);
    for ring in 1..=6 {
        screen.circle(ARENA.center(), 42.0 * ring as f32, light.alpha(0.014));
    }
    for column in 1..16 {
        screen.rect(Rect::new(vec2(30.0 * column as f32, 0.0), vec2(1.0, ARENA.max.y)), light.alpha(0.07));
    }
    for row in 1..10 {
        screen.rect(Rect::new(vec2(0.0, 27.0 * row as f32), vec2(ARENA.max.x, 1.0)), light.alpha(0.07));
    }
    screen.rect(ARENA, light.alpha(0.45)).outline(1.0);
}

/// The corners of a regular figure, the first of them along `angle`.
pub fn corners(sides: u32, at: Vec2, radius: f32, angle: f32) -> impl Iterator<Item = Vec2> + Clone {
    (0..sides).map(move |corner| at + polar(radius, angle + TAU * corner as f32 / sides as f32))
}

/// A dark figure with a glowing edge.
pub fn neon(screen: &mut Screen, corners: impl Iterator<Item = Vec2> + Clone, color: Color) {
    for (width, alpha) in [(9.0, 0.08), (5.0, 0.16)] {
        screen.polygon(corners.clone(), color.alpha(alpha)).outline(width).additive();
    }
    screen.polygon(corners.clone(), NIGHT);
    screen.polygon(corners.clone(), color.alpha(0.22));
    screen.polygon(corners, color).outline(2.0);
}

/// A bright spot with a halo.
pub fn orb(screen: &mut Screen, at: Vec2, radius: f32, color: Color) {
    screen.circle(at, radius * 1.9, color.alpha(0.2)).additive();
    screen.circle(at, radius, color);
    screen.circle(at, radius * 0.55, WHITE);
}

/// Large letters with a coloured shadow.
pub fn headline(screen: &mut Screen, text: &str, at: Vec2, scale: f32, color: Color) {
    screen.text(text, at + scale / 2.0).centered().scale(scale).color(color);
    screen.text(text, at).centered().scale(scale);
}
