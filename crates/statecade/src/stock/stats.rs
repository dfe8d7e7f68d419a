use crate::prelude::*;
use serde::{Deserialize, Serialize};
use std::fmt::Write;

/// A module that overlays the game's version, the scene and its state, memory, the share of each frame used, actor
/// counts and [watched](Watch) values. It starts hidden, and the pause menu turns it on and off.
///
/// List it as [shared](Modules::shared), and it stays on from scene to scene.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Stats {
    is_shown: bool,
}

impl Stats {
    /// One that is on from the start.
    pub fn shown() -> Self {
        Self { is_shown: true }
    }
}

impl Module for Stats {
    const IN_FRONT: bool = true;

    fn pause_menu(&mut self, menu: &mut Menu, _: &mut Tick) {
        menu.toggle("Stats", &mut self.is_shown);
    }

    fn draw(&self, screen: &mut Screen) {
        if self.is_shown {
            let (text, scale) = (describe(screen.vitals()), (screen.size().y / 300.0).floor().max(1.0));
            let (margin, width) = (Vec2::splat(2.0), screen.size().x / scale - 4.0);
            let size = Font::BUILT_IN.measure_wrapped(&text, width) + 2.0 * margin;
            screen.rect(Rect::new(Vec2::ZERO, size * scale), BLACK.alpha(0.7));
            screen.text(text, margin * scale).scale(scale).wrap(width * scale);
        }
    }
}

fn describe(vitals: crate::Vitals) -> String {
    let mut text = String::from(vitals.scene);
    if let Some(state) = vitals.state {
        _ = write!(text, ": {state}");
    }
    if !vitals.version.is_empty() {
        _ = write!(text, "\nversion {}", vitals.version);
    }
    if let Some(load) = vitals.load {
        _ = write!(text, "\nframe {:.0}%  memory {:.1} MB", load.busy * 100.0, load.memory as f32 / 1e6);
    }
    vitals.actors.iter().for_each(|(name, count)| _ = write!(text, "\n{count} {name}"));
    vitals.watched.iter().for_each(|(name, value)| _ = write!(text, "\n{name} = {value}"));
    text
}
