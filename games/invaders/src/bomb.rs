//! One bomb of each kind, each of them idle, falling or bursting. They are served in rotation, one each tick.

use crate::art;
use crate::cannon::{self, Cannon};
use crate::invader::Invader;
use crate::players::Players;
use crate::rack::Rack;
use crate::saucer::{self, Saucer};
use crate::shield::{Landed, Shield};
use crate::shot::Shot;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;
use {Event::*, Kind::*, State::*};

const PLUNGER_COLUMNS: [usize; 16] = [1, 7, 1, 1, 1, 4, 11, 1, 6, 3, 1, 1, 11, 9, 2, 8];
const SQUIGGLY_COLUMNS: [usize; 15] = [11, 1, 6, 3, 1, 1, 11, 9, 2, 8, 2, 11, 4, 7, 10];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Rolling,
    Plunger,
    Squiggly,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Idle,
    Ready,
    SittingOut,
    Falling,
    Bursting,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Served,
    Launched,
    Hit,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Bomb {
    pub kind: Kind,
    pub at: Vec2,
    pub steps: u32,
    columns_tried: usize,
    machine: Machine<Self>,
}

fn reload_figure(score: u32) -> u32 {
    match score {
        0..300 => 48,
        300..1100 => 16,
        1100..2100 => 11,
        2100..3100 => 8,
        _ => 7,
    }
}

impl Bomb {
    pub fn all() -> [Self; 3] {
        let idle = |kind| Self { kind, at: Vec2::ZERO, steps: 0, columns_tried: 0, machine: Machine::new() };
        [Rolling, Plunger, Squiggly].map(idle)
    }

    pub fn launch_from(&mut self, at: Vec2, tick: &mut Tick) {
        (self.at, self.steps) = (at, 1);
        self.send(Launched, tick);
    }

    pub fn burst_corner(&self) -> Vec2 {
        self.at + vec2(-1.0, 2.0)
    }

    fn try_launch(&mut self, tick: &mut Tick) {
        let Some(cannon) = tick.find::<Cannon>().filter(|cannon| cannon.is(cannon::State::Hunted)) else { return };
        let reload = reload_figure(tick.data::<Players>().current().score);
        if tick.actors::<Bomb>().all(|other| other.is(Idle) || other.steps > reload)
            && let Some(column) = self.choose_column(&cannon, tick)
            && let Some(lowest) = tick.actors::<Invader>().find(|invader| invader.column == column)
            && let Some(at) = lowest.at
        {
            self.launch_from(at + vec2(7.0, 10.0), tick);
        }
    }

    fn choose_column(&mut self, cannon: &Cannon, tick: &Tick) -> Option<usize> {
        let list: &[usize] = match self.kind {
            Rolling => {
                let origin = tick.find::<Rack>()?.origin;
                return Some(((cannon.at.x + 8.0 - origin.x) / 16.0).ceil().clamp(1.0, 11.0) as usize);
            }
            Plunger if tick.count::<Invader>() == 1 => return None,
            Squiggly if tick.actors::<Saucer>().any(|saucer| saucer.is(saucer::State::Flying)) => return None,
            Plunger => &PLUNGER_COLUMNS,
            Squiggly => &SQUIGGLY_COLUMNS,
        };
        self.columns_tried += 1;
        Some(list[(self.columns_tried - 1) % list.len()])
    }

    fn fall(&mut self, tick: &mut Tick) {
        self.at.y += if tick.count::<Invader>() <= 8 { 5.0 } else { 4.0 };
        self.steps += 1;
        if self.at.y >= 228.0 {
            tick.post(Landed(self.burst_corner().x));
            self.send(Hit, tick);
        }
    }

    fn draw_falling(&self, screen: &mut Screen) {
        let picture = 4 * self.kind as u32 + self.steps % 4;
        art::draw(screen, art::BOMBS.part(3 * picture, 0, 3, 8), self.at);
    }

    fn draw_burst(&self, screen: &mut Screen) {
        art::draw(screen, art::BOMB_BURST, self.burst_corner());
    }
}

impl Stateful for Bomb {
    stateful!(machine: State, Event);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        c.state(Idle, |s| s.children([Ready, SittingOut]).on(Launched, Falling))
            .state(Ready, |s| s.on(Served, Stay).then(Self::try_launch))
            .state(SittingOut, |s| s.on(Served, Ready))
            .state(Falling, |s| s.draw(Self::draw_falling).on(Served, Stay).then(Self::fall).on(Hit, Bursting))
            .state(Bursting, |s| {
                s.draw(Self::draw_burst).after(12, SittingOut).only_if(|bomb, _| bomb.kind == Rolling).after(12, Ready)
            })
    }
}

impl Actor for Bomb {
    // Served after the charts have had their tick, so that a burst that starts here lasts its full time.
    fn begin(&mut self, tick: &mut Tick) {
        if tick.now() % 3 == self.kind as u64 {
            self.send(Served, tick);
        }
    }

    fn shape(&self) -> Shape {
        if self.is(Falling) { Shape::rect(self.at, vec2(3.0, 8.0)) } else { Shape::NONE }
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.touch::<Shield>(|bomb, _, tick| bomb.send(Hit, tick));
        on.touch::<Cannon>(|bomb, _, tick| bomb.send(Hit, tick));
        on.touch::<Shot>(|bomb, _, tick| bomb.send(Hit, tick));
    }
}
