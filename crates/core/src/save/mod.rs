//! A game to bytes and back.

mod record;
mod types;

pub use types::{Saved, SavedTypes};

use crate::{Game, MenuStyle};
use record::GameRecord;
use serde::{Deserialize, Serialize};
use std::fmt;

/// The version of the layout in `record.rs`.
const FORMAT: u32 = 1;

/// Comes first, so that it can be read whatever follows.
#[derive(Serialize, Deserialize)]
struct Header {
    format: u32,
    game: String,
}

/// Why a game could not be saved or loaded.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum SaveError {
    /// The game has no list of its types.
    NoList,
    /// The save is of the game with this name.
    OtherGame(String),
    /// The save has this format, which is newer than any that this build knows.
    NewerFormat(u32),
    /// The save has a type of this name, and the game's list does not.
    UnknownType(String),
    /// A value does not fit its type.
    BadValue {
        /// The type's name in the game's list.
        name: String,
        /// What serde says.
        cause: String,
    },
    /// The bytes are cut short, altered or not a save at all.
    Damaged(String),
}

impl SaveError {
    fn bad_value(name: &str, ciborium::value::Error::Custom(cause): ciborium::value::Error) -> Self {
        Self::BadValue { name: name.into(), cause }
    }

    fn damaged(error: ciborium::de::Error<std::io::Error>) -> Self {
        use ciborium::de::Error;
        Self::Damaged(match error {
            Error::Io(_) => "it is cut short".into(),
            Error::Syntax(offset) => format!("byte {offset} makes no sense"),
            Error::Semantic(_, cause) => cause,
            Error::RecursionLimitExceeded => "it is nested too deeply".into(),
        })
    }
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoList => write!(f, "this game does not list its types for saving: see `saves`"),
            Self::OtherGame(name) => write!(f, "it is a save of another game, {name:?}"),
            Self::NewerFormat(format) => write!(f, "its format is {format}, and this build reads up to {FORMAT}"),
            Self::UnknownType(name) => {
                write!(f, "it holds a {name:?}, which is not in this game's list of saved types")
            }
            Self::BadValue { name, cause } => write!(f, "in {name:?}: {cause}"),
            Self::Damaged(cause) => write!(f, "it is damaged or not a save: {cause}"),
        }
    }
}

impl std::error::Error for SaveError {}

impl Game {
    /// Adds to the list of the types that the game's saves can hold. Once there is a list, it must be complete.
    pub fn saved_types(mut self, list: impl FnOnce(&mut SavedTypes) -> &mut SavedTypes) -> Self {
        let types = &mut self.config_mut().saved;
        types.in_use = true;
        list(types.data::<MenuStyle>("statecade.menu-style"));
        self
    }

    /// The whole game as CBOR.
    pub fn save(&self) -> Result<Vec<u8>, SaveError> {
        let mut bytes = Vec::new();
        let header = Header { format: FORMAT, game: self.name().into() };
        let record = GameRecord::of(self)?;
        ciborium::into_writer(&header, &mut bytes)
            .and_then(|()| ciborium::into_writer(&record, &mut bytes))
            .map_err(|cause| SaveError::BadValue { name: self.name().into(), cause: cause.to_string() })?;
        Ok(bytes)
    }

    /// Becomes the game that was [saved](Self::save), without running any hook. After an error it is as it was.
    pub fn load(&mut self, mut bytes: &[u8]) -> Result<(), SaveError> {
        let Header { format, game } = ciborium::from_reader(&mut bytes).map_err(SaveError::damaged)?;
        if !self.config().saved.in_use {
            Err(SaveError::NoList)
        } else if format > FORMAT {
            Err(SaveError::NewerFormat(format))
        } else if game != self.name() {
            Err(SaveError::OtherGame(game))
        } else {
            ciborium::from_reader::<GameRecord, _>(bytes).map_err(SaveError::damaged)?.restore(self)
        }
    }
}
