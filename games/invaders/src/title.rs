//! Between games: the title and its points table, the cabinet's switches, and the demonstration.

use crate::art;
use crate::cannon::CannonGone;
use crate::hud::Hud;
use crate::invader::{BRUTE, EYE, MOTH};
use crate::players::Cabinet;
use crate::turn::{Opening, Turn};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

const TICKS_TO_DEMONSTRATION: u32 = 720;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Title {
    idle_ticks: u32,
}

impl Scene for Title {
    fn modules(&self, list: &mut Modules) {
        list.with(Hud);
    }

    fn update(&mut self, tick: &mut Tick) {
        self.idle_ticks = if tick.any_pressed() || tick.pointer().moved { 0 } else { self.idle_ticks + 1 };
        if self.idle_ticks == TICKS_TO_DEMONSTRATION {
            tick.switch(Turn::new(Opening::Demonstration));
        }
    }

    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        menu.center(vec2(112.0, 196.0));
        for (label, players) in [("1 PLAYER", 1), ("2 PLAYERS", 2)] {
            if menu.button(label) {
                tick.switch(Turn::new(Opening::NewGame(players)));
            }
        }
        if menu.button("HIGH SCORES") {
            tick.push(HighScoreScreen::default());
        }
        if menu.button("OPTIONS") {
            tick.push(Setup);
        }
        if menu.button("QUIT") || menu.cancelled() {
            tick.quit();
        }
    }

    fn draw(&self, screen: &mut Screen) {
        for (depth, color) in [(2.0, art::VIOLET), (0.0, art::AMBER)] {
            screen.text("INVADERS", vec2(112.0, 54.0) + depth).centered().scale(4.0).color(color);
        }
        let pose = screen.cycle(&[0, 1], 30);
        screen.sprite(art::SAUCER, vec2(72.0, 88.0)).centered().tint(art::SCARLET);
        screen.text("?? MYSTERY", vec2(94.0, 83.0));
        for (species, y, color) in [(EYE, 104.0, art::VIOLET), (MOTH, 120.0, art::ICE), (BRUTE, 136.0, art::AMBER)] {
            screen.sprite(species.pictures[pose], vec2(72.0, y)).centered().tint(color);
            screen.text(format_args!("{} POINTS", species.points), vec2(94.0, y - 5.0));
        }
        art::MENU_STYLE.draw_keys(screen, &[(&[Left, Right], "MOVE"), (&[Fire], "FIRE")], vec2(112.0, 245.0));
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Setup;

impl Scene for Setup {
    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        menu.title("Options");
        let cabinet = tick.data_mut::<Cabinet>();
        menu.choice("Lives", &mut cabinet.lives, &[3, 4, 5, 6]);
        menu.choice("Extra life at", &mut cabinet.extra_life_at, &[1500, 1000]);
        if menu.button("Sound and controls") {
            tick.push(OptionsScreen);
        }
        if menu.button("Back") || menu.cancelled() {
            tick.pop();
        }
    }
}

/// Lets the robot play until it dies, a minute is up or somebody comes.
#[derive(Clone, Serialize, Deserialize)]
pub struct Demonstration;

impl Module for Demonstration {
    fn update(&mut self, tick: &mut Tick) {
        if tick.menu_controls().pressed(Confirm) {
            tick.switch(Turn::new(Opening::NewGame(1)));
        } else if tick.any_pressed() || tick.now() == 3600 {
            tick.restart();
        }
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.message::<CannonGone>(|_, _, tick| tick.restart());
    }

    fn draw(&self, screen: &mut Screen) {
        if screen.cycle(&[true, false], 40) {
            screen.text("PRESS ENTER TO PLAY", vec2(112.0, 42.0)).centered();
        }
    }
}
