//! The framework, as a game sees it.

#[cfg(all(feature = "aseprite", feature = "tiled", feature = "tables"))]
mod assets;
mod charts;
mod clocks;
mod examples;
mod grids;
mod high_score_screen;
mod input;
mod inset;
mod menu_in_play;
mod menus;
mod modules;
mod panics;
mod pointer;
#[cfg(feature = "mixer")]
mod scene_sound;
mod scenes;
mod scripts;
mod sequences;
mod slots_screen;
mod support;
mod time;
