//! Blocks: fit falling pieces into rows. Each rule is a module, and [`play`] lists them in the order that they run.
//!
//! In the well, x counts columns from the left and y counts rows **upwards** from the floor.

pub mod art;
pub mod board;
pub mod effects;
pub mod hud;
pub mod piece;
pub mod play;
pub mod results;
pub mod robot;
pub mod rules;
pub mod score;
pub mod setup;
pub mod sounds;
pub mod title;
pub mod view;
pub mod well;

use statecade::prelude::*;

/// Puts the falling piece away for later.
pub const HOLD: Action = Action::Own("hold");

/// The game, at its title.
pub fn game() -> Game {
    Game::new(title::Title)
        .named("Blocks")
        .version(env!("CARGO_PKG_VERSION"))
        .resolution(320, 240)
        .smooth_motion(false)
        .icon(art::ICON)
        .label(&setup::CONTROLS)
        .reassign(Up, Key::Space)
        .reassign(Fire, Key::KeyX)
        .reassign(Alt, Key::KeyZ)
        .bind(HOLD, Key::KeyC)
        .reassign(HOLD, Key::ShiftLeft)
        .bind(HOLD, PadButton::LeftBumper)
        .bind(HOLD, PadButton::RightBumper)
        .with(art::MENU_STYLE)
        .with(score::Score::default())
        .stored("setup", setup::Setup::default())
        .stored("handling", setup::Handling::default())
        .stored("high-scores", HighScores::default())
        .saves(saved_types)
}

fn saved_types(list: &mut SavedTypes) -> &mut SavedTypes {
    use rules::*;
    list.scene::<title::Title>("title").scene::<title::Records>("records").scene::<setup::Options>("options");
    list.scene::<play::Play>("play").scene::<results::Results>("results");
    list.data::<board::Board>("board").data::<score::Score>("score");
    list.module::<Hold>("hold").module::<Rotate>("rotate").module::<Shift>("shift").module::<HardDrop>("hard-drop");
    list.module::<Gravity>("gravity").module::<LockTimer>("lock-timer").module::<score::Scoring>("scoring");
    list.module::<view::Backdrop>("backdrop").module::<view::WellView>("well-view");
    list.module::<hud::Hud>("hud").module::<effects::Effects>("effects")
}
