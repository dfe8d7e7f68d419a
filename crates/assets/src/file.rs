//! What a loader is given.

use crate::folders::{self, Stamp};
use crate::{Cause, Error};
use std::{borrow::Cow, cell::RefCell};

/// A file's contents, borrowed from the program if it is embedded.
pub type Bytes = Cow<'static, [u8]>;

/// A file that is being loaded.
pub struct File {
    name: String,
    bytes: Bytes,
    /// This file and those read on its behalf: a change to any of them reloads it.
    stamps: RefCell<Vec<Stamp>>,
}

impl File {
    pub(crate) fn open(name: &str) -> Result<Self, Error> {
        let name = tidy(name)?;
        let (bytes, stamp) = folders::read(&name)?;
        Ok(Self { name, bytes, stamps: RefCell::new(stamp.into_iter().collect()) })
    }

    /// Its path inside the `assets` folder, with forward slashes.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The end of its name, after the last dot, in lower case.
    pub fn extension(&self) -> String {
        self.name.rsplit_once('.').map_or("", |(_, extension)| extension).to_lowercase()
    }

    /// Its contents.
    pub fn bytes(&self) -> &Bytes {
        &self.bytes
    }

    /// Its contents as UTF-8, less any byte-order mark.
    pub fn text(&self) -> Result<&str, Cause> {
        let text = str::from_utf8(&self.bytes).map_err(|error| format!("it must be saved as UTF-8 ({error})"))?;
        Ok(text.trim_start_matches('\u{feff}'))
    }

    /// Reads another file that this one needs, by its path inside the `assets` folder.
    pub fn read(&self, name: &str) -> Result<Bytes, Error> {
        let other = Self::open(name)?;
        self.stamps.borrow_mut().extend(other.stamps.into_inner());
        Ok(other.bytes)
    }

    pub(crate) fn error(&self, cause: Cause) -> Error {
        match self.stamps.borrow().first() {
            Some(stamp) => Error::new(stamp.path.display(), cause),
            None => Error::new(&self.name, cause),
        }
    }

    pub(crate) fn into_stamps(self) -> Vec<Stamp> {
        self.stamps.into_inner()
    }
}

/// The one spelling of a name. A file outside the folder is refused, since it would be missing from a shipped game.
pub(crate) fn tidy(name: &str) -> Result<String, Error> {
    let outside = || Error::new(name, "it is outside the assets folder; move it there and name it from there");
    if name.starts_with(['/', '\\']) || name.contains(':') {
        return Err(outside());
    }
    let mut parts = Vec::new();
    for part in name.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop().ok_or_else(outside)?),
            _ => parts.push(part),
        }
    }
    Ok(parts.join("/"))
}
