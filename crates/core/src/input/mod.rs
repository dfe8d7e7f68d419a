//! From keys and buttons to the actions that a tick sees.

mod device;

pub use device::{Button, DeviceEvent, Key, MouseButton, Stick};
