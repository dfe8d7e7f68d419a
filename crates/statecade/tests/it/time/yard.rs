//! A small game with some of all that a save holds. The files in `kept/` are of it, so its rules must not change.

use State::*;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

pub const BANG: Sound = Sound::noise(900.0);
pub const FUSE: u32 = 30;
pub const ACTIONS: [Action; 6] = [Left, Right, Up, Down, Fire, Alt];

pub fn game() -> Game {
    Game::new(Yard::default())
        .named("Yard")
        .with(Tally::default())
        .stored("best", Best::default())
        .saves(|types| types.scene::<Yard>("yard").actor::<Bomb>("bomb").data::<Tally>("tally"))
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub lit: u32,
    pub blown: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub blown: u32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Yard {
    pub at: Vec2,
}

impl Scene for Yard {
    fn modules(&self, list: &mut Modules) {
        list.with(Pausable);
    }

    fn update(&mut self, tick: &mut Tick) {
        self.at += tick.direction();
        let bomb = |at| Bomb { at, machine: Machine::new() };
        if tick.pressed(Fire) {
            tick.spawn(bomb(self.at));
        }
        if tick.pressed(Alt) {
            tick.spawn_after(tick.rng().range(5..20), bomb(tick.rng().point_in(tick.bounds())));
        }
        if tick.pressed(Cancel) && !tick.pressed(Pause) {
            tick.quit();
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.circle(self.at, 3.0, WHITE);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.show("x", self.at.x);
        watch.show("blown", watch.data::<Tally>().blown);
        watch.show("best", watch.data::<Best>().blown);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Lit,
    Blown,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Bomb {
    pub at: Vec2,
    pub machine: Machine<Self>,
}

impl Stateful for Bomb {
    stateful!(machine: State);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        c.state(Lit, |s| s.enter(|_, tick| tick.data_mut::<Tally>().lit += 1).after(FUSE, Blown)).state(Blown, |s| {
            s.final_state().enter(|_, tick| {
                tick.data_mut::<Tally>().blown += 1;
                tick.data_mut::<Best>().blown = tick.data::<Best>().blown.max(tick.data::<Tally>().blown);
                tick.play(BANG);
                tick.remove_self();
            })
        })
    }
}

impl Actor for Bomb {
    fn shape(&self) -> Shape {
        Shape::circle(self.at, 4.0)
    }

    fn draw(&self, screen: &mut Screen) {
        screen.circle(self.at, 4.0, RED);
    }
}
