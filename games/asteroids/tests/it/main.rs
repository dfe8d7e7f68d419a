//! The rules, tested by playing.

mod collisions;
mod lives;
mod rocks;
mod saucers;
mod ship;
mod together;
mod whole_game;

use asteroids::field::{CENTER, FIELD};
use asteroids::rock::{Rock, Size, Size::*};
use asteroids::saucer::Saucer;
use asteroids::saucer_maker::SaucerMaker;
use asteroids::score::ScoreKeeper;
use asteroids::seat::Seat;
use asteroids::ship::{Ship, State::*};
use asteroids::shot::{SaucerShot, ShipShot};
use asteroids::wave_maker::WaveMaker;
use statecade::prelude::*;

/// Far from the ship and from the edges.
const SPOT: Vec2 = vec2(200.0, 200.0);

fn new_game(mode: &str, seed: u64) -> Playtest {
    let mut play = Playtest::new(asteroids::game()).seed(seed);
    play.choose(mode).until(|game| game.has::<Ship>());
    play
}

/// A game for one, in which no wave or saucer comes.
fn empty_field(seed: u64) -> Playtest {
    without_makers(new_game("1 PLAYER", seed))
}

fn without_makers(mut play: Playtest) -> Playtest {
    edit::<SaucerMaker>(&mut play, |maker| maker.countdown = u32::MAX);
    play.arrange(|tick| tick.remove_all::<WaveMaker>());
    play
}

/// Changes the oldest actor of a type.
fn edit<T: Actor>(play: &mut Playtest, change: impl FnOnce(&mut T) + 'static) {
    play.arrange(|tick| tick.edit(tick.find::<T>().unwrap(), |actor, _| change(actor)));
}

fn the<T: Actor>(game: &Game) -> T {
    T::clone(&game.find::<T>().unwrap())
}

fn count<T: Actor>(game: &Game) -> usize {
    game.actors::<T>().count()
}

fn score(game: &Game) -> u32 {
    the::<ScoreKeeper>(game).score
}

fn still_rock(size: Size, at: Vec2) -> Rock {
    Rock { size, at, eighths: IVec2::ZERO, outline: 0 }
}

fn still_saucer(is_small: bool, at: Vec2) -> Saucer {
    let mut saucer = Saucer::new(is_small, &Rng::new(0));
    (saucer.at, saucer.velocity) = (at, Vec2::ZERO);
    saucer
}

fn ship_shot(at: Vec2) -> ShipShot {
    ShipShot { owner: Some(Seat::default()), at, ..ShipShot::default() }
}

fn saucer_shot(at: Vec2) -> SaucerShot {
    SaucerShot { at, ..SaucerShot::default() }
}

/// Runs one tick, in which the oldest ship is hit.
fn shoot_down_ship(play: &mut Playtest) -> &mut Playtest {
    play.spawn(saucer_shot(the::<Ship>(play).at));
    play.step()
}

/// Runs one tick, in which the oldest rock is hit.
fn shoot_rock(play: &mut Playtest) -> &mut Playtest {
    play.spawn(ship_shot(the::<Rock>(play).at));
    play.step()
}

#[track_caller]
fn assert_near(actual: Vec2, expected: Vec2) {
    assert!(actual.abs_diff_eq(expected, 0.001), "{actual} is not {expected}");
}
