use super::file::{MAX_RECORDING_BYTES, RECORDING};
use crate::save::envelope::Flaw;
use crate::{SaveError, StoredError};
use std::fmt;

/// Why a [`Recording`](super::Recording) could not be read or replayed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum ReplayError {
    /// The bytes are some other kind of file.
    NotARecording,
    /// It ends before it has said how the run began.
    CutShort,
    /// It is larger than [`MAX_RECORDING_BYTES`].
    TooLarge,
    /// The part that starts at this byte is not as it was written.
    Damaged(usize),
    /// It has this format, which is newer than any that this build knows.
    NewerFormat(u32),
    /// It is of the game with this name.
    OtherGame(String),
    /// The save that it starts from cannot be had.
    Save(SaveError),
    /// The settings or scores in it do not fit the game.
    Stored(StoredError),
    /// The game's checksum is not the recorded one.
    Differs {
        /// The first tick after which it is not, counting from 0.
        tick: u64,
        /// The [version](crate::Game::version) that made the recording, if it is not this one.
        recorded_by: Option<String>,
    },
}

impl From<Flaw> for ReplayError {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::OtherKind => Self::NotARecording,
            Flaw::Newer(format) => Self::NewerFormat(format),
            Flaw::TooLarge => Self::TooLarge,
            Flaw::CutShort => Self::CutShort,
            Flaw::Altered(at) => Self::Damaged(at),
        }
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotARecording => write!(f, "it is not a Statecade recording"),
            Self::CutShort => write!(f, "the recording is cut short"),
            Self::TooLarge => write!(f, "the recording is larger than the limit of {} MB", MAX_RECORDING_BYTES >> 20),
            Self::Damaged(at) => {
                write!(f, "the recording is damaged: the part from byte {at} is not as it was written")
            }
            Self::NewerFormat(format) => {
                write!(
                    f,
                    "the recording has the newer format {format}, and this build reads up to {}",
                    RECORDING.format
                )
            }
            Self::OtherGame(name) => write!(f, "it is a recording of another game, {name:?}"),
            Self::Save(cause) => write!(f, "the recording starts from a save: {cause}"),
            Self::Stored(cause) => write!(f, "the recording's stored values do not fit the game: {cause}"),
            Self::Differs { tick, recorded_by } => {
                write!(f, "the replay first differs from the recording at tick {tick}: ")?;
                match recorded_by {
                    Some(version) => write!(f, "it was recorded by version {version:?} of the game"),
                    None => write!(f, "the rules have changed, or they are not deterministic (try --check)"),
                }
            }
        }
    }
}

impl std::error::Error for ReplayError {}
