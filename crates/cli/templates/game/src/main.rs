// A release build opens no console on Windows.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod actors;
mod scenes;
#[cfg(test)]
mod tests;

use statecade::prelude::*;

const NAME: &str = "{{title}}";

fn game() -> Game {
    statecade::embed_assets!();
    Game::new(scenes::Title)
        .named(NAME)
        .version(env!("CARGO_PKG_VERSION"))
        .icon(actors::GEM)
        .with(scenes::Score(0))
}

fn main() -> ExitCode {
    game().run()
}
