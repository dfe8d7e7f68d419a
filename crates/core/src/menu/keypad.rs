//! The grid of characters that lets a gamepad or a mouse enter text.

use super::Command;
use super::layout::Layout;
use super::navigate::steer;
use crate::Tick;
use crate::input::{Action, Control, Key};
use serde::{Deserialize, Serialize};

pub(super) const COLUMNS: usize = 10;
pub(super) const LINES: usize = 4;
pub(super) const CELLS: usize = COLUMNS * LINES;
const CHARACTERS: &[u8; CELLS - 2] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789- ";
const ERASE: usize = CELLS - 2;
const DONE: usize = CELLS - 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Keypad {
    pub cell: usize,
    /// The latest key was one that types, so what it is bound to must not move the cursor.
    typing: bool,
}

impl Default for Keypad {
    /// It opens on OK, so that text which is right already takes one more press.
    fn default() -> Self {
        Self { cell: DONE, typing: false }
    }
}

pub(super) fn caption(cell: usize) -> &'static str {
    match cell {
        ERASE => "<",
        DONE => "OK",
        _ => str::from_utf8(&CHARACTERS[cell..=cell]).unwrap_or_default(),
    }
}

impl Keypad {
    /// What the player did to the text. `Cancel` is reported apart, as it closes the keypad without submitting.
    pub fn command(&mut self, tick: &Tick, layout: &Layout, cancelled: &mut bool) -> Option<Command> {
        let (pointer, controls) = (tick.pointer(), tick.menu_controls());
        if tick.any_pressed() {
            self.typing =
                matches!(tick.pressed_control(), Some(key @ Control::Key(_)) if key.menu_actions().is_empty());
        }
        if let Some(c) = tick.typed() {
            self.cell = DONE;
            return Some(Command::Type(c));
        }
        if tick.pressed_control() == Some(Key::Backspace.into()) {
            return Some(Command::Erase);
        }
        let hovered = (0..CELLS).find(|&cell| layout.key(cell).contains(pointer.at));
        if let Some(cell) = hovered.filter(|_| pointer.moved || pointer.pressed) {
            self.cell = cell;
        }
        if !self.typing {
            let step = steer(controls);
            let wrap = |at: usize, by: i32, count: usize| (at as i32 + by).rem_euclid(count as i32) as usize;
            self.cell = wrap(self.cell / COLUMNS, step.y, LINES) * COLUMNS + wrap(self.cell, step.x, COLUMNS);
            *cancelled = controls.pressed(Action::Cancel);
        }
        let chosen = pointer.pressed && hovered.is_some() || !self.typing && controls.pressed(Action::Confirm);
        chosen.then(|| match self.cell {
            ERASE => Command::Erase,
            cell => CHARACTERS.get(cell).map_or(Command::Submit, |&c| Command::Type(c.into())),
        })
    }
}
