//! The machine that the whole game obeys.

use crate::cloud::Cloud;
use crate::laser::Laser;
use crate::mine::{Burst, Mine};
use crate::robot::Robot;
use crate::status::{self, Tally};
use crate::{art, sky, sounds};
use State::{Backward, Fail, Forward, Off, Reset, Win};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Pause,
    Forward,
    Backward,
    Win,
    Fail,
    Reset,
    Off,
}

/// A request for a state. Anyone may post one, and the table decides.
pub struct Ask(pub State);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Flow {
    machine: Machine<Self>,
    /// The heading, or the one that a pause returns to.
    pub faces_left: bool,
    /// The time spent in Forward.
    distance: u32,
    /// The latest request that the table refused.
    refused: Option<String>,
    pub ended_at: u64,
    /// With this round's score in it, once it has ended.
    pub high_scores: HighScoreScreen,
}

impl Stateful for Flow {
    stateful!(machine: State);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        c.state(State::Pause, |s| s.to([Forward, Backward, Off]).draw(sky::draw_title))
            .state(Forward, |s| {
                s.to([Backward, State::Pause, Win, Fail, Off])
                    .enter(|f, _| f.faces_left = false)
                    .update(Self::lay_mines)
            })
            .state(Backward, |s| s.to([Forward, State::Pause, Win, Fail, Off]).enter(|f, _| f.faces_left = true))
            .state(Win, |s| {
                s.to([Reset, Off]).enter(Self::end_round).draw(|_, s| sky::draw_end(s, "YOU WIN", art::GOLD))
            })
            .state(Fail, |s| {
                s.to([Reset, Off]).enter(Self::end_round).draw(|_, s| sky::draw_end(s, "TRY AGAIN", art::ROSE))
            })
            .state(Reset, |s| s.enter(Self::set_out).always(State::Pause))
            .state(Off, |s| s.final_state().enter(|_, tick| tick.quit()))
    }
}

impl Flow {
    /// The one machine, for a sprite to read.
    pub fn of<'a>(scene: impl Look<'a>) -> Found<'a, Self> {
        scene.find().expect("the sky spawns the flow before all else")
    }

    pub fn state(&self) -> State {
        self.machine.state()
    }

    /// 1 in Forward and -1 in Backward. In any other state nothing moves.
    pub fn heading(&self) -> Option<f32> {
        match self.state() {
            Forward => Some(1.0),
            Backward => Some(-1.0),
            _ => None,
        }
    }

    pub fn heading_before(&self) -> State {
        if self.faces_left { Backward } else { Forward }
    }

    fn ask(&mut self, state: State, tick: &mut Tick) {
        if !self.is(state)
            && let Err(refused) = self.go(state, tick)
        {
            self.refused = Some(refused.to_string());
        }
    }

    fn set_out(&mut self, tick: &mut Tick) {
        (self.faces_left, self.distance) = (false, 0);
        tick.provide(Tally::default());
        tick.remove_all::<Cloud>();
        tick.remove_all::<Robot>();
        tick.remove_all::<Mine>();
        tick.remove_all::<Laser>();
        tick.remove_all::<Burst>();
        tick.spawn_all(Cloud::ALL);
        tick.spawn(Robot::default());
    }

    fn lay_mines(&mut self, tick: &mut Tick) {
        self.distance += 1;
        if self.distance.is_multiple_of(120) {
            tick.spawn(Mine::entering(tick.rng()));
        }
    }

    fn end_round(&mut self, tick: &mut Tick) {
        self.ended_at = tick.now();
        self.high_scores = HighScoreScreen::default().record(tick.data::<Tally>().score, tick);
        tick.play(if self.is(Win) { sounds::WIN } else { sounds::FAIL });
    }
}

impl Actor for Flow {
    fn enter(&mut self, tick: &mut Tick) {
        self.set_out(tick);
    }

    fn update(&mut self, tick: &mut Tick) {
        // A click or a touch beside the robot turns it that way.
        let side = status::tap(tick).filter(|_| self.heading().is_some()).map_or(0.0, Robot::side_of);
        if tick.pressed(Left) || side < 0.0 {
            self.ask(Backward, tick);
        }
        if tick.pressed(Right) || side > 0.0 {
            self.ask(Forward, tick);
        }
        if tick.pressed(Pause) || status::pause_button_pressed(tick) {
            self.ask(if self.is(State::Pause) { self.heading_before() } else { State::Pause }, tick);
        }
        if self.heading().is_some() {
            sounds::MUSIC.into_iter().for_each(|part| tick.keep_playing(part));
        }
    }

    fn end(&mut self, tick: &mut Tick) {
        match *tick.data() {
            Tally { score: 301.., .. } => self.ask(Win, tick),
            Tally { lives: 0, .. } => self.ask(Fail, tick),
            _ => {}
        }
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.message(|flow, &Ask(state), tick| flow.ask(state, tick));
    }

    fn watch(&self, watch: &mut Watch) {
        watch.show_debug("state", self.state());
        if let Some(refused) = &self.refused {
            watch.show("refused", refused.as_str());
        }
    }
}
