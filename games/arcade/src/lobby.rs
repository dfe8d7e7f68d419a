//! The menu of games, beside one of them playing itself.

use crate::{Demo, GAMES};
use statecade::prelude::*;

const NIGHT: Color = Color::hex(0x080818);
const GLOW: Color = Color::hex(0x3c1460);
const HAZE: Color = Color::hex(0xa898d8);
const HORIZON: f32 = 200.0;
const SHOWCASE: Rect = Rect::new(vec2(184.0, 66.0), vec2(280.0, 180.0));

/// The place in [`GAMES`] of the game that the player chose.
#[derive(Clone)]
pub struct Chosen(pub Option<usize>);

#[derive(Clone)]
pub struct Lobby {
    /// The place in [`GAMES`] of the one in the showcase.
    shown: usize,
    demo: Demo,
}

impl Lobby {
    pub fn new(shown: usize) -> Self {
        Self { shown, demo: Demo::new(GAMES[shown], 1) }
    }

    /// As much of the showcase as the game's shape fills.
    fn picture(&self) -> Rect {
        let size = self.demo.game().size().as_vec2();
        Rect::centered(SHOWCASE.center(), size * (SHOWCASE.size() / size).min_element())
    }
}

fn start(index: usize, tick: &mut Tick) {
    tick.data_mut::<Chosen>().0 = Some(index);
    tick.quit();
}

impl Scene for Lobby {
    fn update(&mut self, tick: &mut Tick) {
        self.demo.step();
        if tick.pointer().pressed && self.picture().contains(tick.pointer().at) {
            start(self.shown, tick);
        }
    }

    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        let (accent, panel) = (GAMES[self.shown].color, NIGHT.alpha(0.8));
        menu.place(vec2(16.0, SHOWCASE.min.y), Vec2::ZERO);
        menu.style(MenuStyle { scale: 2.0, panel, border: GLOW, accent, ..MenuStyle::DEFAULT });
        if tick.now() == 0 {
            menu.select(self.shown);
        }
        for (index, game) in GAMES.iter().enumerate() {
            if menu.button(game.name.to_uppercase()) {
                start(index, tick);
            }
        }
        if menu.button("QUIT") {
            tick.quit();
        }
        // Escape also leaves a game, so one press too many must not close the window.
        if menu.cancelled() {
            menu.select(GAMES.len());
        }
        if menu.selected() != self.shown && menu.selected() < GAMES.len() {
            *self = Self::new(menu.selected());
        }
    }

    fn draw(&self, screen: &mut Screen) {
        let (game, picture) = (GAMES[self.shown], self.picture());
        draw_sky(screen);
        draw_floor(screen, game.color);
        draw_name(screen);
        for (reach, alpha) in [(6.0, 0.08), (3.5, 0.16), (1.0, 1.0)] {
            screen.rect(picture.grown(reach), game.color.alpha(alpha));
        }
        screen.inset(self.demo.game(), picture);
        let below = vec2(picture.center().x, SHOWCASE.max.y);
        screen.text(game.blurb, below + vec2(0.0, 16.0)).centered().shadow(NIGHT);
        screen.text(format_args!("Shows {}", game.shows), below + vec2(0.0, 29.0)).centered().color(HAZE).shadow(NIGHT);
        screen.text("Enter or click to play\nF11 for the full screen", vec2(94.0, 268.0)).centered().color(HAZE);
    }
}

fn draw_sky(screen: &mut Screen) {
    screen.clear(NIGHT);
    for band in (0..25u8).map(f32::from) {
        let strip = Rect::new(vec2(0.0, HORIZON - 4.0 * (band + 1.0)), vec2(screen.size().x, 4.0));
        screen.rect(strip, GLOW.lerp(NIGHT, band / 25.0));
    }
    let (stars, time) = (Rng::new(3), screen.now() as f32);
    for _ in 0..90 {
        let at = stars.point_in(Rect::new(Vec2::ZERO, vec2(screen.size().x, HORIZON - 30.0)));
        screen.pixel(at, WHITE.alpha(0.3 + 0.25 * sin(stars.range(0.0..TAU) + stars.range(0.01..0.06) * time)));
    }
}

/// A grid that rolls towards the player.
fn draw_floor(screen: &mut Screen, color: Color) {
    let (Vec2 { x: width, y: height }, color) = (screen.size(), color.alpha(0.16));
    for lane in (-12..=12i8).map(f32::from) {
        let [far, near] = [(20.0, HORIZON), (70.0, height)].map(|(gap, y)| vec2(width / 2.0 + gap * lane, y));
        screen.line(far, near, color).width(0.5);
    }
    for row in (0..8u8).map(f32::from) {
        let nearness = (row + (screen.now() % 90) as f32 / 90.0) / 8.0;
        let y = HORIZON + (height - HORIZON) * nearness * nearness;
        screen.line(vec2(0.0, y), vec2(width, y), color).width(0.5);
    }
}

fn draw_name(screen: &mut Screen) {
    for ((letter, game), place) in "STATECADE".chars().zip(GAMES.iter().cycle()).zip((-4..=4i8).map(f32::from)) {
        let at = vec2(screen.center().x + 32.0 * place, 33.0 + 2.5 * sin(screen.now() as f32 * 0.05 - 0.7 * place));
        screen.text(letter, at + 2.5).centered().scale(5.0).color(GLOW);
        screen.text(letter, at).centered().scale(5.0).color(game.color);
    }
}
