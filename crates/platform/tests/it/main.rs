//! The parts of the platform that need no device.

mod pacing;
#[cfg(feature = "mixer")]
mod sound;
#[cfg(feature = "mixer")]
mod sound_files;
mod viewport;
