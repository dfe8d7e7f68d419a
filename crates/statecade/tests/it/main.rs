//! The framework, as a game sees it.

#[cfg(all(feature = "aseprite", feature = "tiled", feature = "tables"))]
mod assets;
mod charts;
#[cfg(feature = "mixer")]
mod high_score_screen;
mod menu_in_play;
mod scene_sound;
