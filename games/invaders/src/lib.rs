//! Invaders: hold off a rack of 55 that marches down on you. One file for each thing on the field.
//!
//! A position is the top-left corner of a thing's cell, and "ink" is the solid part of the cell.

pub mod art;
pub mod bomb;
pub mod cannon;
pub mod hud;
pub mod invader;
pub mod players;
pub mod rack;
pub mod saucer;
pub mod shield;
pub mod shot;
pub mod sounds;
pub mod title;
pub mod turn;

use statecade::prelude::*;

/// The game, at its title.
pub fn game() -> Game {
    Game::new(title::Title::default())
        .named("Invaders")
        .version(env!("CARGO_PKG_VERSION"))
        .resolution(224, 256)
        .icon(art::EYE[0])
        .label(&[(Left, "Left"), (Right, "Right"), (Fire, "Fire")])
        .with(art::MENU_STYLE)
        .with(players::Players::default())
        .stored("cabinet", players::Cabinet::default())
        .stored("high-scores", HighScores::default())
        .saves(saved_types)
}

fn saved_types(list: &mut SavedTypes) -> &mut SavedTypes {
    list.scene::<title::Title>("title").scene::<title::Setup>("setup").scene::<turn::Turn>("turn");
    list.module::<hud::Hud>("hud").module::<title::Demonstration>("demonstration");
    list.data::<players::Players>("players").data::<shot::ShotCount>("shot-count");
    list.actor::<rack::Rack>("rack").actor::<invader::Invader>("invader").actor::<bomb::Bomb>("bomb");
    list.actor::<cannon::Cannon>("cannon").actor::<shot::Shot>("shot").actor::<shot::Burst>("burst");
    list.actor::<shield::Shield>("shield").actor::<shield::Ground>("ground");
    list.actor::<saucer::Saucer>("saucer").actor::<saucer::Launch>("launch")
}
