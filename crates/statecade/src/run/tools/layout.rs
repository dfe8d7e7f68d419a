//! Where the game and the tools lie in the window. The tools' frame has the window's own pixels, so their text is small
//! whatever the game's resolution.

use crate::Game;
use crate::draw::{BLACK, Color, Font, Image, Screen, WHITE};
use crate::math::{Rect, Vec2, vec2};
use statecade_platform::Viewport;

pub(super) const BACKDROP: Color = Color::hex(0x14161f);
pub(super) const RAISED: Color = Color::hex(0x2c3145);
pub(super) const DIM: Color = Color::hex(0x8b93ad);
pub(super) const ACCENT: Color = Color::hex(0x6cc4ff);
pub(super) const LIT: Color = Color::hex(0x7dff8a);
pub(super) const PICKED: Color = Color::hex(0xffe066);
pub(super) const REFUSED: Color = Color::hex(0xff7a6e);

/// These are in units.
pub(super) const MARGIN: f32 = 6.0;
const PANEL_WIDTH: f32 = 264.0;
const BAR_HEIGHT: f32 = 40.0;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub size: [u32; 2],
    /// The window's pixels to each dot of the font.
    pub unit: f32,
    pub game: Viewport,
    pub panel: Option<Rect>,
    pub bar: Rect,
}

impl Layout {
    pub fn new(window: [u32; 2], game: [u32; 2], has_panel: bool) -> Self {
        let size = window.map(|side| side.min(Image::MAX_SIDE));
        let whole = Vec2::from(size.map(|side| side as f32));
        let unit = unit(whole);
        let bar = Rect { min: vec2(0.0, whole.y - BAR_HEIGHT * unit), max: whole };
        let left = (whole.x - PANEL_WIDTH * unit).max(whole.x / 2.0).floor();
        let panel = has_panel.then(|| Rect { min: vec2(left, 0.0), max: vec2(whole.x, bar.min.y) });
        // With only the bar, the game stays just where it was.
        let room = panel.map_or(size, |panel| [panel.min.x as u32, panel.max.y as u32]);
        Self { size, unit, game: Viewport::fit(game, room), panel, bar }
    }

    pub fn track(&self) -> Rect {
        Rect::new(
            self.bar.min + MARGIN * self.unit,
            vec2(self.bar.size().x - 2.0 * MARGIN * self.unit, 5.0 * self.unit),
        )
    }

    /// From 0 at the track's left end to 1 at its right.
    pub fn along_track(&self, point: Vec2) -> f32 {
        ((point.x - self.track().min.x) / self.track().size().x).clamp(0.0, 1.0)
    }

    pub fn draw_game<'a>(&self, game: &'a Game, screen: &mut Screen<'a>) {
        let picture = screen.canvas(game.size().as_vec2(), |canvas| game.draw_on(canvas));
        screen.clear(if self.panel.is_some() { RAISED } else { BLACK });
        screen.rect(self.game.rect(), BLACK);
        screen.sprite(picture, self.game.rect().min).sized(self.game.rect().size());
    }
}

fn unit(size: Vec2) -> f32 {
    (size / vec2(640.0, 420.0)).min_element().floor().max(1.0)
}

/// Draws above all so far. Smooth motion leaves it alone, as one line of text has nothing to do with the last.
pub(super) fn overlay(screen: &mut Screen, mut draw: impl FnMut(&mut Screen)) {
    screen.scene_effect(Vec2::ZERO, WHITE);
    screen.begin_group();
    screen.each_view(|screen, _| draw(screen));
}

pub(super) fn draw_message(message: &str, screen: &mut Screen) {
    let unit = unit(screen.size());
    let (margin, width) = (Vec2::splat(2.0), screen.size().x / unit - 4.0);
    overlay(screen, |screen| {
        let size = Font::BUILT_IN.measure_wrapped(message, width) + 2.0 * margin;
        screen.rect(Rect::new(Vec2::ZERO, size * unit), BACKDROP);
        screen.text(message, margin * unit).scale(unit).wrap(width * unit);
    });
}
