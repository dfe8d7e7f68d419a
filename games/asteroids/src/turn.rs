//! One team's time at the controls. The scene only chooses the first actors, and says who is next.

use crate::field::{BRIGHT, CENTER, DIM, FIELD};
use crate::game_over::GameOver;
use crate::hud::Hud;
use crate::lettering;
use crate::ship_maker::{ShipMaker, State::Mourning, WreckGone};
use crate::speaker::Speaker;
use crate::teams::{Team, Teams};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
pub struct Turn;

impl Turn {
    fn after_a_loss(&mut self, _: &WreckGone, tick: &mut Tick) {
        let wrecks_are_gone = tick.actors::<ShipMaker>().all(|maker| !maker.is(Mourning));
        let Some(team) = Team::gather(tick).filter(|_| wrecks_are_gone) else { return };
        let teams = tick.data_mut::<Teams>();
        teams.current = team;
        if teams.pass_turn() {
            tick.switch(Announcement);
        } else if teams.current.is_out() {
            tick.switch(GameOver::default());
        }
    }
}

impl Scene for Turn {
    fn enter(&mut self, tick: &mut Tick) {
        tick.wrap_around(FIELD);
        tick.spawn(Speaker);
        tick.data::<Teams>().current.clone().set_out(tick);
    }

    fn modules(&self, list: &mut Modules) {
        list.with(Hud).scene().with(Pausable).shared(Stats::default());
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.message(Self::after_a_loss);
    }
}

/// Says whose turn it is, in a game for two.
#[derive(Clone, Serialize, Deserialize)]
pub struct Announcement;

impl Scene for Announcement {
    fn modules(&self, list: &mut Modules) {
        list.with(Hud).scene().with(Pausable).shared(Stats::default());
    }

    fn update(&mut self, tick: &mut Tick) {
        if tick.now() == 128 {
            tick.switch(Turn);
        }
    }

    fn draw(&self, screen: &mut Screen) {
        for (place, player) in screen.data::<Teams>().players().enumerate() {
            let number = player.seat.number + 1;
            if place == 0 {
                lettering::write(screen, format_args!("PLAYER {number}"), CENTER - vec2(0.0, 140.0), 30.0, BRIGHT);
            } else if player.ships == 0 {
                lettering::write(screen, format_args!("GAME OVER FOR PLAYER {number}"), CENTER, 18.0, DIM);
            }
        }
    }
}
