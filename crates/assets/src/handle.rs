//! The handle that a game keeps.

use crate::{Cause, Error, File, Name, store};
use serde::{Deserialize, Serialize};
use std::{fmt, marker::PhantomData, ops::Deref};

/// Something that can be made from a file.
pub trait Load: Sized + Send + Sync + 'static {
    /// Decodes `file`. The caller adds its path to any error.
    fn load(file: &File) -> Result<Self, Cause>;
}

/// A file in the game's `assets` folder, as a `T`. It dereferences to the `T`, loading it the first time.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Asset<T> {
    name: Name,
    #[serde(skip)]
    kind: PhantomData<fn() -> T>,
}

impl<T> Asset<T> {
    /// The file at this path inside the `assets` folder. Nothing is read yet.
    pub const fn file(name: &'static str) -> Self {
        Self { name: Name(name), kind: PhantomData }
    }

    /// Like [`file`](Self::file), for a path that is made at run time.
    pub fn named(name: &str) -> Self {
        Self::file(Name::intern(name).0)
    }

    /// Its path inside the `assets` folder.
    pub const fn name(self) -> &'static str {
        self.name.0
    }
}

impl<T: Load> Asset<T> {
    /// The contents, or why they cannot be had.
    #[inline]
    pub fn try_get(self) -> Result<&'static T, Error> {
        store::get(self.name.0)
    }

    /// The contents. After a reload they are at a new address, so the address can key a cache.
    ///
    /// A missing or bad file [ends the game](Error::raise).
    #[inline]
    pub fn get(self) -> &'static T {
        self.try_get().unwrap_or_else(|error| error.raise())
    }
}

impl<T: Load> Deref for Asset<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        self.get()
    }
}

// Deriving these would ask the same of `T`.
impl<T> Clone for Asset<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Asset<T> {}

impl<T> PartialEq for Asset<T> {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl<T> Eq for Asset<T> {}

impl<T> fmt::Debug for Asset<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.name.0.fmt(f)
    }
}

impl Load for String {
    fn load(file: &File) -> Result<Self, Cause> {
        Ok(file.text()?.replace("\r\n", "\n"))
    }
}
