use super::Control;
use crate::math::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// How many people can play at one machine.
pub const MAX_PLAYERS: usize = 4;

/// Everything that the players did in one tick. [`Devices`](super::Devices) makes it; the default is nothing at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Input {
    pub(super) players: [Pad; MAX_PLAYERS],
    /// The actions as menus see them, which no rebinding can take away.
    pub(super) menu: Buttons,
    pub(super) pointer: [i16; 2],
    pub(super) click: Buttons,
    pub(super) wheel: i8,
    pub(super) typed: Option<char>,
    /// The first key or button that went down, bound or not.
    pub(super) control: Option<Control>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Pad {
    pub buttons: Buttons,
    pub sticks: [Tilt; 2],
}

impl Pad {
    fn add(&mut self, other: &Self) {
        self.buttons.add(other.buttons);
        for (stick, other) in self.sticks.iter_mut().zip(other.sticks).filter(|(stick, _)| **stick == Tilt::default()) {
            *stick = other;
        }
    }
}

/// One bit an action. A tap between two ticks is `pressed` but not `held`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Buttons {
    pub held: u64,
    pub pressed: u64,
}

impl Buttons {
    fn add(&mut self, other: Self) {
        self.held |= other.held;
        self.pressed |= other.pressed;
    }
}

/// A stick's position in whole steps, so that a recording holds it exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Tilt(pub [i8; 2]);

impl Tilt {
    const STEPS: f32 = i8::MAX as f32;

    pub fn new(tilt: Vec2) -> Self {
        Self((tilt * Self::STEPS).round().to_array().map(|steps| steps as i8))
    }

    pub fn get(self) -> Vec2 {
        (vec2(self.0[0].into(), self.0[1].into()) / Self::STEPS).clamp_length_max(1.0)
    }
}

impl Input {
    /// Adds the presses of an earlier tick that a scene did not get to run.
    pub(super) fn keep_presses_of(&mut self, earlier: &Self) {
        for (pad, earlier) in self.players.iter_mut().zip(&earlier.players) {
            pad.buttons.pressed |= earlier.buttons.pressed;
        }
        self.menu.pressed |= earlier.menu.pressed;
        self.click.pressed |= earlier.click.pressed;
        self.wheel = self.wheel.saturating_add(earlier.wheel);
        self.typed = earlier.typed.or(self.typed);
        self.control = earlier.control.or(self.control);
    }

    /// Leaves only what is held, which is the best guess at the next tick.
    pub fn forget_presses(&mut self) {
        self.players.iter_mut().for_each(|pad| pad.buttons.pressed = 0);
        (self.menu.pressed, self.click.pressed) = (0, 0);
        (self.wheel, self.typed, self.control) = (0, None, None);
    }

    /// The same input from one player, whichever player's keys or gamepad it came from. Only player 0 has the pointer.
    ///
    /// # Panics
    /// If there is no such player.
    pub fn all_from(&self, player: usize) -> Self {
        let mut input = Self { players: Default::default(), ..*self };
        self.players.iter().for_each(|pad| input.players[player].add(pad));
        if player > 0 {
            (input.pointer, input.click, input.wheel) = Default::default();
        }
        input
    }

    /// This input with another machine's actions and typing added. The pointer stays this one's.
    pub fn together_with(mut self, other: &Self) -> Self {
        self.players.iter_mut().zip(&other.players).for_each(|(pad, other)| pad.add(other));
        self.menu.add(other.menu);
        Self { typed: self.typed.or(other.typed), control: self.control.or(other.control), ..self }
    }

    /// What a scene gets when the players are not talking to it.
    #[inline]
    pub(crate) fn unheard(&self) -> Self {
        // A constant is copied whole, where `default` is built piece by piece and then stalls the copy.
        const NONE: Buttons = Buttons { held: 0, pressed: 0 };
        const PADS: [Pad; MAX_PLAYERS] = [Pad { buttons: NONE, sticks: [Tilt([0; 2]); 2] }; MAX_PLAYERS];
        Self { players: PADS, pointer: self.pointer, ..Self::default() }
    }
}
