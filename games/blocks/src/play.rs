//! One game, from the first piece to the last.

use crate::board::{self, Board, ToppedOut};
use crate::effects::Effects;
use crate::hud::Hud;
use crate::results::Results;
use crate::rules::{Gravity, HardDrop, Hold, LockTimer, Rotate, Shift};
use crate::score::{Score, Scored, Scoring};
use crate::setup::Setup;
use crate::sounds;
use crate::view::{Backdrop, WellView};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;
use {Event::*, State::*};

pub const CLEAR_DELAY: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Playing,
    Dropping,
    Waiting,
    Clearing,
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Lock,
    Clear,
    TopOut,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Play {
    setup: Setup,
    machine: Machine<Self>,
}

impl Play {
    pub fn new(setup: Setup) -> Self {
        Self { setup, machine: Machine::new() }
    }

    fn keep_time(&mut self, tick: &mut Tick) {
        tick.data_mut::<Score>().ticks += 1;
        sounds::MUSIC.into_iter().for_each(|part| tick.keep_playing(part));
    }
}

impl Stateful for Play {
    stateful!(machine: State, Event);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        c.state(Playing, |s| {
            s.children([Dropping, Waiting, Clearing])
                .update(Self::keep_time)
                .exit(|_, tick| tick.data_mut::<Board>().falling = None)
                .when(|_, tick| tick.data::<Score>().is_finished(), Won)
                .on(TopOut, Lost)
        })
        .state(Dropping, |s| {
            s.enter(|_, tick| board::spawn(board::deal(tick), tick)).on(Lock, Waiting).on(Clear, Clearing)
        })
        .state(Waiting, |s| s.after(6, Dropping))
        .state(Clearing, |s| s.after(CLEAR_DELAY, Dropping))
        .state(Won, |s| s.final_state().enter(|_, tick| tick.push(Results::new(true))))
        .state(Lost, |s| s.final_state().enter(|_, tick| tick.push(Results::new(false))))
    }
}

impl Scene for Play {
    fn modules(&self, list: &mut Modules) {
        list.shared(Backdrop::default()).with(Hud).with(WellView::default());
        // The scene spawns, so a new piece can be steered in its first tick.
        list.scene().with(Hold::default()).with(Rotate).with(Shift).with(HardDrop).with(Gravity).with(LockTimer);
        list.with(Scoring::default()).with(Effects::default()).with(Pausable).shared(Stats::default());
    }

    fn enter(&mut self, tick: &mut Tick) {
        *tick.data_mut() = Score { setup: self.setup, ..Score::default() };
        tick.provide(Board::default());
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.message(|play, Scored { lock, .. }, tick| {
            play.send(if lock.cleared.is_empty() { Lock } else { Clear }, tick)
        });
        on.message(|play, ToppedOut, tick| play.send(TopOut, tick));
    }

    fn pause_menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        if menu.button("Start again") {
            tick.fade(16).reset(Play::new(self.setup));
        }
    }
}
