//! The end of a game, over its well.

use crate::play::Play;
use crate::score::Score;
use crate::setup::Mode;
use crate::{art, sounds, view};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

/// Long enough that a last hurried drop chooses nothing.
const TICKS_TO_MENU: u64 = 70;

#[derive(Clone, Serialize, Deserialize)]
pub struct Results {
    won: bool,
    high_scores: HighScoreScreen,
}

impl Results {
    pub fn new(won: bool) -> Self {
        Self { won, high_scores: HighScoreScreen::default() }
    }
}

impl Scene for Results {
    fn beneath(&self) -> Beneath {
        Beneath::Running
    }

    fn enter(&mut self, tick: &mut Tick) {
        let &Score { setup, points, ticks, .. } = tick.data();
        match setup.mode {
            Mode::Sprint if !self.won => {}
            Mode::Sprint => self.high_scores = setup.high_scores().record(ticks, tick),
            Mode::Marathon | Mode::Timed => self.high_scores = setup.high_scores().record(points, tick),
        }
        tick.play(if self.won { sounds::WON } else { sounds::LOST });
    }

    fn update(&mut self, tick: &mut Tick) {
        if tick.now() == TICKS_TO_MENU && self.high_scores.place().is_some() {
            tick.push(self.high_scores.clone());
        }
    }

    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        if tick.now() < TICKS_TO_MENU {
            return;
        }
        let setup = tick.data::<Score>().setup;
        if menu.button("Play again") {
            tick.fade(16).reset(Play::new(setup));
        }
        if menu.button("High scores") {
            tick.push(setup.high_scores());
        }
        if menu.button("Title") || menu.cancelled() {
            tick.fade(16).restart();
        }
    }

    fn draw(&self, screen: &mut Screen) {
        let (words, color) = match screen.data::<Score>().setup.mode {
            _ if !self.won => ("GAME OVER", art::CORAL),
            Mode::Timed => ("TIME UP", art::MINT),
            Mode::Marathon | Mode::Sprint => ("CLEARED", art::MINT),
        };
        let at = vec2(view::WELL.center().x, -20.0 + 58.0 * Ease::Overshoot.at(screen.now() as f32 / 30.0));
        art::MENU_STYLE.draw_panel(screen, Rect::centered(at.round(), vec2(124.0, 28.0)));
        screen.text(words, at).centered().scale(2.0).color(color);
    }
}
