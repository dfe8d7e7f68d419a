use crate::bomb::Bomb;
use crate::invader::Invader;
use crate::players::Players;
use crate::rack::Invaded;
use crate::shot::{Burst, Shot};
use crate::{art, shield, sounds};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;
use {Event::*, State::*};

pub const START: Vec2 = vec2(16.0, 216.0);

pub struct CannonArrived;
pub struct CannonHit;
/// Its explosion is over.
pub struct CannonGone;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Alive,
    /// No bomb is launched yet.
    Spared,
    Hunted,
    Exploding,
    Gone,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Hit,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Cannon {
    pub at: Vec2,
    machine: Machine<Self>,
}

impl Default for Cannon {
    fn default() -> Self {
        Self { at: START, machine: Machine::new() }
    }
}

impl Cannon {
    fn steer(&mut self, tick: &mut Tick) {
        let (way, fires) = if tick.data::<Players>().is_demo {
            (self.robots_way(tick), true)
        } else {
            (if tick.held(Right) { 1.0 } else { -f32::from(tick.held(Left)) }, tick.pressed(Fire))
        };
        self.at.x = (self.at.x + way).clamp(16.0, 185.0);
        if fires && !tick.has::<Shot>() && !tick.has::<Burst>() {
            tick.spawn(Shot { at: vec2(self.at.x + 8.0, 212.0) });
        }
    }

    /// Towards the nearest invader that is not over a shield's place.
    fn robots_way(&self, tick: &Tick) -> f32 {
        let in_the_open = tick.actors::<Invader>().filter_map(|invader| invader.at).filter(|at| !shield::covers(at.x));
        let nearest = in_the_open.map(|at| at.x - self.at.x).min_by(|a, b| a.abs().total_cmp(&b.abs()));
        nearest.map_or(0.0, |offset| offset.clamp(-1.0, 1.0))
    }

    fn explode(&mut self, tick: &mut Tick) {
        tick.play(sounds::CANNON_DIES);
        tick.post(CannonHit);
    }

    fn vanish(&mut self, tick: &mut Tick) {
        tick.post(CannonGone);
        tick.remove_self();
    }

    fn draw_whole(&self, screen: &mut Screen) {
        art::draw(screen, art::CANNON, self.at + vec2(2.0, 0.0));
    }

    fn draw_wreck(&self, screen: &mut Screen) {
        screen.sprite(screen.cycle(&art::CANNON_WRECK, 5), self.at + vec2(1.0, 0.0)).tint(art::LIME);
    }
}

impl Stateful for Cannon {
    stateful!(machine: State, Event);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        c.state(Alive, |s| s.children([Spared, Hunted]).update(Self::steer).draw(Self::draw_whole).on(Hit, Exploding))
            .state(Spared, |s| s.enter(|_, tick| tick.post(CannonArrived)).after(48, Hunted))
            .state(Exploding, |s| s.enter(Self::explode).draw(Self::draw_wreck).after(60, Gone))
            .state(Gone, |s| s.final_state().enter(Self::vanish))
    }
}

impl Actor for Cannon {
    fn shape(&self) -> Shape {
        if self.is(Alive) { Shape::rect(self.at + vec2(2.0, 0.0), vec2(13.0, 8.0)) } else { Shape::NONE }
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.touch::<Bomb>(|cannon, _, tick| cannon.send(Hit, tick));
        on.message::<Invaded>(|cannon, _, tick| cannon.send(Hit, tick));
    }
}
