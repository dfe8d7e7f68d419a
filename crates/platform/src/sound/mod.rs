//! From a tick's sounds to samples, and from samples to the sound device.

mod library;
mod mixer;
#[cfg(feature = "sound")]
#[cfg_attr(target_family = "wasm", path = "web_speaker.rs")]
mod speaker;
mod tape;
mod voice;

#[cfg(feature = "sound")]
pub use speaker::Speaker;
pub use tape::Tape;
