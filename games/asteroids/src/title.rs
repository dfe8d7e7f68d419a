//! The attract mode: rocks and saucers with no ship, score or speaker, under the name and the best scores by turns.

use crate::field::{BRIGHT, CENTER, DIM, FIELD};
use crate::hud::Hud;
use crate::lettering;
use crate::saucer_maker::{FIRST_GAP, SaucerMaker};
use crate::teams::{Cabinet, Mode, Teams};
use crate::turn::{Announcement, Turn};
use crate::wave_maker::{WaveMaker, rocks_of_wave};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

pub const TICKS_A_PAGE: u32 = 600;

#[derive(Clone, Serialize, Deserialize)]
pub struct Title;

impl Scene for Title {
    fn enter(&mut self, tick: &mut Tick) {
        tick.wrap_around(FIELD);
        tick.spawn_all(rocks_of_wave(2, tick.rng()));
        tick.spawn(WaveMaker::new(2));
        tick.spawn(SaucerMaker::new(FIRST_GAP));
    }

    fn modules(&self, list: &mut Modules) {
        list.with(Hud);
    }

    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        menu.center(vec2(CENTER.x, 540.0));
        for (label, mode) in [("1 PLAYER", Mode::Alone), ("2 BY TURNS", Mode::ByTurns), ("2 TOGETHER", Mode::Together)]
        {
            if menu.button(label) {
                *tick.data_mut() = Teams::new(mode, *tick.data());
                if mode == Mode::ByTurns { tick.switch(Announcement) } else { tick.switch(Turn) }
            }
        }
        menu.choice("SHIPS", &mut tick.data_mut::<Cabinet>().ships, &[3, 4]);
        if menu.button("HIGH SCORES") {
            tick.push(HighScoreScreen::default().initials());
        }
        if menu.button("OPTIONS") {
            tick.push(OptionsScreen);
        }
        if menu.button("QUIT") || menu.cancelled() {
            tick.quit();
        }
    }

    fn draw(&self, screen: &mut Screen) {
        let keys: &[(&[Action], &str)] =
            &[(&[Left, Right], "TURN"), (&[Up], "THRUST"), (&[Fire], "FIRE"), (&[Alt], "HYPERSPACE")];
        MenuStyle { scale: 2.0, ..crate::MENU_STYLE }.draw_keys(screen, keys, vec2(CENTER.x, 732.0));
        let best = screen.data::<HighScores>().entries();
        // Just after a game, its players want to see where they came.
        let scores_first = screen.data::<Teams>().current.has_played;
        if best.is_empty() || screen.cycle(&[!scores_first, scores_first], TICKS_A_PAGE) {
            return lettering::write(screen, "ASTEROIDS", vec2(CENTER.x, 220.0), 78.0, BRIGHT);
        }
        lettering::write(screen, "HIGH SCORES", vec2(CENTER.x, 96.0), 21.0, BRIGHT);
        for (place, HighScore { name, score }) in (1..).zip(best) {
            let at = vec2(CENTER.x, 108.0 + 25.0 * place as f32);
            lettering::write(screen, format_args!("{place:2}. {score:7} {name:3}"), at, 15.0, DIM);
        }
    }
}
