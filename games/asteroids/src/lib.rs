//! Asteroids. Nothing is in charge: waves, ships, saucers, score, heartbeat and sound are each an actor that minds its
//! own business, so a game and the attract mode differ only in which actors they start with.

pub mod burst;
pub mod field;
pub mod game_over;
pub mod heartbeat;
pub mod hud;
pub mod lettering;
pub mod rock;
pub mod saucer;
pub mod saucer_maker;
pub mod score;
pub mod seat;
pub mod ship;
pub mod ship_maker;
pub mod shot;
pub mod speaker;
pub mod teams;
pub mod title;
pub mod turn;
pub mod wave_maker;

use statecade::prelude::*;

const MENU_STYLE: MenuStyle =
    MenuStyle { scale: 3.0, panel: BLACK, border: field::DIM, text: field::DIM, accent: WHITE, ..MenuStyle::DEFAULT };

const ICON: Sprite = Sprite::art("..###... .#...##. #......# #.....#. #......# .#.....# .#..###. ..##....");

/// The game, at its title.
pub fn game() -> Game {
    Game::new(title::Title)
        .named("Asteroids")
        .version(env!("CARGO_PKG_VERSION"))
        .resolution(1024, 768)
        .full_resolution()
        .icon(ICON)
        .local_players(2)
        .label(&[(Left, "Turn left"), (Right, "Turn right"), (Up, "Thrust"), (Fire, "Fire"), (Alt, "Hyperspace")])
        .with(MENU_STYLE)
        .with(teams::Teams::default())
        .stored("cabinet", teams::Cabinet::default())
        .stored("high-scores", HighScores::default())
        .saves(saved_types)
}

fn saved_types(list: &mut SavedTypes) -> &mut SavedTypes {
    list.scene::<title::Title>("title").scene::<game_over::GameOver>("game-over");
    list.scene::<turn::Announcement>("announcement").scene::<turn::Turn>("turn");
    list.module::<hud::Hud>("hud").data::<teams::Teams>("teams");
    list.actor::<rock::Rock>("rock").actor::<burst::Burst>("burst").actor::<wave_maker::WaveMaker>("wave-maker");
    list.actor::<ship::Ship>("ship").actor::<burst::Wreck>("wreck").actor::<ship_maker::ShipMaker>("ship-maker");
    list.actor::<saucer::Saucer>("saucer").actor::<saucer_maker::SaucerMaker>("saucer-maker");
    list.actor::<shot::ShipShot>("ship-shot").actor::<shot::SaucerShot>("saucer-shot");
    list.actor::<score::ScoreKeeper>("score-keeper").actor::<heartbeat::Heartbeat>("heartbeat");
    list.actor::<speaker::Speaker>("speaker")
}
