//! Keeps a game's stored values in the player's folder. Nothing that goes wrong here stops the game.

use super::notice;
use crate::{Game, Stored, StoredError};
use statecade_platform::files;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// Far above any settings or scores, and small enough to parse at once.
const MAX_BYTES: u64 = 16 << 20;

#[derive(Default)]
pub(super) struct Storage {
    files: Vec<File>,
}

struct File {
    stored: Stored,
    path: PathBuf,
    /// The value as the file last had it. An unchanged value is not written, so a person's comments survive.
    known: Option<String>,
    has_failed: bool,
}

impl Storage {
    /// Loads what there is into `game`.
    pub fn open(folder: &Path, game: &mut Game) -> Self {
        let stored = game.stored_values().to_vec();
        Self { files: stored.into_iter().filter_map(|stored| File::open(stored, folder, game)).collect() }
    }

    pub fn write_changes(&mut self, game: &Game) {
        for file in &mut self.files {
            let outcome = file.write_change(game);
            if let Some(cause) = outcome.as_ref().err().filter(|_| !file.has_failed) {
                notice(format_args!("warning: cannot write {}: {cause}", file.path.display()));
            }
            file.has_failed = outcome.is_err();
        }
    }
}

impl File {
    /// None for a file that must be left as it is.
    fn open(stored: Stored, folder: &Path, game: &mut Game) -> Option<Self> {
        let path = folder.join(format!("{}.toml", stored.name));
        let warn = |cause: &dyn std::fmt::Display, outcome: &str| {
            notice(format_args!("warning: {}: {cause}. Starting from the defaults; {outcome}", path.display()));
        };
        let leave = |cause: &dyn std::fmt::Display| {
            warn(cause, "the file is left as it is, and changes will not be kept");
            None
        };
        let loaded = match read(&path) {
            Ok(text) => stored.load_toml(game, &text).map(|()| stored.to_toml(game).ok()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) if error.kind() == io::ErrorKind::InvalidData => Err(StoredError::Invalid(error.to_string())),
            Err(error) => return leave(&error),
        };
        let known = match loaded {
            Ok(known) => known,
            Err(StoredError::Invalid(cause)) => {
                let Ok(aside) = files::set_aside(&path) else { return leave(&cause) };
                warn(&cause, &format!("the file is kept as {}", aside.display()));
                None
            }
            Err(newer) => return leave(&newer),
        };
        Some(Self { stored, path, known, has_failed: false })
    }

    fn write_change(&mut self, game: &Game) -> Result<(), Box<dyn std::error::Error>> {
        let text = self.stored.to_toml(game)?;
        if self.known.as_ref() != Some(&text) {
            files::write_atomically(&self.path, text.as_bytes())?;
            self.known = Some(text);
        }
        Ok(())
    }
}

fn read(path: &Path) -> io::Result<String> {
    read_text(path, MAX_BYTES)
}

/// Refuses a file of more than `limit` bytes without reading it all.
pub(super) fn read_text(path: &Path, limit: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    files::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    let invalid = |cause: String| io::Error::new(io::ErrorKind::InvalidData, cause);
    if bytes.len() as u64 > limit {
        return Err(invalid(format!("it is larger than the limit of {} MB", limit >> 20)));
    }
    String::from_utf8(bytes).map_err(|error| {
        let line = 1 + error.as_bytes()[..error.utf8_error().valid_up_to()].iter().filter(|&&b| b == b'\n').count();
        invalid(format!("line {line}: it is not UTF-8 text; save it as UTF-8"))
    })
}
