use crate::field::{self, Collision, FIELD, Striker};
use crate::rock::Rock;
use crate::saucer::Saucer;
use crate::seat::Seat;
use crate::ship::Ship;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

const SPEED: f32 = 7.875;
const TOP_SPEED: Vec2 = Vec2::splat(13.875);
const LIFETIME: u32 = 72;

pub type ShipShot = Shot<true>;
pub type SaucerShot = Shot<false>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Shot<const FROM_SHIP: bool> {
    pub owner: Option<Seat>,
    pub at: Vec2,
    pub velocity: Vec2,
    pub age: u32,
}

impl<const FROM_SHIP: bool> Shot<FROM_SHIP> {
    const MOST_IN_FLIGHT: usize = if FROM_SHIP { 4 } else { 2 };

    /// Fires along the unit vector `aim`, unless its owner has too many in flight. Says whether it did.
    pub fn fire(owner: Option<Seat>, from: Vec2, aim: Vec2, carried: Vec2, tick: &mut Tick) -> bool {
        let has_room = tick.actors::<Self>().filter(|shot| shot.owner == owner).count() < Self::MOST_IN_FLIGHT;
        if has_room {
            let velocity = (aim * SPEED + carried).clamp(-TOP_SPEED, TOP_SPEED);
            tick.spawn(Self { owner, at: FIELD.wrap(from + aim * 12.0), velocity, age: 0 });
        }
        has_room
    }

    fn spend<T>(&mut self, _: Found<T>, tick: &mut Tick) {
        tick.remove_self();
    }
}

impl<const FROM_SHIP: bool> Striker for Shot<FROM_SHIP> {
    fn scorer(&self) -> Option<Seat> {
        self.owner
    }
}

impl<const FROM_SHIP: bool> Actor for Shot<FROM_SHIP> {
    fn begin(&mut self, _: &mut Tick) {
        self.at = FIELD.wrap(self.at + self.velocity);
    }

    fn end(&mut self, tick: &mut Tick) {
        self.age += 1;
        if self.age >= LIFETIME {
            tick.remove_self();
        }
    }

    fn shape(&self) -> Shape {
        self.at.into()
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.join::<dyn Striker>();
        if FROM_SHIP {
            on.touch::<Saucer>(Self::spend).theirs(Saucer::hull).order(Collision::ShipShotSaucer as i32);
            on.touch::<Rock>(Self::spend).order(Collision::ShipShotRock as i32);
        } else {
            on.touch::<Ship>(Self::spend).theirs(Ship::hull).order(Collision::SaucerShotShip as i32);
            on.touch::<Rock>(Self::spend).order(Collision::SaucerShotRock as i32);
        }
    }

    fn draw(&self, screen: &mut Screen) {
        field::dot(screen, self.at, 2.0, self.owner.map_or(WHITE, Seat::color));
    }
}
