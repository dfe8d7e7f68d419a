//! Boss: three bosses in turn, in one arena. It shows the state pattern, and how that grows into a statechart.
//!
//! A position is the middle of a thing.

pub mod bosses;
pub mod bullets;
pub mod effects;
pub mod fight;
pub mod hud;
pub mod look;
pub mod parts;
pub mod player;
pub mod sounds;
pub mod title;
pub mod verdict;

use statecade::prelude::*;

pub const ARENA: Rect = Rect::new(Vec2::ZERO, vec2(480.0, 270.0));

/// The game, at its title.
pub fn game() -> Game {
    Game::new(title::Title)
        .named("Boss")
        .version(env!("CARGO_PKG_VERSION"))
        .resolution(480, 270)
        .full_resolution()
        .icon(look::ICON)
        .label(&[(Left, "Left"), (Right, "Right"), (Up, "Up"), (Down, "Down"), (Fire, "Fire"), (Alt, "Dash")])
        .with(look::MENU_STYLE)
        .stored("high-scores", HighScores::default())
        .saves(saved_types)
}

fn saved_types(list: &mut SavedTypes) -> &mut SavedTypes {
    list.scene::<title::Title>("title").scene::<fight::Fight>("fight").scene::<verdict::Verdict>("verdict");
    list.module::<hud::Hud>("hud").data::<fight::Difficulty>("difficulty").data::<effects::Effects>("effects");
    list.actor::<player::Player>("player").actor::<bullets::Shot>("shot").actor::<bullets::Bullet>("bullet");
    bosses::saved_types(list)
}
