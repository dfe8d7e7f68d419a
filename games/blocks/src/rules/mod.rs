//! What can happen to the falling piece, a module each.

mod fall;
mod hold;
mod lock;
mod rotate;
mod shift;

pub use fall::{Dropped, Gravity, HardDrop};
pub use hold::Hold;
pub use lock::{LOCK_DELAY, LockTimer, Locked, Spin};
pub use rotate::Rotate;
pub use shift::Shift;
