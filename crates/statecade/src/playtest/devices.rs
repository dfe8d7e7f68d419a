//! Playing with keys, the pointer and sticks, and working menus.

use super::Playtest;
use crate::TextBox;
use crate::input::{Action, Control, DeviceEvent, MouseButton, Stick};
use crate::math::Vec2;

/// How long [`Playtest::select`] waits for a menu to appear, in ticks.
const MENU_PATIENCE: u32 = 1200;

impl Playtest {
    /// Reports something from a device, for the next tick to see through the player's bindings.
    pub fn device(&mut self, event: DeviceEvent) -> &mut Self {
        self.devices.event(event);
        self
    }

    fn control(&mut self, control: impl Into<Control>, down: bool) -> &mut Self {
        self.device(match control.into() {
            Control::Key(key) => DeviceEvent::Key { key, down },
            Control::Button(button) => DeviceEvent::Button { pad: 0, button, down },
            Control::Mouse(button) => DeviceEvent::Mouse { button, down },
        })
    }

    /// Runs one tick with a key, a gamepad's button or a mouse's button down, and lets it go.
    pub fn key(&mut self, key: impl Into<Control> + Copy) -> &mut Self {
        self.control(key, true).step().control(key, false)
    }

    /// Waits out any fade, and types the text, a character a tick.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self.settle(), |play, c| play.device(DeviceEvent::Typed(c)).step())
    }

    /// Runs one tick with the pointer at this place, where it then stays.
    pub fn point(&mut self, at: Vec2) -> &mut Self {
        self.device(DeviceEvent::Pointer(at)).step()
    }

    /// Waits out any fade, runs one tick with the left mouse button down at this place, and lets it go.
    pub fn click(&mut self, at: Vec2) -> &mut Self {
        self.settle().device(DeviceEvent::Pointer(at)).key(MouseButton::Left)
    }

    /// Waits out any fade, and runs three ticks: one presses at `from`, one moves to `to`, and one lets go.
    pub fn drag(&mut self, from: Vec2, to: Vec2) -> &mut Self {
        self.settle().control(MouseButton::Left, true).point(from).point(to).control(MouseButton::Left, false).step()
    }

    /// Tilts the left stick from the next tick on.
    pub fn steer(&mut self, tilt: Vec2) -> &mut Self {
        self.device(DeviceEvent::Stick { pad: 0, stick: Stick::Left, tilt })
    }

    /// Tilts the right stick from the next tick on.
    pub fn aim(&mut self, tilt: Vec2) -> &mut Self {
        self.device(DeviceEvent::Stick { pad: 0, stick: Stick::Right, tilt })
    }

    /// Waits for a menu, through any fade and reading any [`TextBox`], and steers it to the row with this label.
    ///
    /// # Panics
    /// If there is no such row to select. The message lists the rows.
    #[track_caller]
    pub fn select(&mut self, label: &str) -> &mut Self {
        for _ in 0..MENU_PATIENCE {
            if self.settle().menu().is_some() || self.is_over() {
                break;
            }
            _ = if self.scene::<TextBox>().is_some() { self.tap(Action::Confirm) } else { self.step() };
        }
        let labels = || self.menu().into_iter().flat_map(|menu| menu.rows().map(|(label, _)| label.to_owned()));
        let labels: Vec<String> = labels().collect();
        for _ in 0..2 * labels.len() {
            if self.menu().and_then(|menu| menu.rows().nth(menu.selected())).is_some_and(|row| row.0 == label) {
                return self;
            }
            self.tap(Action::Down);
        }
        panic!("cannot select {label:?} in the menu {labels:?}, with the scenes {:?}", self.scenes());
    }

    /// [Selects](Self::select) a row and confirms it.
    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.select(label).tap(Action::Confirm)
    }
}
