//! What a game sounds like, as output for a mixer to play.

mod output;
mod tone;
mod value;

pub use output::{Loop, Sounds};
pub use tone::{Samples, Tone};
pub use value::{Mix, Sound, Source};
