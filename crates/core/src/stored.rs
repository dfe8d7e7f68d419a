//! Data that is kept between runs, as TOML that a person can edit.

use crate::data::Data;
use crate::{Game, Saved, Settings};
use serde::{Deserialize, Serialize};
use std::fmt;

/// The version of the wrapping below, and of [`Settings`].
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct File<T> {
    format: u32,
    data: T,
}

/// One value that a game keeps between runs. The runner does the reading and writing.
#[derive(Clone, Copy)]
pub struct Stored {
    /// The name of its file, without `.toml`.
    pub name: &'static str,
    to_toml: fn(&Game) -> Result<String, toml::ser::Error>,
    from_toml: fn(&mut Game, &str) -> Result<(), toml::de::Error>,
}

/// Why a stored value could not be read or written.
#[derive(Clone, Debug, PartialEq)]
pub enum StoredError {
    /// The text has this format, which is newer than any that this build knows.
    NewerFormat(u32),
    /// The text or the value does not fit. This says where and why.
    Invalid(String),
}

impl fmt::Display for StoredError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NewerFormat(format) => write!(f, "its format is {format}, and this build reads up to {FORMAT}"),
            Self::Invalid(cause) => f.write_str(cause),
        }
    }
}

impl std::error::Error for StoredError {}

impl Stored {
    pub(crate) fn of<T: Saved>(name: &'static str) -> Self {
        Self {
            name,
            to_toml: |game| toml::to_string(&File { format: FORMAT, data: game.shared.data.get::<T>(Data::GAME) }),
            from_toml: |game, text| {
                *game.shared.data.get_mut(Data::GAME) = toml::from_str::<File<T>>(text)?.data;
                Ok(())
            },
        }
    }

    /// The game's value as text.
    pub fn to_toml(&self, game: &Game) -> Result<String, StoredError> {
        (self.to_toml)(game).map_err(|cause| StoredError::Invalid(cause.to_string()))
    }

    /// Gives the game the value in `text`. After an error the game is as it was.
    pub fn load_toml(&self, game: &mut Game, text: &str) -> Result<(), StoredError> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let invalid = |error: toml::de::Error| {
            let line = 1 + text.bytes().take(error.span().map_or(0, |span| span.start)).filter(|&b| b == b'\n').count();
            StoredError::Invalid(format!("line {line}: {}", error.message()))
        };
        let Version { format } = toml::from_str(text).map_err(invalid)?;
        if format > FORMAT {
            return Err(StoredError::NewerFormat(format));
        }
        (self.from_toml)(game, text).map_err(invalid)?;
        // Settings from before the game gained an action or a player do not mention them.
        let defaults = game.config().default_bindings();
        game.shared.data.get_mut::<Settings>(Data::GAME).bindings.complete_from(&defaults);
        Ok(())
    }
}

impl Game {
    /// Gives the game a value as [`with`](Self::with) does, and keeps it between runs in `NAME.toml`, beside the
    /// player's settings. `value` is what a new player starts with. Saves know it by the same name.
    ///
    /// Mark its type `#[serde(default)]`, and old files will still load when it gains a field.
    #[track_caller]
    pub fn stored<T: Saved>(mut self, name: &'static str, value: T) -> Self {
        let config = self.config_mut();
        let is_plain = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
        assert!(is_plain, "`{name}` cannot name a file: use letters, digits, `-` and `_`");
        let is_new = !config.stored.iter().any(|stored| stored.name.eq_ignore_ascii_case(name));
        assert!(is_new, "something is already stored as `{name}`");
        config.stored.push(Stored::of::<T>(name));
        config.saved.data::<T>(name);
        self.with(value)
    }

    /// All that the game keeps between runs, starting with its [`Settings`].
    pub fn stored_values(&self) -> &[Stored] {
        &self.config().stored
    }
}
