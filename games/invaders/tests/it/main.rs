//! Invaders, tested by playing it.

mod bombs;
mod cannon;
mod lives;
mod rack;
mod saucer;
mod whole_game;

use invaders::bomb::Bomb;
use invaders::cannon::Cannon;
use invaders::invader::Invader;
use invaders::players::{Player, Players};
use invaders::rack::Rack;
use invaders::shield::Shield;
use invaders::shot::Shot;
use statecade::prelude::*;

/// At the tick that wave 1 starts.
fn new_wave(players: &str) -> Playtest {
    let mut play = Playtest::new(invaders::game());
    play.choose(players).until(|game| game.has::<Rack>());
    play
}

/// At the tick that the first cannon appears.
fn fighting() -> Playtest {
    let mut play = new_wave("1 PLAYER");
    play.until(|game| game.has::<Cannon>());
    play
}

/// The same, with no bombs to interrupt.
fn in_peace() -> Playtest {
    let mut play = fighting();
    play.arrange(|tick| tick.remove_all::<Bomb>());
    play
}

/// Holds the invaders still, and takes away the shields.
fn stop_the_rack(play: &mut Playtest) {
    play.arrange(|tick| {
        tick.remove_all::<Rack>();
        tick.remove_all::<Shield>();
    });
}

fn keep_invaders(play: &mut Playtest, keep: impl Fn(usize, &Invader) -> bool) {
    play.arrange(|tick| {
        for (_, invader) in tick.actors::<Invader>().enumerate().filter(|(index, invader)| !keep(*index, invader)) {
            tick.remove(invader);
        }
    });
}

/// Runs the tick in which a shot, placed just below it, hits the oldest invader.
fn shoot_an_invader(play: &mut Playtest) {
    let ink = play.find::<Invader>().and_then(|invader| invader.ink()).expect("there is an invader to shoot");
    play.spawn(Shot { at: ink.center().floor() + vec2(0.0, 2.0) });
    play.step();
}

/// Runs the tick in which a bomb hits the cannon.
fn bomb_the_cannon(play: &mut Playtest) {
    let at = cannon_at(play) + vec2(6.0, -4.0);
    drop_bomb(play, at);
    play.step();
}

fn drop_bomb(play: &mut Playtest, at: Vec2) -> Handle<Bomb> {
    play.arrange(|tick| {
        let [_, plunger, _] = Bomb::all();
        let bomb = tick.spawn(plunger);
        tick.edit(bomb, move |bomb, tick| bomb.launch_from(at, tick));
        bomb
    })
}

fn cannon_at(game: &Game) -> Vec2 {
    game.find::<Cannon>().expect("the cannon is on the field").at
}

fn move_cannon(play: &mut Playtest, x: f32) {
    play.arrange(|tick| tick.edit(tick.find::<Cannon>().unwrap(), move |cannon, _| cannon.at.x = x));
}

fn origin(game: &Game) -> Vec2 {
    game.find::<Rack>().expect("the rack is on the field").origin
}

fn places(game: &Game) -> Vec<Option<Vec2>> {
    game.actors::<Invader>().map(|invader| invader.at).collect()
}

fn player(game: &Game) -> &Player {
    game.data::<Players>().current()
}

fn shield_pixels(game: &Game) -> u32 {
    game.actors::<Shield>().map(|shield| shield.mask.count()).sum()
}

fn gaps(ticks: &[u64]) -> Vec<u64> {
    ticks.windows(2).map(|pair| pair[1] - pair[0]).collect()
}
