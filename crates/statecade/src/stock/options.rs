use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// A scene for the player's [`Settings`]: the volumes, and the way to the [`ControlsScreen`]. Push it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct OptionsScreen;

impl Scene for OptionsScreen {
    fn beneath(&self) -> Beneath {
        Beneath::Frozen
    }

    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        menu.title("Options");
        let settings = tick.data_mut::<Settings>();
        menu.slider("Music", &mut settings.music_volume, 0.0..=1.0, 0.1);
        menu.slider("Effects", &mut settings.effects_volume, 0.0..=1.0, 0.1);
        if menu.button("Controls") {
            tick.push(ControlsScreen::default());
        }
        if menu.button("Back") || menu.cancelled() {
            tick.pop();
        }
    }
}
