use super::frame::{Buttons, Pad};
use super::{Action, Actions, Control, Input, MAX_PLAYERS};
use crate::math::{Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::cell::Cell;

/// Seats beyond the players': all players together, and the menus' view.
const ANYONE: usize = MAX_PLAYERS;
const MENU: usize = MAX_PLAYERS + 1;

/// The input as one scene has seen it. A scene keeps its own, so nothing leaks in from the time that it was covered.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Hands {
    now: Input,
    before: Input,
    /// The presses in `now` arrived in ticks that the scene skipped, and it has yet to see them.
    unseen: bool,
    presses: Vec<Press>,
}

/// The latest press of one action.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Press {
    seat: usize,
    bit: u64,
    age: u32,
    consumed: Cell<bool>,
}

impl Hands {
    /// Starts again with nothing held, and the pointer where it is in `input`.
    pub fn reset(&mut self, input: &Input) {
        self.now = input.unheard();
        self.before = input.unheard();
        self.unseen = false;
        self.presses.clear();
    }

    /// Takes a tick's input. If the scene skips this tick, it will see the presses when it next runs.
    #[inline]
    pub fn feed(&mut self, input: &Input, runs: bool) {
        if self.unseen {
            let earlier = std::mem::replace(&mut self.now, *input);
            self.now.keep_presses_of(&earlier);
        } else {
            self.before = std::mem::replace(&mut self.now, *input);
        }
        self.unseen = !runs;
        if runs {
            self.presses.iter_mut().for_each(|press| press.age = press.age.saturating_add(1));
            if self.any_pressed() {
                (0..=MENU).for_each(|seat| self.note_presses(seat));
            }
        }
    }

    /// Hides this tick's presses from whatever runs next.
    pub fn mute(&mut self) {
        self.now.forget_presses();
        self.before = self.now;
        self.presses.retain(|press| buttons(&self.now, press.seat).held & press.bit != 0);
        self.presses.iter().for_each(|press| press.consumed.set(true));
    }

    fn note_presses(&mut self, seat: usize) {
        let mut pressed = buttons(&self.now, seat).pressed;
        self.presses.retain(|press| press.seat != seat || press.bit & pressed == 0);
        while pressed != 0 {
            let bit = 1 << pressed.trailing_zeros();
            pressed ^= bit;
            self.presses.push(Press { seat, bit, age: 0, consumed: Cell::new(false) });
        }
    }

    pub fn player<'a>(&'a self, actions: &'a Actions, player: usize) -> Controls<'a> {
        assert!(player < MAX_PLAYERS, "there is no player {player}: they count from 0 to {}", MAX_PLAYERS - 1);
        Controls { hands: self, actions, seat: player }
    }

    pub fn anyone<'a>(&'a self, actions: &'a Actions) -> Controls<'a> {
        Controls { hands: self, actions, seat: ANYONE }
    }

    pub fn menu<'a>(&'a self, actions: &'a Actions) -> Controls<'a> {
        Controls { hands: self, actions, seat: MENU }
    }

    #[inline]
    pub fn any_pressed(&self) -> bool {
        buttons(&self.now, ANYONE).pressed | self.now.menu.pressed != 0 || self.now.control.is_some()
    }

    pub fn pressed_control(&self) -> Option<Control> {
        self.now.control
    }

    pub fn typed(&self) -> Option<char> {
        self.now.typed
    }

    pub fn pointer(&self) -> Pointer {
        let (now, before) = (&self.now, &self.before);
        Pointer {
            at: vec2(now.pointer[0].into(), now.pointer[1].into()),
            moved: now.pointer != before.pointer,
            held: now.click.held != 0,
            pressed: now.click.pressed != 0,
            released: released(now.click, before.click) != 0,
            wheel: now.wheel.into(),
        }
    }
}

#[inline]
fn buttons(input: &Input, seat: usize) -> Buttons {
    match seat {
        MENU => input.menu,
        ANYONE => input.players.iter().fold(Buttons::default(), |all, pad| Buttons {
            held: all.held | pad.buttons.held,
            pressed: all.pressed | pad.buttons.pressed,
        }),
        player => input.players[player].buttons,
    }
}

fn released(now: Buttons, before: Buttons) -> u64 {
    (before.held | now.pressed) & !now.held
}

/// The mouse or a finger.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pointer {
    /// Where it is, in the game's own pixels.
    pub at: Vec2,
    /// It is not where it was a tick ago.
    pub moved: bool,
    /// The left button or a finger is down. Other buttons are bound to actions, like keys.
    pub held: bool,
    /// It went down in this tick.
    pub pressed: bool,
    /// It went up in this tick.
    pub released: bool,
    /// Lines that the wheel turned, positive to scroll down.
    pub wheel: i32,
}

impl Pointer {
    /// Whether it went down inside this box in this tick.
    pub fn clicked(self, area: Rect) -> bool {
        self.pressed && area.contains(self.at)
    }
}

/// One player's actions in this tick, or everybody's together.
#[derive(Clone, Copy)]
pub struct Controls<'a> {
    hands: &'a Hands,
    actions: &'a Actions,
    seat: usize,
}

impl<'a> Controls<'a> {
    /// Whether the action is down.
    #[inline]
    #[track_caller]
    pub fn held(self, action: Action) -> bool {
        buttons(&self.hands.now, self.seat).held & self.actions.bit(action) != 0
    }

    /// Whether the action went down in this tick.
    #[inline]
    #[track_caller]
    pub fn pressed(self, action: Action) -> bool {
        buttons(&self.hands.now, self.seat).pressed & self.actions.bit(action) != 0
    }

    /// Whether the action went up in this tick.
    #[track_caller]
    pub fn released(self, action: Action) -> bool {
        let Hands { now, before, .. } = self.hands;
        released(buttons(now, self.seat), buttons(before, self.seat)) & self.actions.bit(action) != 0
    }

    /// Auto-repeat: true at a press, again `delay` ticks later, and then `every` so many ticks while it is held.
    #[track_caller]
    pub fn repeated(self, action: Action, delay: u32, every: u32) -> bool {
        let again = |age: u32| age >= delay && (age - delay).is_multiple_of(every.max(1));
        self.pressed(action) || self.held(action) && self.since_press(action).is_some_and(again)
    }

    /// Ticks since the action last went down in this scene: 0 in the tick of the press.
    #[track_caller]
    pub fn since_press(self, action: Action) -> Option<u32> {
        self.press(action).map(|press| press.age)
    }

    /// Buffering: whether the action went down in the last `ticks` ticks, this one included, and has not been
    /// [consumed](Self::consume). A jump pressed just before landing still counts.
    #[track_caller]
    pub fn buffered(self, action: Action, ticks: u32) -> bool {
        self.press(action).is_some_and(|press| press.age < ticks && !press.consumed.get())
    }

    /// Uses up the action's latest press, so that it is no longer [buffered](Self::buffered).
    #[track_caller]
    pub fn consume(self, action: Action) {
        if let Some(press) = self.press(action) {
            press.consumed.set(true);
        }
    }

    /// Where the player wants to go, at most 1 long: the left stick, or else the four direction actions.
    pub fn direction(self) -> Vec2 {
        let axis = |less, more| f32::from(self.held(more)) - f32::from(self.held(less));
        let keys = || vec2(axis(Action::Left, Action::Right), axis(Action::Up, Action::Down)).normalize_or_zero();
        self.stick(0).unwrap_or_else(keys)
    }

    /// The right stick, at most 1 long, and zero inside the dead zone.
    pub fn aim(self) -> Vec2 {
        self.stick(1).unwrap_or_default()
    }

    fn stick(self, which: usize) -> Option<Vec2> {
        let pads: &[Pad] = &self.hands.now.players;
        let pads = pads.get(self.seat..=self.seat).unwrap_or(pads);
        pads.iter().map(|pad| pad.sticks[which].get()).find(|&tilt| tilt != Vec2::ZERO)
    }

    #[track_caller]
    fn press(self, action: Action) -> Option<&'a Press> {
        let bit = self.actions.bit(action);
        self.hands.presses.iter().find(|press| press.seat == self.seat && press.bit == bit)
    }
}
