use crate::bosses::ROUNDS;
use crate::fight::{Difficulty, Fight};
use crate::look::{self, EMBER, VIOLET};
use crate::player::FULL_HEALTH;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
pub struct Title;

impl Scene for Title {
    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        menu.center(vec2(240.0, 196.0));
        for difficulty in Difficulty::ALL {
            let best = tick.data::<HighScores>().of(difficulty.name()).best();
            if menu.button_showing(difficulty.name(), format_args!("{best:06}")) {
                tick.fade(16).switch(Fight::new(difficulty, 0));
            }
        }
        for difficulty in Difficulty::ALL {
            if menu.button(format_args!("{} SCORES", difficulty.name())) {
                tick.push(HighScoreScreen::of(difficulty.name()));
            }
        }
        if menu.button("OPTIONS") {
            tick.push(OptionsScreen);
        }
        if menu.button("QUIT") || menu.cancelled() {
            tick.quit();
        }
    }

    fn draw(&self, screen: &mut Screen) {
        look::floor(screen, VIOLET);
        look::headline(screen, "BOSS", vec2(240.0, 52.0), 8.0, EMBER);
        let time = screen.now() as f32 * 0.02;
        for (round, place) in ROUNDS.iter().zip([-1.0, 0.0, 1.0]) {
            let at = vec2(240.0 + 70.0 * place, 120.0 + 4.0 * sin(2.0 * time + place));
            look::neon(screen, look::corners(round.sides, at, 21.0, time + 0.5), round.color);
            look::orb(screen, at, 3.5, round.color);
        }
        let keys: &[(&[Action], &str)] =
            &[(&[Left, Right, Up, Down], "Move"), (&[Fire], "Hold to fire: it aims itself"), (&[Alt], "Dash unharmed")];
        look::MENU_STYLE.draw_keys(screen, keys, vec2(240.0, 256.0));
    }

    fn watch(&self, watch: &mut Watch) {
        watch.show("score", 0);
        watch.show("lives", FULL_HEALTH);
    }
}
