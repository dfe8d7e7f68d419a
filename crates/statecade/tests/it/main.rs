//! The framework, as a game sees it.

#[cfg(all(feature = "aseprite", feature = "tiled", feature = "tables"))]
mod assets;
#[cfg(feature = "mixer")]
mod scene_sound;
