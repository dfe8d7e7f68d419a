//! A platformer made from files: a fox from Aseprite, a level from Tiled, tables, music and effects.
//!
//! Run it with `cargo run --example platformer`, and edit anything in `assets/` while it runs.

mod fox;
mod level;
#[cfg(test)]
mod playtests;
mod things;

use statecade::prelude::*;

const SIZE: Vec2 = vec2(320.0, 180.0);
const JUMP: Action = Fire;
const DASH: Action = Alt;

fn game() -> Game {
    embed_assets!("$CARGO_MANIFEST_DIR/examples/platformer/assets");
    Game::new(level::Level).named("platformer").resolution(SIZE.x as u32, SIZE.y as u32).saves(|types| {
        types.scene::<level::Level>("level").scene::<level::Finish>("finish");
        types.actor::<fox::Fox>("fox").actor::<things::Creature>("creature").actor::<things::Gem>("gem");
        types.actor::<things::Lantern>("lantern").actor::<things::Flag>("flag");
        types.data::<level::Tally>("tally").data::<TileMap>("map");
        types.data::<Camera>("camera").data::<Particles>("particles")
    })
}

fn main() -> ExitCode {
    game().run()
}
