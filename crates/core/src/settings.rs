//! What a player can set in any game.

use crate::input::Bindings;
use serde::{Deserialize, Serialize};

/// The player's settings. Every game has them as [data](crate::Tick::data), and they are kept between runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// From 0 to 1.
    pub music_volume: f32,
    /// From 0 to 1.
    pub effects_volume: f32,
    /// How far a stick must move before it counts, from 0 to 0.9.
    pub dead_zone: f32,
    /// Each player's keys and buttons.
    #[serde(rename = "player")]
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self { music_volume: 1.0, effects_volume: 1.0, dead_zone: 0.2, bindings: Bindings::default() }
    }
}
