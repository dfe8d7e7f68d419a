//! Keeps a game's stored values and save slots in the player's folder. Nothing that goes wrong here stops the game.

use super::slots::SlotFiles;
use super::{disk::read_text, notice};
use crate::{Game, Stored, StoredError};
use statecade_platform::files;
use std::io;
use std::path::{Path, PathBuf};

/// Far above any settings or scores, and small enough to parse at once.
const MAX_BYTES: usize = 16 << 20;

#[derive(Default)]
pub(super) struct Storage {
    files: Vec<File>,
    slots: Option<SlotFiles>,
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
        let files = stored.into_iter().filter_map(|stored| File::open(stored, folder, game)).collect();
        Self { files, slots: game.can_save().then(|| SlotFiles::open(folder, game)) }
    }

    /// Quick enough for every tick, so that a save is on the disk by the time that the player sees it made.
    pub fn write_slots(&mut self, game: &Game) {
        self.slots.iter_mut().for_each(|slots| slots.write_changes(game, false));
    }

    pub fn write_changes(&mut self, game: &Game) {
        self.slots.iter_mut().for_each(|slots| slots.write_changes(game, true));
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
        let loaded = match read_text(&path, MAX_BYTES) {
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
