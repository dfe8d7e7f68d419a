//! Working memory that is not part of the game's value.

use std::ops::{Deref, DerefMut};

/// Buffers that are kept only so that a steady tick does not allocate. A clone starts with none, and
/// `clone_from` keeps the ones that it has, so what they hold between ticks must not matter.
#[derive(Debug, Default)]
pub(crate) struct Scratch<T>(T);

impl<T: Default> Clone for Scratch<T> {
    fn clone(&self) -> Self {
        Self::default()
    }

    fn clone_from(&mut self, _: &Self) {}
}

impl<T> Deref for Scratch<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Scratch<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}
