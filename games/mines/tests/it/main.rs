//! Mines, tested by playing it.

mod devices;
mod machine;
mod play;
mod whole_game;

use mines::cloud::Cloud;
use mines::flow::State::{Backward, Fail, Forward, Off, Reset, Win};
use mines::flow::{Ask, Flow, State};
use mines::laser::Laser;
use mines::mine::Mine;
use mines::robot::Robot;
use mines::status::Tally;
use statecade::prelude::*;

fn title() -> Playtest {
    Playtest::new(mines::game())
}

/// With no tick yet spent in Forward.
fn flying() -> Playtest {
    in_state(Forward)
}

fn in_state(state: State) -> Playtest {
    let mut play = title();
    if state != State::Pause {
        ask(&mut play, Forward);
        ask(&mut play, state);
    }
    play
}

fn ask(play: &mut Playtest, state: State) {
    play.arrange(|tick| tick.post(Ask(state)));
}

fn state(game: &Game) -> State {
    Flow::of(game).state()
}

fn robot(game: &Game) -> Vec2 {
    game.find::<Robot>().unwrap().at
}

/// Where the clouds, the robot, the mines and the lasers are.
fn places(game: &Game) -> Vec<Vec2> {
    let (clouds, mines) = (game.actors::<Cloud>().map(|cloud| cloud.at), game.actors::<Mine>().map(|mine| mine.at));
    clouds.chain([robot(game)]).chain(mines).chain(game.actors::<Laser>().map(|laser| laser.center)).collect()
}

/// Sets a laser and a mine to meet in the next tick, well away from the robot.
fn line_up_a_hit(play: &mut Playtest) {
    play.spawn(Mine { at: vec2(200.0, 50.0) });
    play.spawn(Laser { center: vec2(200.0, 60.0), heading: 1.0 });
}

fn line_up_a_crash(play: &mut Playtest) {
    play.spawn(Mine { at: robot(play) });
}
