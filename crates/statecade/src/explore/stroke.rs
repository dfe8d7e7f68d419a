//! Random input, in pieces that can be cut out of a run without changing what the others mean.

use crate::input::{Action, DeviceEvent, Devices, Input, MAX_PLAYERS, MouseButton};
use crate::math::{Rect, Vec2};
use crate::{Game, Rng};
use std::ops::Range;

/// Actions that go down together and stay down for some ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Stroke {
    pub ticks: u32,
    /// For each player, a bit for each of the game's actions.
    pub actions: [u64; MAX_PLAYERS],
    pub pointer: Option<Gesture>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gesture {
    Hover(Vec2),
    Hold(Vec2),
    /// Presses at one place, moves to the other in the next tick, and lets go in the one after.
    Drag(Vec2, Vec2),
}

/// The input of a stroke's first ticks. The last is that of all the others too.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Inputs([Input; 3]);

impl Inputs {
    pub fn at(&self, tick: u32) -> &Input {
        &self.0[tick.min(2) as usize]
    }
}

impl Stroke {
    pub fn random(game: &Game, rng: &Rng) -> Self {
        let ticks = if rng.chance(0.6) { rng.range(1..=4) } else { rng.range(5..=30) };
        let mut stroke = Self { ticks, ..Self::default() };
        for actions in &mut stroke.actions[..game.players()] {
            for _ in 0..rng.pick(&[0, 1, 1, 1, 1, 1, 1, 2, 2, 3]) {
                let index = rng.range(0..game.actions().len());
                // Or most of the time would be spent in menus.
                if !matches!(game.actions()[index], Action::Pause | Action::Cancel) || rng.chance(0.1) {
                    *actions |= 1 << index;
                }
            }
        }
        let anywhere = || rng.point_in(Rect::new(Vec2::ZERO, game.size().as_vec2()));
        stroke.pointer = rng.chance(0.2).then(|| match (anywhere(), rng.range(0..10)) {
            (at, 0..2) => Gesture::Hover(at),
            (at, 2..7) => Gesture::Hold(at),
            (at, _) => Gesture::Drag(at, at.lerp(anywhere(), rng.range(0.1..1.0))),
        });
        stroke
    }

    pub fn inputs(&self, game: &Game) -> Inputs {
        let mut devices = Devices::default();
        for (player, bits) in self.actions.into_iter().enumerate() {
            let down = game.actions().iter().enumerate().filter(|(index, _)| bits >> index & 1 == 1);
            down.for_each(|(_, &action)| devices.act(player, action, true));
        }
        Inputs(std::array::from_fn(|tick| {
            let (at, down) = match self.pointer {
                None => (Vec2::ZERO, false),
                Some(Gesture::Hover(at)) => (at, false),
                Some(Gesture::Hold(at)) => (at, true),
                Some(Gesture::Drag(from, to)) => (if tick == 0 { from } else { to }, tick < 2),
            };
            devices.event(DeviceEvent::Pointer(at));
            devices.event(DeviceEvent::Mouse { button: MouseButton::Left, down });
            devices.next_input(game)
        }))
    }
}

/// Seeded random input for any game: its actions, alone and together, tapped and held, and clicks and drags.
#[derive(Clone, Debug)]
pub struct RandomInput {
    rng: Rng,
    inputs: Inputs,
    ticks: Range<u32>,
}

impl RandomInput {
    /// The same seed gives the same input.
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed), inputs: Inputs::default(), ticks: 0..0 }
    }

    /// The input for `game`'s next tick.
    pub fn next(&mut self, game: &Game) -> Input {
        let tick = self.ticks.next().unwrap_or_else(|| {
            let stroke = Stroke::random(game, &self.rng);
            (self.inputs, self.ticks) = (stroke.inputs(game), 1..stroke.ticks);
            0
        });
        *self.inputs.at(tick)
    }
}
