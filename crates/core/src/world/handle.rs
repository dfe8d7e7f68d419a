use serde::{Deserialize, Serialize};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::ops::Deref;

/// An actor's serial number, which no other actor in the game ever has, above its slot in its type's table.
/// So ids sort in spawn order, and a reused slot never matches an old id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Id(pub u64);

impl Id {
    const SLOT_BITS: u32 = 24;
    pub const MAX_SLOTS: u32 = 1 << Self::SLOT_BITS;

    #[inline]
    pub fn new(serial: u64, slot: u32) -> Self {
        Self(serial << Self::SLOT_BITS | u64::from(slot))
    }

    #[inline]
    pub fn serial(self) -> u64 {
        self.0 >> Self::SLOT_BITS
    }

    #[inline]
    pub fn slot(self) -> usize {
        self.0 as usize % Self::MAX_SLOTS as usize
    }
}

/// Names one actor, and can be kept and saved. Once the actor is gone it names nothing, as does the default handle.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Handle<T: ?Sized> {
    pub(crate) id: Id,
    #[serde(skip)]
    actor: PhantomData<fn(&T)>,
}

impl<T: ?Sized> Handle<T> {
    pub(crate) fn new(id: Id) -> Self {
        Self { id, actor: PhantomData }
    }
}

// Derives would ask the same of `T`.
impl<T: ?Sized> Copy for Handle<T> {}

impl<T: ?Sized> Clone for Handle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: ?Sized> Default for Handle<T> {
    fn default() -> Self {
        Self::new(Id::default())
    }
}

impl<T: ?Sized> Eq for Handle<T> {}

impl<T: ?Sized> PartialEq for Handle<T> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<T: ?Sized> Hash for Handle<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl<T: ?Sized> fmt::Debug for Handle<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}#{}", crate::hooks::short_name(std::any::type_name::<T>()), self.id.serial())
    }
}

/// Another actor, to read. It dereferences to the actor, and can stand in for its [`Handle`].
#[derive(Debug)]
pub struct Found<'a, T: ?Sized> {
    pub(super) actor: &'a T,
    pub(super) handle: Handle<T>,
}

impl<T: ?Sized> Found<'_, T> {
    /// A handle that outlasts this tick.
    pub fn handle(self) -> Handle<T> {
        self.handle
    }
}

impl<T: ?Sized> Copy for Found<'_, T> {}

impl<T: ?Sized> Clone for Found<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: ?Sized> Deref for Found<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.actor
    }
}

impl<T: ?Sized> From<Found<'_, T>> for Handle<T> {
    fn from(found: Found<T>) -> Self {
        found.handle
    }
}
