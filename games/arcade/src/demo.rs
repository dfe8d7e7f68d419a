//! The games, playing themselves.

use crate::Bundled;
use statecade::prelude::*;

/// Looks at a game, and says which actions to hold in its next tick.
pub type Pilot = fn(&Game) -> Vec<Action>;

/// Enough for every game to be under way.
const HEAD_START: u32 = 400;
const LONGEST: u64 = 3600;

/// A game with a robot at the controls. It is the real game, and starts afresh when it ends.
#[derive(Clone)]
pub struct Demo {
    bundled: Bundled,
    seed: u64,
    play: Playtest,
}

impl Demo {
    /// One that is already some seconds in.
    pub fn new(bundled: Bundled, seed: u64) -> Self {
        let mut demo = Self { bundled, seed, play: Playtest::new((bundled.make)().seed(seed)) };
        demo.play.tap(Confirm);
        (0..HEAD_START).for_each(|_| demo.steer());
        demo
    }

    /// Plays one tick.
    pub fn step(&mut self) {
        self.steer();
        if self.play.menu().is_some() || self.play.ticks() > LONGEST {
            *self = Self::new(self.bundled, self.seed + 1);
        }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Playtest {
        &self.play
    }

    fn steer(&mut self) {
        let held = (self.bundled.pilot)(&self.play);
        for action in [Left, Right, Up, Down, Fire, Alt] {
            self.play.act(0, action, held.contains(&action));
        }
        self.play.step();
    }
}

fn holding<const N: usize>(choices: [(Action, bool); N]) -> Vec<Action> {
    choices.into_iter().filter_map(|(action, held)| held.then_some(action)).collect()
}

/// Sweeps from side to side, firing.
pub fn invaders(game: &Game) -> Vec<Action> {
    let beat = game.ticks() % 260;
    holding([(Right, (44..154).contains(&beat)), (Left, !(14..174).contains(&beat)), (Fire, beat.is_multiple_of(8))])
}

/// Spins and fires, with a puff of thrust now and then.
pub fn asteroids(game: &Game) -> Vec<Action> {
    let beat = game.ticks() % 240;
    holding([(Right, beat % 40 < 22), (Up, beat < 20), (Fire, beat.is_multiple_of(12))])
}

pub fn blocks(game: &Game) -> Vec<Action> {
    let is_ready = game.ticks().is_multiple_of(6);
    Vec::from_iter(is_ready.then(|| blocks::robot::next_press(game.data())).flatten())
}

pub fn mines(game: &Game) -> Vec<Action> {
    let Some(robot) = game.find::<mines::robot::Robot>() else { return Vec::new() };
    let offset = game.actors::<mines::mine::Mine>().last().map(|mine| mine.at.y - robot.at.y - 10.0);
    let Some(offset) = offset else { return Vec::new() };
    holding([(Up, offset < -3.0), (Down, offset > 3.0), (Fire, game.ticks().is_multiple_of(45))])
}

/// Circles the arena, firing.
pub fn boss(game: &Game) -> Vec<Action> {
    let Some(player) = game.find::<boss::player::Player>() else { return Vec::new() };
    let goal = boss::ARENA.center() + polar(1.0, game.ticks() as f32 * 0.012) * vec2(170.0, 95.0);
    let way = goal - player.at();
    holding([(Left, way.x < -4.0), (Right, way.x > 4.0), (Up, way.y < -4.0), (Down, way.y > 4.0), (Fire, true)])
}
