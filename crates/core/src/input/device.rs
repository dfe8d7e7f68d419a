//! What keyboards, gamepads and pointers report, before any binding applies.

use crate::math::Vec2;
use serde::{Deserialize, Serialize};

/// A key by its place on the keyboard, whatever the layout prints on it.
pub use keyboard_types::Code as Key;

/// A gamepad button. The four face buttons are named by place, since makers label them differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Select,
    Start,
    PadLeft,
    PadRight,
    PadUp,
    PadDown,
}

/// One of a gamepad's two sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Stick {
    Left,
    Right,
}

/// A mouse button. A touch counts as the left one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum MouseButton {
    Left,
    Right,
    Middle,
}

/// One report from a device. `pad` is any number that tells connected gamepads apart.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum DeviceEvent {
    /// A key went down or up. The system's own key repeat is not reported.
    Key { key: Key, down: bool },
    /// A character was typed, in the player's layout.
    Typed(char),
    /// A gamepad was plugged in or pulled out.
    Pad { pad: usize, connected: bool },
    /// A gamepad button went down or up.
    Button { pad: usize, button: PadButton, down: bool },
    /// A stick moved. Each axis runs from -1 to 1, with y downwards and no dead zone.
    Stick { pad: usize, stick: Stick, tilt: Vec2 },
    /// The mouse or a finger moved to this place, in the game's own pixels.
    Pointer(Vec2),
    /// A mouse button or a finger went down or up.
    Mouse { button: MouseButton, down: bool },
    /// The wheel turned by this many lines, positive to scroll down.
    Wheel(f32),
    /// The window lost the keyboard, and will not hear keys go up.
    FocusLost,
}
