//! From the window's events to device events.

use crate::Viewport;
use statecade_core::input::{DeviceEvent, Key, MouseButton};
use statecade_core::math::vec2;
use winit::dpi::PhysicalPosition;
use winit::event::{self, KeyEvent, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};

/// A touchpad scrolls in pixels, and a game is told of lines.
const PIXELS_A_LINE: f64 = 40.0;

#[derive(Default)]
pub(super) struct Input {
    modifiers: ModifiersState,
    /// The finger that stands for the mouse: the first that went down.
    finger: Option<u64>,
}

impl Input {
    /// Whether `event` is F11 or Alt+Enter going down.
    pub(super) fn asks_for_fullscreen(&self, event: &WindowEvent) -> bool {
        let WindowEvent::KeyboardInput { event, is_synthetic: false, .. } = event else { return false };
        let is = |code| event.physical_key == PhysicalKey::Code(code);
        event.state.is_pressed()
            && !event.repeat
            && (is(KeyCode::F11) || is(KeyCode::Enter) && self.modifiers.alt_key())
    }

    pub(super) fn translate(&mut self, event: &WindowEvent, viewport: Viewport, mut report: impl FnMut(DeviceEvent)) {
        let pointer =
            |at: PhysicalPosition<f64>| DeviceEvent::Pointer(viewport.to_game(vec2(at.x as f32, at.y as f32)));
        match *event {
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // A synthetic press is a key that was already down as the window gained focus, and so meant for another.
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } => self.keyboard(event, report),
            WindowEvent::Focused(false) => report(DeviceEvent::FocusLost),
            WindowEvent::CursorMoved { position, .. } => report(pointer(position)),
            WindowEvent::MouseInput { state, button, .. } => {
                let button = match button {
                    event::MouseButton::Left => MouseButton::Left,
                    event::MouseButton::Right => MouseButton::Right,
                    event::MouseButton::Middle => MouseButton::Middle,
                    _ => return,
                };
                report(DeviceEvent::Mouse { button, down: state.is_pressed() });
            }
            WindowEvent::MouseWheel { delta, .. } => report(DeviceEvent::Wheel(match delta {
                MouseScrollDelta::LineDelta(_, lines) => -lines,
                MouseScrollDelta::PixelDelta(pixels) => (-pixels.y / PIXELS_A_LINE) as f32,
            })),
            WindowEvent::Touch(Touch { id, phase, location, .. }) => {
                if phase == TouchPhase::Started {
                    self.finger.get_or_insert(id);
                }
                if self.finger == Some(id) {
                    report(pointer(location));
                    if phase != TouchPhase::Moved {
                        let down = phase == TouchPhase::Started;
                        self.finger = down.then_some(id);
                        report(DeviceEvent::Mouse { button: MouseButton::Left, down });
                    }
                }
            }
            _ => {}
        }
    }

    fn keyboard(&self, event: &KeyEvent, mut report: impl FnMut(DeviceEvent)) {
        if let (PhysicalKey::Code(code), false) = (event.physical_key, event.repeat)
            && let Some(key) = key(code)
        {
            report(DeviceEvent::Key { key, down: event.state.is_pressed() });
        }
        // Windows reports AltGr, which types, as Control and Alt together.
        let shortcut = self.modifiers.super_key() || (self.modifiers.control_key() && !self.modifiers.alt_key());
        if let (Some(text), true) = (&event.text, event.state.is_pressed() && !shortcut) {
            text.chars().filter(|c| !c.is_control()).map(DeviceEvent::Typed).for_each(report);
        }
    }
}

/// Both libraries name keys after the W3C's `KeyboardEvent.code`, apart from these two.
fn key(code: KeyCode) -> Option<Key> {
    match code {
        KeyCode::SuperLeft => Some(Key::MetaLeft),
        KeyCode::SuperRight => Some(Key::MetaRight),
        _ => format!("{code:?}").parse().ok(),
    }
}
