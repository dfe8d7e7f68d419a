use crate::burst::WRECK_TICKS;
use crate::field::{self, CENTER};
use crate::rock::Rock;
use crate::score::ExtraShip;
use crate::seat::Seat;
use crate::ship::{self, Ship, ShipLost};
use crate::teams::Player;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;
use {Event::*, State::*};

/// A lost ship's wreck has drifted away.
pub struct WreckGone;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Resting,
    AwaitingRoom,
    ShipOut,
    Mourning,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Loss,
}

/// Keeps one player's ships, and sends out each in turn.
#[derive(Clone, Serialize, Deserialize)]
pub struct ShipMaker {
    /// Counting the one in play.
    pub ships: u32,
    pub heading: u8,
    seat: Seat,
    opens_game: bool,
    machine: Machine<Self>,
}

/// Whether a game is on and no ship is on the field.
pub fn ships_are_away(tick: &Tick) -> bool {
    tick.has::<ShipMaker>() && !tick.actors::<Ship>().any(|ship| ship.is(ship::State::Flying))
}

impl ShipMaker {
    pub fn new(Player { ships, heading, seat, .. }: Player, opens_game: bool) -> Self {
        Self { ships, heading, seat, opens_game, machine: Machine::new() }
    }

    fn can_launch(&self, tick: &Tick) -> bool {
        let middle = Rect::centered(CENTER, Vec2::splat(256.0));
        self.ships > 0 && !tick.actors::<Rock>().any(|rock| middle.contains(rock.at))
    }

    fn launch(&mut self, tick: &mut Tick) {
        self.opens_game = false;
        tick.spawn(Ship::new(self.seat, self.heading));
    }

    fn lose_ship(&mut self, lost: &ShipLost, tick: &mut Tick) {
        if lost.seat == self.seat {
            (self.ships, self.heading) = (self.ships.saturating_sub(1), lost.heading);
            self.send(Loss, tick);
        }
    }
}

impl Stateful for ShipMaker {
    stateful!(machine: State, Event);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        c.state(Resting, |s| s.when(|maker, _| maker.opens_game, ShipOut).after(16, AwaitingRoom))
            .state(AwaitingRoom, |s| s.when(Self::can_launch, ShipOut))
            .state(ShipOut, |s| s.enter(Self::launch).on(Loss, Mourning))
            .state(Mourning, |s| s.after(WRECK_TICKS, Resting).then(|_, tick| tick.post(WreckGone)))
    }
}

impl Actor for ShipMaker {
    fn interactions(on: &mut Interactions<Self>) {
        on.message::<ExtraShip>(|maker, extra, _| maker.ships += u32::from(extra.0 == maker.seat));
        on.message(Self::lose_ship);
    }

    fn draw(&self, screen: &mut Screen) {
        let shown = self.ships.min(16);
        for place in 0..shown {
            let at = self.seat.scoreboard() + vec2((place as f32 - (shown - 1) as f32 / 2.0) * 20.0, 42.0);
            field::outline(screen, ship::HULL, at, Vec2::NEG_Y, self.seat.color().alpha(0.6));
        }
    }
}
