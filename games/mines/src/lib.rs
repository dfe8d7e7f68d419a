//! Mines: a flying robot shoots its way through a mined sky.
//!
//! The whole game obeys one table of legal moves, the [`Flow`](flow::Flow). No sprite is told when it changes: each
//! reads it and decides for itself. A position is the top-left corner of a sprite.

pub mod art;
pub mod cloud;
pub mod flow;
pub mod laser;
pub mod mine;
pub mod robot;
pub mod sky;
pub mod sounds;
pub mod status;

use statecade::prelude::*;

/// All that is below the status bar.
pub const FIELD: Rect = Rect::new(vec2(0.0, 40.0), vec2(244.0, 240.0));

/// The game, at its title.
pub fn game() -> Game {
    Game::new(sky::Sky)
        .named("Mines")
        .version(env!("CARGO_PKG_VERSION"))
        .resolution(244, 280)
        .icon(art::MINE)
        .label(&[(Up, "Climb"), (Down, "Dive"), (Left, "Backward"), (Right, "Forward"), (Fire, "Fire")])
        .with(art::MENU_STYLE)
        .stored("high-scores", HighScores::default())
        .saves(saved_types)
}

fn saved_types(list: &mut SavedTypes) -> &mut SavedTypes {
    list.scene::<sky::Sky>("sky").module::<status::StatusBar>("status-bar").data::<status::Tally>("tally");
    list.actor::<flow::Flow>("flow").actor::<robot::Robot>("robot").actor::<cloud::Cloud>("cloud");
    list.actor::<laser::Laser>("laser").actor::<mine::Mine>("mine").actor::<mine::Burst>("burst")
}
