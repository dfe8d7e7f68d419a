//! From keys and buttons to the actions that a tick sees.
//!
//! [`Devices`] turns [`DeviceEvent`]s into one [`Input`] a tick, by the player's [`Bindings`]. That input is all
//! that a recording needs. Each scene reads it through its own [`Controls`].

mod action;
mod bindings;
mod controls;
mod device;
mod devices;
mod frame;
pub(crate) mod tape;

pub use action::Action;
pub(crate) use action::Actions;
pub use bindings::{Bindings, Control};
pub(crate) use controls::Hands;
pub use controls::{Controls, Pointer};
pub use device::{DeviceEvent, Key, MouseButton, PadButton, Stick};
pub use devices::Devices;
pub use frame::{Input, MAX_PLAYERS};
