//! Marches the invaders, one each tick, and beats the time.

use crate::cannon::{CannonArrived, CannonHit};
use crate::invader::{Invader, InvaderKilled};
use crate::{cannon, sounds};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;
use {Event::*, State::*};

/// The origin's y for waves 2 to 9, which then repeat.
const LATER_WAVES: [f32; 8] = [152.0, 168.0, 176.0, 176.0, 176.0, 184.0, 184.0, 184.0];

/// With at least so many invaders, so many ticks between notes.
#[rustfmt::skip]
const TEMPO: [(usize, u32); 16] = [
    (50, 52), (43, 46), (36, 39), (28, 34), (22, 28), (17, 24), (13, 21), (10, 19),
    (8, 16), (7, 14), (6, 13), (5, 12), (4, 11), (3, 9), (2, 7), (1, 5),
];

/// An invader has reached the cannon's row.
pub struct Invaded;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Attacking,
    Marching,
    Flinching,
    Halted,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Flinch,
    Halt,
    Resume,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Rack {
    /// The place of row 0, column 1, whether or not that invader lives.
    pub origin: Vec2,
    /// Positive when heading right.
    pub step: f32,
    /// The row and column of the invader that moved last in this sweep.
    last_moved: (usize, usize),
    notes_played: usize,
    ticks_to_note: u32,
    machine: Machine<Self>,
}

impl Rack {
    pub fn new(origin: Vec2, step: f32) -> Self {
        Self { origin, step, ..Self::default() }
    }

    pub fn of_wave(wave: u32) -> Self {
        let y = if wave == 1 { 128.0 } else { LATER_WAVES[(wave as usize - 2) % 8] };
        Self::new(vec2(24.0, y), 2.0)
    }

    fn march(&mut self, tick: &mut Tick) {
        let Some(first) = tick.find::<Invader>() else { return };
        let next = tick.actors::<Invader>().find(|invader| (invader.row, invader.column) > self.last_moved);
        let invader = next.unwrap_or_else(|| {
            self.move_origin(tick);
            first
        });
        self.last_moved = (invader.row, invader.column);
        let place = invader.place(self.origin);
        if place.y >= cannon::START.y {
            tick.post(Invaded);
        } else {
            tick.edit(invader, move |invader, tick| invader.jump_to(place, tick));
        }
    }

    fn move_origin(&mut self, tick: &Tick) {
        let heading_right = self.step > 0.0;
        let is_at_edge = |ink: Rect| if heading_right { ink.max.x > 213.0 } else { ink.min.x <= 9.0 };
        if tick.actors::<Invader>().filter_map(|invader| invader.ink()).any(is_at_edge) {
            let rightward_step = if tick.count::<Invader>() == 1 { 3.0 } else { 2.0 };
            self.step = if heading_right { -2.0 } else { rightward_step };
            self.origin.y += 8.0;
        }
        self.origin.x += self.step;
    }

    fn beat(&mut self, tick: &mut Tick) {
        self.ticks_to_note = self.ticks_to_note.saturating_sub(1);
        if self.ticks_to_note == 0
            && let Some(&(_, gap)) = TEMPO.iter().find(|(at_least, _)| tick.count::<Invader>() >= *at_least)
        {
            tick.play(sounds::MARCH[self.notes_played % 4]);
            self.notes_played += 1;
            self.ticks_to_note = gap;
        }
    }
}

impl Stateful for Rack {
    stateful!(machine: State, Event);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        c.state(Attacking, |s| s.children([Marching, Flinching]).update(Self::beat).on(Halt, Halted))
            .state(Marching, |s| s.update(Self::march).on(Flinch, Flinching))
            .state(Flinching, |s| s.after(16, Marching))
            .state(Halted, |s| s.on(Resume, Attacking))
    }
}

impl Actor for Rack {
    fn interactions(on: &mut Interactions<Self>) {
        on.message::<InvaderKilled>(|rack, _, tick| rack.send(Flinch, tick));
        on.message::<CannonHit>(|rack, _, tick| rack.send(Halt, tick));
        on.message::<CannonArrived>(|rack, _, tick| rack.send(Resume, tick));
    }
}
