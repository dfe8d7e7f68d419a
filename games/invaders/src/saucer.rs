use crate::cannon::{self, Cannon};
use crate::invader::Invader;
use crate::players::score;
use crate::shot::{Shot, ShotCount};
use crate::{art, sounds};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;
use {Event::*, State::*};

const WAIT: u32 = 600;

/// By the shot count mod 15.
const POINTS: [u32; 15] = [100, 50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100];

/// One try at sending a saucer out. It waits in a time capsule.
#[derive(Clone, Serialize, Deserialize)]
pub struct Launch;

impl Launch {
    pub fn schedule(tick: &mut Tick) {
        tick.spawn_after(WAIT, Launch);
    }
}

impl Actor for Launch {
    fn enter(&mut self, tick: &mut Tick) {
        if tick.count::<Invader>() >= 8 && tick.actors::<Cannon>().any(|cannon| cannon.is(cannon::State::Alive)) {
            tick.spawn(Saucer::new(tick));
        } else {
            Launch::schedule(tick);
        }
        tick.remove_self();
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Flying,
    Wrecked,
    Bursting,
    ShowingPoints,
    Gone,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Hit,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Saucer {
    pub at: Vec2,
    step: f32,
    points: Local<u32>,
    machine: Machine<Self>,
}

impl Saucer {
    pub fn new(tick: &Tick) -> Self {
        let (x, step) = if tick.data::<ShotCount>().0.is_multiple_of(2) { (192.0, -2.0) } else { (9.0, 2.0) };
        Self { at: vec2(x, 40.0), step, points: Local::default(), machine: Machine::new() }
    }

    fn has_left(&self, _: &Tick) -> bool {
        !(8.0..=192.0).contains(&self.at.x)
    }

    fn pay_out(&mut self, tick: &mut Tick) -> u32 {
        let points = POINTS[tick.data::<ShotCount>().0 as usize % POINTS.len()];
        score(points, tick);
        tick.play(sounds::SAUCER_DIES);
        points
    }

    fn draw_points(&self, screen: &mut Screen) {
        screen.text(*self.points, self.at + vec2(12.0, 4.0)).centered().color(art::SCARLET);
    }
}

impl Stateful for Saucer {
    stateful!(machine: State, Event);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        c.state(Flying, |s| {
            s.update(|_, tick| tick.keep_playing(sounds::WARBLE))
                .every(3, |saucer, _| saucer.at.x += saucer.step)
                .draw(|saucer, screen| art::draw(screen, art::SAUCER, saucer.at + vec2(4.0, 0.0)))
                .exit(|_, tick| Launch::schedule(tick))
                .when(Self::has_left, Gone)
                .on(Hit, Wrecked)
        })
        .state(Wrecked, |s| s.children([Bursting, ShowingPoints]).owns(|saucer| &mut saucer.points, Self::pay_out))
        .state(Bursting, |s| {
            s.draw(|saucer, screen| art::draw(screen, art::SAUCER_BURST, saucer.at + Vec2::X)).after(24, ShowingPoints)
        })
        .state(ShowingPoints, |s| s.draw(Self::draw_points).after(72, Gone))
        .state(Gone, |s| s.final_state().enter(|_, tick| tick.remove_self()))
    }
}

impl Actor for Saucer {
    fn shape(&self) -> Shape {
        if self.is(Flying) { Shape::rect(self.at + vec2(4.0, 0.0), vec2(16.0, 8.0)) } else { Shape::NONE }
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.touch::<Shot>(|saucer, _, tick| saucer.send(Hit, tick));
    }
}
