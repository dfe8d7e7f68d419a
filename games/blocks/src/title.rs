//! The title, and the way to the high scores.

use crate::HOLD;
use crate::art::{self, CELL};
use crate::piece::Kind;
use crate::play::Play;
use crate::score::Score;
use crate::setup::{Mode, Options, Setup};
use crate::view::Backdrop;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

/// The way out for a mouse, as the menu keeps to three entries.
const CLOSE: Rect = Rect::new(vec2(301.0, 4.0), vec2(15.0, 15.0));

#[derive(Clone, Serialize, Deserialize)]
pub struct Title;

impl Scene for Title {
    fn modules(&self, list: &mut Modules) {
        list.shared(Backdrop::default());
    }

    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        menu.center(vec2(160.0, 142.0));
        if menu.button("Play") {
            let setup = *tick.data();
            tick.fade(16).switch(Play::new(setup));
        }
        if menu.button("High scores") {
            tick.push(Records);
        }
        if menu.button("Options") {
            tick.push(Options);
        }
        if menu.cancelled() || tick.pointer().pressed && CLOSE.contains(tick.pointer().at) {
            tick.quit();
        }
    }

    fn draw(&self, screen: &mut Screen) {
        for (y, row) in art::LOGO.into_iter().enumerate() {
            for (x, _) in row.match_indices('#') {
                let landed = Ease::In.at((screen.now() as f32 - (x + 3 * (4 - y)) as f32) / 16.0);
                let at = vec2(34.0, 26.0 - 90.0 * (1.0 - landed)) + CELL * vec2(x as f32, y as f32);
                art::block(screen, at, art::color(Kind::ALL[x / 4]));
            }
        }
        let (name, aim) = screen.data::<Setup>().describe();
        screen.text(format_args!("{name}: {aim}"), vec2(160.0, 100.0)).centered();

        let style = art::MENU_STYLE;
        let moves: &[(&[Action], &str)] = &[(&[Left, Right], "Move"), (&[Down], "Soft drop"), (&[Up], "Hard drop")];
        style.draw_keys(screen, moves, vec2(160.0, 194.0));
        style.draw_keys(screen, &[(&[Alt, Fire], "Turn"), (&[HOLD], "Hold"), (&[Pause], "Pause")], vec2(160.0, 212.0));
        style.draw_panel(screen, CLOSE);
        for lean in [vec2(3.0, 3.0), vec2(3.0, -3.0)] {
            screen.line(CLOSE.center() - lean, CLOSE.center() + lean, art::HAZE);
        }
    }

    fn watch(&self, watch: &mut Watch) {
        watch.data::<Score>().show(watch);
    }
}

/// The best of each mode, which leads to its whole table.
#[derive(Clone, Serialize, Deserialize)]
pub struct Records;

impl Scene for Records {
    fn modules(&self, list: &mut Modules) {
        list.shared(Backdrop::default());
    }

    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        menu.title("High scores");
        let modes = [(Mode::Marathon, false), (Mode::Marathon, true), (Mode::Sprint, false), (Mode::Timed, false)];
        for setup in modes.map(|(mode, endless)| Setup { mode, endless, level: 1 }) {
            if menu.button_showing(setup.describe().0, crate::hud::best(setup, tick.data())) {
                tick.push(setup.high_scores());
            }
        }
        if menu.button("Back") || menu.cancelled() {
            tick.pop();
        }
    }
}
