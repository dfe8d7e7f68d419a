use crate::input::Control;
use crate::prelude::*;
use serde::{Deserialize, Serialize};
use std::fmt;

/// How long to wait for a key, so that someone with only a mouse is not stuck.
const SECONDS_TO_PRESS: u64 = 5;

/// A scene that shows each action's keys and buttons, and lets the player change them. Push it.
///
/// [`Game::label`] chooses which actions it lists, and what it calls them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ControlsScreen {
    player: usize,
    /// The row of the action that is waiting for a key.
    asking: usize,
}

impl Scene for ControlsScreen {
    fn beneath(&self) -> Beneath {
        Beneath::Frozen
    }

    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        menu.title("Controls");
        let players = tick.data::<Settings>().bindings.players();
        if players > 1 {
            let mut number = self.player + 1;
            menu.choice("Player", &mut number, &[1, 2, 3, 4][..players.min(4)]);
            self.player = number - 1;
        }
        for row in 0..tick.labelled_actions().len() {
            let (action, label) = tick.labelled_actions()[row];
            if menu.button_showing(label, Firsts(tick.data::<Settings>().bindings.controls(self.player, action))) {
                self.asking = row;
                tick.push(AskControl { label: label.into() });
            }
        }
        menu.slider("Dead zone", &mut tick.data_mut::<Settings>().dead_zone, 0.0..=0.9, 0.1);
        if menu.button("Reset to defaults") {
            tick.data_mut::<Settings>().bindings = tick.default_bindings();
        }
        if menu.button("Back") || menu.cancelled() {
            tick.pop();
        }
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.message::<Control>(|screen, &control, tick| {
            if let Some(&(action, _)) = tick.labelled_actions().get(screen.asking) {
                tick.data_mut::<Settings>().bindings.rebind(screen.player, action, control);
            }
        });
    }
}

/// An action's first key and first gamepad button, in few letters.
struct Firsts<'a>(&'a [Control]);

impl fmt::Display for Firsts<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (on_gamepad, separator) in [(false, " / "), (true, "")] {
            let first = self.0.iter().find(|control| control.is_on_gamepad() == on_gamepad);
            write!(f, "{}{separator}", first.map(|control| control.short_name()).as_deref().unwrap_or("-"))?;
        }
        Ok(())
    }
}

/// Waits for a key or button, and gives it back as its result.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct AskControl {
    label: String,
}

impl Scene for AskControl {
    fn beneath(&self) -> Beneath {
        Beneath::Frozen
    }

    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        let seconds_left = SECONDS_TO_PRESS.saturating_sub(tick.now() / u64::from(tick.ticks_per_second()));
        menu.title(&self.label);
        menu.label("Press a key or button");
        menu.label(format_args!("Escape cancels ({seconds_left})"));
        match tick.pressed_control() {
            Some(control) if !control.is_reserved() => tick.pop_with(control),
            Some(_) => tick.pop(),
            None if seconds_left == 0 || menu.cancelled() => tick.pop(),
            None => {}
        }
    }
}
