//! Sprite sheets, and animations that run on ticks.

mod animator;
mod sheet;
mod timeline;

pub use animator::{Animate, Animated, Animator};
pub use sheet::Sheet;
pub use timeline::Animation;
pub(crate) use timeline::frame_after;
