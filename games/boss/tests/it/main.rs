//! Boss, tested by playing it.

mod bosses;
mod manual;
mod pilot;
mod player;
mod square;
mod whole_game;

use boss::bosses::Boss;
use boss::bullets::{Bullet, Shot};
use boss::fight::{Difficulty, Fight};
use boss::player::Player;
use statecade::prelude::*;

/// At the tick that a round's boss appears.
fn facing(round: usize, seed: u64) -> Playtest {
    let mut play = Playtest::new(boss::game()).seed(seed);
    play.step().arrange(|tick| tick.switch(Fight::new(Difficulty::Normal, round)));
    play.until(|game| game.has::<dyn Boss>());
    play
}

fn player(game: &Game) -> Found<'_, Player> {
    game.find::<Player>().unwrap()
}

/// Lands shots on the boss, one a tick.
fn hit_boss(play: &mut Playtest, times: u32) {
    for _ in 0..times {
        let at = play.find::<dyn Boss>().unwrap().body().at();
        play.spawn(Shot { at, velocity: Vec2::ZERO });
        play.until(|game| !game.has::<Shot>());
    }
}

/// Puts a bullet where the player will meet it in the next tick, even at a dash.
fn hit_player(play: &mut Playtest) {
    let at = player(play).at();
    play.spawn(Bullet { at, velocity: Vec2::ZERO, color: WHITE });
    play.step().arrange(|tick| tick.remove_all::<Bullet>());
}

/// The scene's own clock, which stands still in a hit-stop.
fn now(play: &mut Playtest) -> u64 {
    play.arrange(|tick| tick.now())
}
