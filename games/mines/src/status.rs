//! The score and the lives, and the bar that shows them.

use crate::flow::Flow;
use crate::{FIELD, art};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

pub const PAUSE_BUTTON: Rect = Rect::new(vec2(210.0, 6.0), vec2(28.0, 28.0));

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Tally {
    pub score: u32,
    pub lives: u32,
}

impl Default for Tally {
    fn default() -> Self {
        Self { score: 0, lives: 3 }
    }
}

/// Where a click or a touch has just come down in the field.
pub fn tap(tick: &Tick) -> Option<Vec2> {
    Some(tick.pointer().at).filter(|&at| tick.pointer().pressed && FIELD.contains(at))
}

pub fn pause_button_pressed(tick: &Tick) -> bool {
    tick.pointer().pressed && PAUSE_BUTTON.contains(tick.pointer().at)
}

#[derive(Clone, Serialize, Deserialize)]
pub struct StatusBar;

impl Module for StatusBar {
    fn draw(&self, screen: &mut Screen) {
        let &Tally { score, lives } = screen.data();
        screen.rect(Rect::new(Vec2::ZERO, vec2(FIELD.size().x, FIELD.min.y)), art::INK);
        screen.text("SCORE", vec2(8.0, 4.0)).color(art::ICE);
        screen.text(format_args!("{score:03}"), vec2(6.0, 14.0)).scale(2.0);
        screen.text("BEST", vec2(62.0, 4.0)).color(art::ICE);
        screen.text(format_args!("{:03}", screen.data::<HighScores>().best()), vec2(56.0, 14.0)).scale(2.0).color(GRAY);
        for life in 0..3 {
            let heart = screen.sprite(art::HEART, vec2(124.0 + 24.0 * life as f32, 11.0)).scale(2.0);
            heart.tint(if life < lives { art::ROSE } else { art::STEEL });
        }
        art::MENU_STYLE.draw_panel(screen, PAUSE_BUTTON);
        let symbol = if Flow::of(&*screen).heading().is_some() { art::PAUSE } else { art::PLAY };
        screen.sprite(symbol, PAUSE_BUTTON.center()).centered().scale(2.0);

        let way_to_win = Rect::new(vec2(0.0, FIELD.min.y - 2.0), vec2(FIELD.size().x, 2.0));
        screen.rect(way_to_win, art::STEEL);
        screen.rect(Rect::new(way_to_win.min, way_to_win.size() * vec2(score as f32 / 310.0, 1.0)), art::GOLD);
    }

    fn watch(&self, watch: &mut Watch) {
        let &Tally { score, lives } = watch.data();
        watch.show("score", score);
        watch.show("lives", lives);
    }
}
