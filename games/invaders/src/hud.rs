//! All that is around the field: the sky behind it, the scores above and the spare cannons below.

use crate::art;
use crate::players::Players;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;
use std::fmt::Display;

#[derive(Clone, Serialize, Deserialize)]
pub struct Hud;

impl Module for Hud {
    fn draw(&self, screen: &mut Screen) {
        screen.clear(art::NIGHT);
        let sky = Rng::new(7);
        for _ in 0..40 {
            let star = sky.point_in(Rect::new(vec2(0.0, 32.0), vec2(224.0, 150.0)));
            screen.pixel(star, art::ICE.alpha(sky.range(0.08..0.3)));
        }

        let players = screen.data::<Players>();
        draw_score(screen, "HI-SCORE", screen.data::<HighScores>().best(), 112.0, art::SCARLET);
        for (index, (player, (label, x))) in players.all.iter().zip([("1UP", 32.0), ("2UP", 192.0)]).enumerate() {
            draw_score(screen, label, player.score, x, if index == players.turn { art::AMBER } else { GRAY });
        }
        let player = players.current();
        if player.lives > 0 && screen.has::<crate::rack::Rack>() {
            screen.text(player.lives, vec2(8.0, 243.0));
            for spare in 1..player.lives {
                screen.sprite(art::CANNON, vec2(4.0 + 16.0 * spare as f32, 244.0)).tint(art::LIME);
            }
            screen.text(format_args!("WAVE {}", player.wave), vec2(216.0, 243.0)).align(Align::Right);
        }
    }

    fn watch(&self, watch: &mut Watch) {
        let player = watch.data::<Players>().current();
        watch.show("score", player.score);
        watch.show("lives", player.lives);
        watch.show("wave", player.wave);
    }
}

fn draw_score(screen: &mut Screen, label: &str, score: u32, x: f32, color: Color) {
    screen.text(label, vec2(x, 10.0)).centered().color(color);
    screen.text(format_args!("{score:04}"), vec2(x, 22.0)).centered();
}

/// Two lines across the field, in front of whatever is there.
pub fn banner(screen: &mut Screen, heading: impl Display, detail: impl Display) {
    screen.layer(1);
    screen.rect(Rect::new(vec2(0.0, 96.0), vec2(224.0, 48.0)), art::NIGHT.alpha(0.85));
    screen.text(heading, vec2(112.0, 116.0)).centered().scale(2.0).color(art::SCARLET);
    screen.text(detail, vec2(112.0, 134.0)).centered();
}
