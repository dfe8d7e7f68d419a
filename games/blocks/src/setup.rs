//! What the player chooses before a game, and the scene where they do.

use crate::HOLD;
use crate::view::Backdrop;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

pub const CONTROLS: [(Action, &str); 7] = [
    (Left, "Left"),
    (Right, "Right"),
    (Down, "Soft drop"),
    (Up, "Hard drop"),
    (Fire, "Turn right"),
    (Alt, "Turn left"),
    (HOLD, "Hold"),
];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mode {
    Marathon,
    Sprint,
    Timed,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub mode: Mode,
    /// Where a marathon starts.
    pub level: u32,
    /// A marathon has no goal and no top level.
    pub endless: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self { mode: Mode::Marathon, level: 1, endless: false }
    }
}

impl Setup {
    /// Its name, which is also that of its high scores, and its aim.
    pub fn describe(self) -> (&'static str, &'static str) {
        match self.mode {
            Mode::Marathon if self.endless => ("Endless", "Last as long as you can"),
            Mode::Marathon => ("Marathon", "Clear 150 rows"),
            Mode::Sprint => ("Sprint", "Clear 40 rows, fast"),
            Mode::Timed => ("Timed", "Score for two minutes"),
        }
    }

    pub fn high_scores(self) -> HighScoreScreen {
        let table = HighScoreScreen::of(self.describe().0);
        if self.mode == Mode::Sprint { table.timed() } else { table }
    }
}

/// What can change in the middle of a game.
#[derive(Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Handling {
    pub ghost: bool,
    /// Ticks before a held direction repeats.
    pub delay: u32,
    /// Ticks between its repeats.
    pub repeat: u32,
}

impl Default for Handling {
    fn default() -> Self {
        Self { ghost: true, delay: 10, repeat: 2 }
    }
}

impl Handling {
    pub fn list_timings(&mut self, menu: &mut Menu) {
        menu.slider("Repeat after", &mut self.delay, 1..=20, 1);
        menu.slider("Repeat every", &mut self.repeat, 1..=10, 1);
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Options;

impl Scene for Options {
    fn modules(&self, list: &mut Modules) {
        list.shared(Backdrop::default());
    }

    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        menu.title("Options");
        let setup = tick.data_mut::<Setup>();
        menu.choice("Mode", &mut setup.mode, &[Mode::Marathon, Mode::Sprint, Mode::Timed]);
        // The same number of rows in every mode, so that nothing jumps from under the mouse.
        if setup.mode == Mode::Marathon {
            menu.slider("Level", &mut setup.level, 1..=15, 1);
            menu.toggle("Endless", &mut setup.endless);
        } else {
            menu.label_showing("Level", 1);
            menu.label_showing("Endless", "Off");
        }
        let handling = tick.data_mut::<Handling>();
        menu.toggle("Ghost", &mut handling.ghost);
        handling.list_timings(menu);
        if menu.button("Sound and controls") {
            tick.push(OptionsScreen);
        }
        if menu.button("Back") || menu.cancelled() {
            tick.pop();
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.text(screen.data::<Setup>().describe().1, vec2(160.0, 204.0)).centered();
    }
}
