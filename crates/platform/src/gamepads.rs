//! Gamepads, which may be plugged in and pulled out at any time.

use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::{Axis, EventType, Gilrs, GilrsBuilder};
use statecade_core::input::{DeviceEvent, PadButton, Stick};
use statecade_core::math::vec2;

/// All the gamepads of the machine: none, if the system offers no way to reach them.
pub struct Gamepads {
    gilrs: Option<Gilrs>,
    /// Those that were there from the start, of which the system makes no report.
    unannounced: Vec<usize>,
}

impl Gamepads {
    /// Starts listening.
    pub fn open() -> Self {
        // The default filters would add a dead zone, which is for the game's bindings to choose.
        let builder =
            GilrsBuilder::new().with_default_filters(false).set_update_state(false).with_force_feedback(false);
        let gilrs = builder.build().ok();
        let unannounced = gilrs.iter().flat_map(Gilrs::gamepads).map(|(id, _)| id.into()).collect();
        Self { gilrs, unannounced }
    }

    /// Reports what has happened since the last call.
    pub fn poll(&mut self, mut report: impl FnMut(DeviceEvent)) {
        self.unannounced.drain(..).for_each(|pad| report(DeviceEvent::Pad { pad, connected: true }));
        let Some(gilrs) = &mut self.gilrs else { return };
        while let Some(event) = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs) {
            gilrs.update(&event);
            translate(&event, gilrs).into_iter().for_each(&mut report);
        }
    }
}

fn translate(event: &gilrs::Event, gilrs: &Gilrs) -> Option<DeviceEvent> {
    let pad = event.id.into();
    let stick = |stick, x, y| {
        let gamepad = gilrs.gamepad(event.id);
        DeviceEvent::Stick { pad, stick, tilt: vec2(gamepad.value(x), -gamepad.value(y)) }
    };
    Some(match event.event {
        EventType::Connected => DeviceEvent::Pad { pad, connected: true },
        EventType::Disconnected => DeviceEvent::Pad { pad, connected: false },
        EventType::ButtonPressed(which, _) => DeviceEvent::Button { pad, button: button(which)?, down: true },
        EventType::ButtonReleased(which, _) => DeviceEvent::Button { pad, button: button(which)?, down: false },
        EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
            stick(Stick::Left, Axis::LeftStickX, Axis::LeftStickY)
        }
        EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => {
            stick(Stick::Right, Axis::RightStickX, Axis::RightStickY)
        }
        _ => return None,
    })
}

fn button(button: gilrs::Button) -> Option<PadButton> {
    use gilrs::Button as Theirs;
    Some(match button {
        Theirs::South => PadButton::South,
        Theirs::East => PadButton::East,
        Theirs::West => PadButton::West,
        Theirs::North => PadButton::North,
        Theirs::LeftTrigger => PadButton::LeftBumper,
        Theirs::RightTrigger => PadButton::RightBumper,
        Theirs::LeftTrigger2 => PadButton::LeftTrigger,
        Theirs::RightTrigger2 => PadButton::RightTrigger,
        Theirs::LeftThumb => PadButton::LeftStick,
        Theirs::RightThumb => PadButton::RightStick,
        Theirs::Select => PadButton::Select,
        Theirs::Start => PadButton::Start,
        Theirs::DPadLeft => PadButton::PadLeft,
        Theirs::DPadRight => PadButton::PadRight,
        Theirs::DPadUp => PadButton::PadUp,
        Theirs::DPadDown => PadButton::PadDown,
        Theirs::C | Theirs::Z | Theirs::Mode | Theirs::Unknown => return None,
    })
}
