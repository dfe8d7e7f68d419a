//! A game to bytes and back.

mod compare;
pub(crate) mod envelope;
mod record;
mod slots;
mod types;

pub use compare::SavedValues;
pub use slots::SaveSlot;
pub(crate) use slots::SaveSlots;
pub use types::{Saved, SavedTypes};

use crate::draw::{Camera, Particles};
use crate::tile_map::Grid;
use crate::{Game, MenuStyle};
use envelope::{Envelope, Flaw, from_cbor, put_section, to_cbor};
use record::GameRecord;
use serde::{Deserialize, Serialize};
use std::fmt;

/// The largest save that is written or read.
pub const MAX_SAVE_BYTES: usize = 64 << 20;

/// The format is the version of [`Header`] and of the layout in `record.rs`.
const SAVE: Envelope = Envelope { signature: *b"\x89SC-SAV\n", format: 1, max_bytes: MAX_SAVE_BYTES };
const HEADER: u8 = b'H';
const GAME: u8 = b'G';

#[derive(Serialize, Deserialize)]
struct Header {
    game: String,
    label: String,
}

/// Why a game could not be saved or loaded.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum SaveError {
    /// The game has no list of its types.
    NoList,
    /// The bytes are some other kind of file.
    NotASave,
    /// The end is missing.
    CutShort,
    /// It is larger than [`MAX_SAVE_BYTES`].
    TooLarge,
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
    /// The bytes are not as they were written.
    Damaged(String),
}

impl From<Flaw> for SaveError {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::OtherKind => Self::NotASave,
            Flaw::Newer(format) => Self::NewerFormat(format),
            Flaw::TooLarge => Self::TooLarge,
            Flaw::CutShort => Self::CutShort,
            Flaw::Altered(at) => Self::Damaged(format!("the part from byte {at} is not as it was written")),
        }
    }
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoList => write!(f, "this game does not list its types for saving: see `saves`"),
            Self::NotASave => write!(f, "it is not a Statecade save"),
            Self::CutShort => write!(f, "the save is cut short or damaged"),
            Self::TooLarge => write!(f, "the save is larger than the limit of {} MB", MAX_SAVE_BYTES >> 20),
            Self::OtherGame(name) => write!(f, "it is a save of another game, {name:?}"),
            Self::NewerFormat(format) => {
                write!(f, "the save has the newer format {format}, and this build reads up to {}", SAVE.format)
            }
            Self::UnknownType(name) => {
                write!(f, "it holds a {name:?}, which is not in this game's list of saved types")
            }
            Self::BadValue { name, cause } => write!(f, "in {name:?}: {cause}"),
            Self::Damaged(cause) => write!(f, "the save is damaged: {cause}"),
        }
    }
}

impl std::error::Error for SaveError {}

impl Game {
    /// Adds to the list of the types that the game's saves can hold. Once there is a list, it must be complete.
    pub fn saved_types(mut self, list: impl FnOnce(&mut SavedTypes) -> &mut SavedTypes) -> Self {
        let types = &mut self.config_mut().saved;
        types.in_use = true;
        types
            .data::<Camera>("statecade.camera")
            .data::<Particles>("statecade.particles")
            .data::<Grid>("statecade.grid");
        list(types.data::<MenuStyle>("statecade.menu-style"));
        self
    }

    /// Whether the game has listed its types, and so can be saved.
    pub fn can_save(&self) -> bool {
        self.config().saved.in_use
    }

    /// The whole game as bytes, apart from its [save slots](crate::Tick::save_to).
    pub fn save(&self) -> Result<Vec<u8>, SaveError> {
        self.save_labelled(String::new())
    }

    fn save_labelled(&self, label: String) -> Result<Vec<u8>, SaveError> {
        let bad_value = |cause| SaveError::BadValue { name: self.name().into(), cause };
        let header = Header { game: self.name().into(), label };
        let record = self.can_save().then(|| GameRecord::of(self)).ok_or(SaveError::NoList)??;
        let mut bytes = SAVE.begin();
        put_section(&mut bytes, HEADER, &to_cbor(&header).map_err(bad_value)?);
        put_section(&mut bytes, GAME, &to_cbor(&record).map_err(bad_value)?);
        if bytes.len() > MAX_SAVE_BYTES { Err(SaveError::TooLarge) } else { Ok(bytes) }
    }

    /// Becomes the game that was [saved](Self::save), without running any hook. After an error it is as it was.
    ///
    /// [Stored](Self::stored) values go back too. To keep the player's own, see [`Belongings`](crate::Belongings).
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), SaveError> {
        let (_, record) = self.open_save(bytes)?;
        from_cbor::<GameRecord>(record).map_err(SaveError::Damaged)?.restore(self)
    }

    /// The label and the rest of a save that is whole, and is of this game.
    fn open_save<'a>(&self, bytes: &'a [u8]) -> Result<(String, &'a [u8]), SaveError> {
        let mut sections = SAVE.open(bytes)?;
        let Header { game, label } = from_cbor(sections.expect(HEADER)?).map_err(SaveError::Damaged)?;
        let record = sections.expect(GAME)?;
        sections.finish()?;
        if game != self.name() {
            return Err(SaveError::OtherGame(game));
        }
        if self.can_save() { Ok((label, record)) } else { Err(SaveError::NoList) }
    }
}
