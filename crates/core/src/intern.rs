//! Turns what a saved game names back into the `&'static` data that `Copy` handles hold.

use foldhash::HashSet;
use std::hash::Hash;
use std::sync::{LazyLock, Mutex, PoisonError};

/// Keeps one copy of each different value until the program ends.
pub(crate) struct Interner<T: ?Sized + 'static>(LazyLock<Mutex<HashSet<&'static T>>>);

impl<T: ?Sized + Eq + Hash> Interner<T>
where
    Box<T>: for<'a> From<&'a T>,
{
    pub(crate) const fn new() -> Self {
        Self(LazyLock::new(Mutex::default))
    }

    pub(crate) fn keep(&self, value: &T) -> &'static T {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.get(value).copied().unwrap_or_else(|| {
            let value: &'static T = Box::leak(value.into());
            kept.insert(value);
            value
        })
    }
}
