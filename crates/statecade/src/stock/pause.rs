use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// A module that opens the [`PauseMenu`] on Pause.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Pausable;

impl Module for Pausable {
    fn update(&mut self, tick: &mut Tick) {
        if tick.pressed(Pause) {
            tick.push(PauseMenu);
        }
    }
}

/// A scene that freezes the game under a menu: resume, whatever the paused scene and its modules
/// [add](Module::pause_menu), the [options](OptionsScreen), and back to the game's first scene.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct PauseMenu;

impl Scene for PauseMenu {
    fn beneath(&self) -> Beneath {
        Beneath::Frozen
    }

    fn draw(&self, screen: &mut Screen) {
        screen.rect(screen.bounds(), BLACK.alpha(0.6));
    }

    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        menu.title("Paused");
        if menu.button("Resume") || menu.cancelled() || tick.menu_controls().pressed(Pause) {
            tick.pop();
        }
        menu.pause_entries();
        if menu.button("Options") {
            tick.push(OptionsScreen);
        }
        if menu.button("Quit to title") {
            tick.fade(20).restart();
        }
    }
}
