//! What a game sounds like, as output for a mixer to play.

mod output;
mod recording;
mod tone;
mod tune;
mod value;

pub use output::{Loop, Sounds};
pub use recording::Recording;
pub use tone::{Tone, Wave};
pub use value::{Mix, Sound, Source};
