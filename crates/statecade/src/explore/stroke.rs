//! Random input, in pieces that can be cut out of a run without changing what the others mean.

use crate::input::{Action, DeviceEvent, Devices, Input, MAX_PLAYERS, MouseButton};
use crate::math::{Rect, Vec2};
use crate::{Game, Rng};

/// Actions that go down together and stay down for some ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Stroke {
    pub ticks: u32,
    /// For each player, a bit for each of the game's actions.
    pub actions: [u64; MAX_PLAYERS],
    /// Where the pointer is, and whether it is down.
    pub pointer: Option<(Vec2, bool)>,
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
        stroke.pointer = rng.chance(0.15).then(|| (anywhere(), rng.chance(0.7)));
        stroke
    }

    /// The input of its first tick, and that of all the others.
    pub fn inputs(&self, game: &Game) -> [Input; 2] {
        let mut devices = Devices::default();
        for (player, bits) in self.actions.into_iter().enumerate() {
            let down = game.actions().iter().enumerate().filter(|(index, _)| bits >> index & 1 == 1);
            down.for_each(|(_, &action)| devices.act(player, action, true));
        }
        if let Some((at, down)) = self.pointer {
            devices.event(DeviceEvent::Pointer(at));
            devices.event(DeviceEvent::Mouse { button: MouseButton::Left, down });
        }
        [devices.next_input(game), devices.next_input(game)]
    }
}

/// Seeded random input for any game: its actions, alone and together, tapped and held, and clicks.
#[derive(Clone, Debug)]
pub struct RandomInput {
    rng: Rng,
    held: Input,
    ticks_left: u32,
}

impl RandomInput {
    /// The same seed gives the same input.
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed), held: Input::default(), ticks_left: 0 }
    }

    /// The input for `game`'s next tick.
    pub fn next(&mut self, game: &Game) -> Input {
        if let Some(left) = self.ticks_left.checked_sub(1) {
            self.ticks_left = left;
            return self.held;
        }
        let stroke = Stroke::random(game, &self.rng);
        let [first, held] = stroke.inputs(game);
        (self.held, self.ticks_left) = (held, stroke.ticks - 1);
        first
    }
}
