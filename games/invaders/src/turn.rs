//! One player's time on one wave. The next wave or turn is a new scene, which is all that clearing the field takes.

use crate::bomb::Bomb;
use crate::cannon::{Cannon, CannonGone, CannonHit};
use crate::hud::{Hud, banner};
use crate::invader::{Invader, InvaderKilled};
use crate::players::{Field, Players};
use crate::rack::{Invaded, Rack};
use crate::saucer::Launch;
use crate::shield::{Ground, Shield};
use crate::shot::ShotCount;
use crate::title::Demonstration;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;
use {Event::*, State::*};

/// What a turn follows on from.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Opening {
    /// For this many players.
    NewGame(usize),
    NewWave,
    OtherPlayer,
    Demonstration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Announcing,
    Playing,
    Life,
    AwaitingCannon,
    Fighting,
    Exploding,
    Overrun,
    LifeLost,
    Replacing,
    Passing,
    Wave,
    UnderAttack,
    WindingDown,
    Cleared,
    GameOver,
    Ended,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Hit,
    Invasion,
    WreckGone,
    Kill,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Turn {
    opening: Opening,
    /// With the player's score in it, once they are out.
    high_scores: HighScoreScreen,
    machine: Machine<Self>,
}

impl Turn {
    pub fn new(opening: Opening) -> Self {
        Self { opening, high_scores: HighScoreScreen::default(), machine: Machine::new() }
    }

    fn goes_unannounced(&self, _: &Tick) -> bool {
        matches!(self.opening, Opening::NewWave | Opening::Demonstration)
    }

    fn wait_for_cannon(&self, _: &Tick) -> u32 {
        if self.opening == Opening::OtherPlayer { 0 } else { 128 }
    }

    fn set_out_field(&mut self, tick: &mut Tick) {
        let Field { rack, invaders, shields } = tick.data::<Players>().current().field.clone();
        tick.provide(ShotCount::default());
        tick.spawn(rack);
        tick.spawn_all(invaders);
        tick.spawn_all(shields);
        tick.spawn(Ground::default());
        tick.spawn_all(Bomb::all());
        if self.opening != Opening::Demonstration {
            Launch::schedule(tick);
        }
    }

    fn lose_life(&mut self, tick: &mut Tick) {
        tick.data_mut::<Players>().current_mut().lives -= 1;
    }

    fn lose_all_lives(&mut self, tick: &mut Tick) {
        tick.data_mut::<Players>().current_mut().lives = 0;
    }

    fn record_score(&mut self, tick: &mut Tick) {
        let players = tick.data::<Players>();
        if players.current().lives == 0 {
            self.high_scores = HighScoreScreen::default().player(players.turn).record(players.current().score, tick);
        }
    }

    /// It goes on top of the scene that follows this one.
    fn ask_for_name(&self, tick: &mut Tick) {
        if self.high_scores.place().is_some() {
            tick.push(self.high_scores.clone());
        }
    }

    fn end_game(&mut self, tick: &mut Tick) {
        tick.restart();
        self.ask_for_name(tick);
    }

    fn start_next_wave(&mut self, tick: &mut Tick) {
        tick.data_mut::<Players>().current_mut().start_next_wave();
        tick.switch(Turn::new(Opening::NewWave));
    }

    fn pass_turn(&mut self, tick: &mut Tick) {
        let invaders: Vec<_> = tick.actors::<Invader>().map(|invader| Invader { at: None, ..*invader }).collect();
        let shields = tick.actors::<Shield>().map(|shield| Shield::clone(&shield)).collect();
        let rack = tick.find::<Rack>().filter(|_| !invaders.is_empty()).map(|rack| Rack::new(rack.origin, rack.step));
        let players = tick.data_mut::<Players>();
        match rack {
            Some(rack) => players.current_mut().field = Field { rack, invaders, shields },
            None => players.current_mut().start_next_wave(),
        }
        players.turn = 1 - players.turn;
        tick.switch(Turn::new(Opening::OtherPlayer));
        self.ask_for_name(tick);
    }

    fn draw_announcement(&self, screen: &mut Screen) {
        let player = screen.data::<Players>().turn + 1;
        banner(screen, format_args!("PLAYER {player}"), "GET READY");
    }

    fn draw_player_out(&self, screen: &mut Screen) {
        let players = screen.data::<Players>();
        if players.current().lives == 0 {
            banner(screen, "GAME OVER", format_args!("PLAYER {}", players.turn + 1));
        }
    }
}

impl Stateful for Turn {
    stateful!(machine: State, Event);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        let wave_is_cleared = |turn: &Self, _: &Tick| turn.is(Cleared);
        c.state(Announcing, |s| {
            s.draw(Self::draw_announcement).when(Self::goes_unannounced, Playing).after(176, Playing)
        })
        .state(Playing, |s| s.regions([Life, Wave]).enter(Self::set_out_field))
        .state(Life, |s| s.children([AwaitingCannon, Fighting, Exploding, Overrun, LifeLost, Replacing, Passing]))
        .state(AwaitingCannon, |s| s.after_with(Self::wait_for_cannon, Fighting))
        .state(Fighting, |s| {
            s.enter(|_, tick| _ = tick.spawn(Cannon::default()))
                .on(Hit, Exploding)
                .on(Invasion, Overrun)
                .when(wave_is_cleared, Ended)
                .then(Self::start_next_wave)
        })
        .state(Exploding, |s| s.on(WreckGone, LifeLost).then(Self::lose_life))
        .state(Overrun, |s| s.on(WreckGone, LifeLost).then(Self::lose_all_lives))
        .state(LifeLost, |s| {
            s.enter(Self::record_score)
                .when(|_, tick| tick.data::<Players>().waiting().is_some(), Passing)
                .when(|_, tick| tick.data::<Players>().current().lives == 0, GameOver)
                .always(Replacing)
        })
        .state(Replacing, |s| s.after(128, Fighting).when(wave_is_cleared, Ended).then(Self::start_next_wave))
        .state(Passing, |s| s.draw(Self::draw_player_out).after(128, Ended).then(Self::pass_turn))
        .state(Wave, |s| s.children([UnderAttack, WindingDown, Cleared]))
        .state(UnderAttack, |s| s.on(Kill, WindingDown).only_if(|_, tick| !tick.has::<Invader>()))
        .state(WindingDown, |s| s.after(48, Cleared))
        .state(GameOver, |s| s.draw(|_, screen| banner(screen, "GAME OVER", "")).after(240, Ended).then(Self::end_game))
        .state(Ended, |s| s.final_state())
    }
}

impl Scene for Turn {
    fn enter(&mut self, tick: &mut Tick) {
        match self.opening {
            Opening::NewGame(players) => *tick.data_mut() = Players::new(players, *tick.data()),
            // The robot's stand in front of the real ones, whose scores the title goes on showing.
            Opening::Demonstration => tick.provide(Players { is_demo: true, ..Players::default() }),
            Opening::NewWave | Opening::OtherPlayer => {}
        }
    }

    fn modules(&self, list: &mut Modules) {
        list.with(Hud).scene();
        match self.opening {
            Opening::Demonstration => list.with(Demonstration),
            _ => list.with(Pausable).shared(Stats::default()),
        };
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.message::<CannonHit>(|turn, _, tick| turn.send(Hit, tick));
        on.message::<Invaded>(|turn, _, tick| turn.send(Invasion, tick));
        on.message::<CannonGone>(|turn, _, tick| turn.send(WreckGone, tick));
        on.message::<InvaderKilled>(|turn, _, tick| turn.send(Kill, tick));
    }
}
