use crate::burst::Wreck;
use crate::field::{self, Collision, FIELD, Striker};
use crate::rock::Rock;
use crate::saucer::Saucer;
use crate::seat::Seat;
use crate::shot::{SaucerShot, ShipShot};
use crate::speaker;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;
use std::f32::consts::TAU;
use {Event::*, State::*};

/// A heading, in 256ths of a turn clockwise from the right.
pub const POINTING_UP: u8 = 192;

const TOP_SPEED: Vec2 = Vec2::splat(8.0);
const LANDING_AREA: Rect = Rect { min: vec2(96.0, 96.0), max: vec2(928.0, 672.0) };

/// With its nose to the right.
pub const HULL: &[(i8, i8)] = &[(13, 0), (-11, 8), (-7, 4), (-7, -4), (-11, -8), (13, 0)];
const FLAME: &[(i8, i8)] = &[(-7, 3), (-17, 0), (-7, -3)];

pub struct ShipLost {
    pub seat: Seat,
    pub heading: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Flying,
    InHyperspace,
    Lost,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Jump,
    Hit,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Ship {
    pub seat: Seat,
    pub at: Vec2,
    pub velocity: Vec2,
    pub heading: u8,
    pub is_thrusting: bool,
    jump_fails: bool,
    machine: Machine<Self>,
}

impl Ship {
    pub fn new(seat: Seat, heading: u8) -> Self {
        let (at, machine) = (seat.launch_pad(), Machine::new());
        Self { seat, at, velocity: Vec2::ZERO, heading, is_thrusting: false, jump_fails: false, machine }
    }

    /// The unit vector along its heading.
    pub fn facing(&self) -> Vec2 {
        polar(1.0, f32::from(self.heading) / 256.0 * TAU)
    }

    /// Its shape as a target, which is larger than its shape as a striker.
    pub fn hull(&self) -> Shape {
        self.circle(10.5)
    }

    fn circle(&self, radius: f32) -> Shape {
        if self.is(Flying) { Shape::circle(self.at, radius) } else { Shape::NONE }
    }

    fn steer(&mut self, tick: &mut Tick) {
        let controls = self.seat.controls(tick);
        let turn = if controls.held(Left) { -3 } else { 3 * i8::from(controls.held(Right)) };
        self.heading = self.heading.wrapping_add_signed(turn);
        self.is_thrusting = controls.held(Up);
        self.velocity = match self.is_thrusting {
            true => (self.velocity + self.facing() / 16.0).clamp(-TOP_SPEED, TOP_SPEED),
            false => self.velocity * (255.0 / 256.0),
        };
        if controls.pressed(Alt) {
            self.send(Jump, tick);
        }
    }

    fn vanish(&mut self, tick: &mut Tick) {
        let failures_in_32 = (20usize.saturating_sub(tick.count::<Rock>()) / 2).min(8);
        self.jump_fails = tick.rng().range(0..32usize) < failures_in_32;
        (self.velocity, self.is_thrusting) = (Vec2::ZERO, false);
    }

    fn hit<T>(&mut self, _: Found<T>, tick: &mut Tick) {
        self.send(Hit, tick);
    }

    fn explode(&mut self, tick: &mut Tick) {
        tick.remove_self();
        tick.spawn(Wreck::of(self, tick));
        tick.post(ShipLost { seat: self.seat, heading: self.heading });
        tick.post(speaker::SHIP_DIES);
    }

    fn draw_flying(&self, screen: &mut Screen) {
        for at in field::places(self.at, 18.0) {
            field::outline(screen, HULL, at, self.facing(), self.seat.color());
            if self.is_thrusting && screen.cycle(&[true, false], 3) {
                field::outline(screen, FLAME, at, self.facing(), self.seat.color());
            }
        }
    }
}

impl Stateful for Ship {
    stateful!(machine: State, Event);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        c.state(Flying, |s| s.update(Self::steer).draw(Self::draw_flying).on(Jump, InHyperspace).on(Hit, Lost))
            .state(InHyperspace, |s| {
                s.enter(Self::vanish)
                    .exit(|ship, tick| ship.at = tick.rng().point_in(LANDING_AREA))
                    .after(48, Lost)
                    .only_if(|ship, _| ship.jump_fails)
                    .after(48, Flying)
            })
            .state(Lost, |s| s.final_state().enter(Self::explode))
    }
}

impl Striker for Ship {
    fn scorer(&self) -> Option<Seat> {
        Some(self.seat)
    }
}

impl Actor for Ship {
    fn begin(&mut self, tick: &mut Tick) {
        self.at = FIELD.wrap(self.at + self.velocity);
        let fires = self.is(Flying) && self.seat.controls(tick).pressed(Fire);
        if fires && ShipShot::fire(Some(self.seat), self.at, self.facing(), self.velocity, tick) {
            tick.post(speaker::SHIP_FIRES);
        }
    }

    fn shape(&self) -> Shape {
        self.circle(7.0)
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.join::<dyn Striker>();
        on.touch::<SaucerShot>(Self::hit).mine(Self::hull);
        on.touch::<Saucer>(Self::hit).mine(Self::hull);
        on.touch::<Rock>(Self::hit).order(Collision::ShipRock as i32);
    }
}
