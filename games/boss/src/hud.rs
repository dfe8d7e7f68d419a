//! Both sides' health. It hears of every change by a message, and knows nothing of who sends them.

use crate::look::{AQUA, DUSK, EMBER, NIGHT, corners};
use crate::parts::{Health, HealthChanged, Side};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

const BAR: Rect = Rect::new(vec2(140.0, 8.0), vec2(200.0, 7.0));

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Hud {
    player: Option<Health>,
    boss: Option<Health>,
    /// Lags behind the boss's health, to show what was just lost.
    trail: f32,
}

impl Module for Hud {
    fn interactions(on: &mut Interactions<Self>) {
        on.message::<HealthChanged>(|hud, &HealthChanged(health), _| match health.side {
            Side::Player => hud.player = Some(health),
            Side::Boss => hud.boss = Some(health).filter(|health| !health.is_empty()),
        });
    }

    fn update(&mut self, _: &mut Tick) {
        let share = self.boss.map_or(0.0, Health::share);
        self.trail = share + (self.trail - share).max(0.0) * 0.96;
    }

    fn draw(&self, screen: &mut Screen) {
        if let Some(health) = self.player {
            for pip in 0..health.full {
                let diamond = corners(4, vec2(14.0 + 13.0 * pip as f32, 12.0), 5.0, 0.0);
                if pip < health.left {
                    screen.polygon(diamond, AQUA);
                } else {
                    screen.polygon(diamond, DUSK).outline(1.0);
                }
            }
        }
        if let Some(health) = self.boss {
            screen.rect(BAR.grown(2.0), NIGHT.alpha(0.7));
            screen.rect(BAR.grown(2.0), DUSK).outline(1.0);
            for (share, color) in [(self.trail, WHITE), (health.share(), EMBER)] {
                screen.rect(Rect::new(BAR.min, BAR.size() * vec2(share, 1.0)), color);
            }
        }
    }

    fn watch(&self, watch: &mut Watch) {
        watch.show("lives", self.player.map_or(0, |health| health.left));
        watch.show("boss", self.boss.map_or(0, |health| health.left));
    }
}
