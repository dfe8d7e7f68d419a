use super::frame::{Buttons, Tilt};
use super::{Action, Control, DeviceEvent, Input, MAX_PLAYERS, MouseButton, Stick};
use crate::Game;
use crate::math::Vec2;
use std::collections::VecDeque;

/// Gathers what happens between two ticks, and turns it into the next tick's [`Input`].
///
/// Each press is seen by exactly one tick, however many or few ticks a frame runs.
#[derive(Clone, Debug, Default)]
pub struct Devices {
    held: Vec<Source>,
    pressed: Vec<Source>,
    /// A gamepad's place here is its player. A pad that is pulled out leaves its place for the next one.
    pads: Vec<Option<Gamepad>>,
    pointer: Vec2,
    wheel: f32,
    typed: VecDeque<char>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Source {
    /// A key or button, and the seat of its gamepad if it has one.
    Control(Control, Option<usize>),
    /// A player's action itself, from a script or a stick.
    Action(usize, Action),
}

#[derive(Clone, Copy, Debug)]
struct Gamepad {
    id: usize,
    sticks: [Vec2; 2],
}

/// How far the left stick must go to count as a direction, and how far back to let go. The gap stops chatter.
const STICK_PRESS: f32 = 0.5;
const STICK_RELEASE: f32 = 0.35;

impl Devices {
    /// Takes in one report from a device.
    pub fn event(&mut self, event: DeviceEvent) {
        match event {
            DeviceEvent::Key { key, down } => self.set(Source::Control(key.into(), None), down),
            DeviceEvent::Mouse { button, down } => self.set(Source::Control(button.into(), None), down),
            DeviceEvent::Button { pad, button, down } => {
                let seat = self.seat(pad).0;
                self.set(Source::Control(button.into(), Some(seat)), down);
            }
            DeviceEvent::Stick { pad, stick, tilt } => self.tilt(pad, stick, tilt),
            DeviceEvent::Pad { pad, connected } => {
                let seat = self.seat(pad).0;
                if !connected {
                    self.tilt(pad, Stick::Left, Vec2::ZERO);
                    self.held.retain(|source| !matches!(source, Source::Control(_, Some(on)) if *on == seat));
                    self.pads[seat] = None;
                }
            }
            DeviceEvent::Typed(c) if c.is_control() => {}
            DeviceEvent::Typed(c) => self.typed.push_back(c),
            DeviceEvent::Pointer(at) => self.pointer = at,
            DeviceEvent::Wheel(lines) => self.wheel += lines,
            DeviceEvent::FocusLost => {
                self.held.clear();
                self.pads.iter_mut().flatten().for_each(|pad| pad.sticks = Default::default());
            }
        }
    }

    /// Puts a player's action down or up directly, whatever it is bound to. Scripts and playtests work this way.
    pub fn act(&mut self, player: usize, action: Action, down: bool) {
        self.set(Source::Action(player, action), down);
    }

    /// The input for `game`'s next tick.
    pub fn next_input(&mut self, game: &Game) -> Input {
        let mut input = Input { pointer: self.pointer.floor().to_array().map(|v| v as i16), ..Input::default() };
        for &source in &self.held {
            route(source, game, &mut input, |buttons, bit| buttons.held |= bit);
        }
        for source in self.pressed.drain(..) {
            route(source, game, &mut input, |buttons, bit| buttons.pressed |= bit);
            if let Source::Control(control, _) = source {
                input.control.get_or_insert(control);
            }
        }
        for (seat, pad) in self.pads.iter().enumerate() {
            let sticks = &mut input.players[seat % game.players()].sticks;
            for (stick, tilt) in sticks.iter_mut().zip(pad.iter().flat_map(|pad| pad.sticks)) {
                let tilt = outside_dead_zone(tilt, game.settings().dead_zone);
                if tilt != Vec2::ZERO {
                    *stick = Tilt::new(tilt);
                }
            }
        }
        input.wheel = self.wheel as i8;
        self.wheel = self.wheel.fract();
        input.typed = self.typed.pop_front();
        input
    }

    fn set(&mut self, source: Source, down: bool) {
        if !down {
            self.held.retain(|&held| held != source);
        } else if !self.held.contains(&source) {
            self.held.push(source);
            self.pressed.push(source);
        }
    }

    fn seat(&mut self, id: usize) -> (usize, &mut Gamepad) {
        let taken = self.pads.iter().position(|pad| pad.is_some_and(|pad| pad.id == id));
        let seat = taken.or_else(|| self.pads.iter().position(Option::is_none)).unwrap_or_else(|| {
            self.pads.push(None);
            self.pads.len() - 1
        });
        (seat, self.pads[seat].get_or_insert(Gamepad { id, sticks: Default::default() }))
    }

    fn tilt(&mut self, id: usize, stick: Stick, tilt: Vec2) {
        let (seat, pad) = self.seat(id);
        pad.sticks[stick as usize] = tilt;
        if stick == Stick::Left {
            for (action, push) in
                [(Action::Left, -tilt.x), (Action::Right, tilt.x), (Action::Up, -tilt.y), (Action::Down, tilt.y)]
            {
                if !(STICK_RELEASE..STICK_PRESS).contains(&push) {
                    self.act(seat, action, push >= STICK_PRESS);
                }
            }
        }
    }
}

/// Calls `mark` for each set of buttons in `input` that `source` works, with the action's bit.
fn route(source: Source, game: &Game, input: &mut Input, mark: impl Fn(&mut Buttons, u64)) {
    let (actions, players) = (&game.config().actions, game.players().min(MAX_PLAYERS));
    match source {
        Source::Action(player, action) => {
            mark(&mut input.players[player % players].buttons, actions.bit(action));
            mark(&mut input.menu, actions.bit(action));
        }
        Source::Control(control, seat) => {
            let fixed = control.menu_actions();
            fixed.iter().for_each(|&action| mark(&mut input.menu, actions.bit(action)));
            let first = seat.map_or(0, |seat| seat % players);
            if control.is_reserved() {
                mark(&mut input.players[first].buttons, actions.bit(Action::Pause));
            }
            let clicked = control == MouseButton::Left.into();
            if clicked {
                mark(&mut input.click, 1);
            }
            for player in first..seat.map_or(players, |_| first + 1) {
                let works = |&action: &Action| game.settings().bindings.controls(player, action).contains(&control);
                let bound =
                    actions.all().iter().copied().filter(works).fold(0, |all, action| all | actions.bit(action));
                mark(&mut input.players[player].buttons, bound);
                if fixed.is_empty() && !clicked {
                    // A key that confirms or cancels must not also move the selection.
                    let decides = bound & (actions.bit(Action::Confirm) | actions.bit(Action::Cancel));
                    mark(&mut input.menu, if decides == 0 { bound } else { decides });
                }
            }
        }
    }
}

/// Rescales what is left outside the dead zone, so that a slight push still gives a slight tilt.
fn outside_dead_zone(tilt: Vec2, dead_zone: f32) -> Vec2 {
    let dead_zone = dead_zone.clamp(0.0, 0.9);
    tilt.normalize_or_zero() * ((tilt.length() - dead_zone) / (1.0 - dead_zone)).clamp(0.0, 1.0)
}
