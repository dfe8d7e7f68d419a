//! From a page's events to device events.

use super::canvas::Canvas;
use super::page::window;
use statecade_core::input::{DeviceEvent, Key, MouseButton, PadButton};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, PointerEvent, WheelEvent};

pub(super) const EVENTS: [&str; 9] =
    ["keydown", "keyup", "pointerdown", "pointermove", "pointerup", "pointercancel", "wheel", "contextmenu", "blur"];

/// Browsers scroll about this far for one notch of a wheel, which a game is told is a line.
const PIXELS_A_LINE: f64 = 100.0;
/// The buttons on the page are a gamepad, with a number that no real one has.
const TOUCH_PAD: usize = usize::MAX;
/// In the order of the bits of `PointerEvent.buttons`.
const MOUSE_BUTTONS: [MouseButton; 3] = [MouseButton::Left, MouseButton::Right, MouseButton::Middle];

#[derive(Default)]
pub(super) struct Input {
    mouse_buttons: u16,
    /// The finger that stands for the mouse: the first that went down away from the page's buttons.
    finger: Option<i32>,
    /// Each finger that went down on one of the page's buttons, and the button that it has slid to.
    thumbs: Vec<(i32, Option<PadButton>)>,
}

impl Input {
    pub(super) fn translate(
        &mut self,
        name: &str,
        event: &Event,
        canvas: &Canvas,
        mut report: impl FnMut(DeviceEvent),
    ) {
        match name {
            "keydown" | "keyup" => keyboard(event.unchecked_ref(), name == "keydown", report),
            "wheel" => {
                let event: &WheelEvent = event.unchecked_ref();
                // With Control, it is the browser's zoom.
                if !event.ctrl_key() {
                    event.prevent_default();
                    let a_line = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { PIXELS_A_LINE } else { 1.0 };
                    report(DeviceEvent::Wheel((event.delta_y() / a_line) as f32));
                }
            }
            "contextmenu" => event.prevent_default(),
            "blur" => self.release_all(report),
            _ => self.pointer(name, event.unchecked_ref(), canvas, report),
        }
    }

    pub(super) fn release_all(&mut self, mut report: impl FnMut(DeviceEvent)) {
        *self = Self::default();
        report(DeviceEvent::FocusLost);
    }

    fn pointer(&mut self, name: &str, event: &PointerEvent, canvas: &Canvas, mut report: impl FnMut(DeviceEvent)) {
        let (id, lifted) = (event.pointer_id(), matches!(name, "pointerup" | "pointercancel"));
        let is_finger = event.pointer_type() == "touch";
        if name == "pointerdown" {
            // In a frame, as on itch.io, keys go to the page around it until it asks for them.
            _ = window().focus();
            if button_under(event).is_some() {
                self.thumbs.push((id, None));
            } else if is_finger {
                self.finger.get_or_insert(id);
            }
        }
        if let Some((_, held)) = self.thumbs.iter_mut().find(|(thumb, _)| *thumb == id) {
            let now = button_under(event).filter(|_| !lifted);
            let before = std::mem::replace(held, now);
            for (button, down) in [(before, false), (now, true)].into_iter().filter(|_| before != now) {
                button.into_iter().for_each(|button| report(DeviceEvent::Button { pad: TOUCH_PAD, button, down }));
            }
            self.thumbs.retain(|&(thumb, _)| !lifted || thumb != id);
        } else if !is_finger || self.finger == Some(id) {
            if name != "pointercancel" {
                report(DeviceEvent::Pointer(canvas.place(event)));
            }
            // A second mouse button comes as a move, so compare them all every time.
            let buttons = if lifted { 0 } else { event.buttons() };
            let changed = std::mem::replace(&mut self.mouse_buttons, buttons) ^ buttons;
            for (bit, button) in MOUSE_BUTTONS.into_iter().enumerate().filter(|(bit, _)| changed >> bit & 1 == 1) {
                report(DeviceEvent::Mouse { button, down: buttons >> bit & 1 == 1 });
            }
            self.finger.take_if(|finger| lifted && *finger == id);
        }
    }
}

fn button_under(event: &PointerEvent) -> Option<PadButton> {
    let element = window().document()?.element_from_point(event.client_x() as f32, event.client_y() as f32)?;
    let name = element.get_attribute("data-button")?;
    serde::Deserialize::deserialize(serde::de::value::StrDeserializer::<serde::de::value::Error>::new(&name)).ok()
}

fn keyboard(event: &KeyboardEvent, down: bool, mut report: impl FnMut(DeviceEvent)) {
    let key = event.code().parse::<Key>().ok();
    // Windows reports AltGr, which types, as Control and Alt together.
    let shortcut = event.meta_key() || event.ctrl_key() != event.alt_key();
    // Left alone, arrows and Space scroll the page, and Tab leaves it.
    if !shortcut && !matches!(key, Some(Key::F5 | Key::F11 | Key::F12)) {
        event.prevent_default();
    }
    if let Some(key) = key.filter(|_| !event.repeat()) {
        report(DeviceEvent::Key { key, down });
    }
    // Any longer name is not a character, but a key such as "Enter". On a Mac, Alt types.
    if let Ok(typed) = event.key().parse()
        && down
        && !event.meta_key()
        && (!event.ctrl_key() || event.alt_key())
    {
        report(DeviceEvent::Typed(typed));
    }
}
