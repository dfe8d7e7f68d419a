//! Shapes, and finding the ones that touch.

mod broad;
mod contact;
mod convex;
mod mask;
mod outline;
mod shape;
#[cfg(test)]
mod tests;
mod tree;
mod wrap;

pub(crate) use broad::{BroadPhase, MAX_PAIRS, Pair};
pub use contact::{Contact, Hit};
pub(crate) use contact::{gap, meet, path};
pub use mask::Mask;
pub use shape::Shape;
pub(crate) use shape::{NOWHERE, is_finite};
pub(crate) use tree::{Seeker, Tree};
pub(crate) use wrap::images;

/// Folds `word` into `hash`, in the same way on every platform.
#[inline]
const fn mix(hash: u64, word: u64) -> u64 {
    let mixed = (hash ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    mixed ^ (mixed >> 29)
}
