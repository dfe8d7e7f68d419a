//! The files that flags and playtests name. Each error starts with the file's name.

use super::Failure;
use crate::{Game, MAX_RECORDING_BYTES, MAX_SAVE_BYTES, Recording};
use statecade_platform::files;
use std::io::{self, Read};
use std::path::Path;

/// Reads no more than one byte past `limit`, which is enough to tell that a file is too large.
pub(super) fn read_bytes(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    files::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(super) fn read_text(path: &Path, limit: usize) -> io::Result<String> {
    let bytes = read_bytes(path, limit)?;
    let invalid = |cause: String| io::Error::new(io::ErrorKind::InvalidData, cause);
    if bytes.len() > limit {
        return Err(invalid(format!("it is larger than the limit of {} MB", limit >> 20)));
    }
    String::from_utf8(bytes).map_err(|error| {
        let line = 1 + error.as_bytes()[..error.utf8_error().valid_up_to()].iter().filter(|&&b| b == b'\n').count();
        invalid(format!("line {line}: it is not UTF-8 text; save it as UTF-8"))
    })
}

/// Reads a recording, and makes a `game` that has not started as the recorded one was at first.
pub(crate) fn open_recording(path: &Path, game: &mut Game) -> Result<Recording, Failure> {
    let bytes = read_bytes(path, MAX_RECORDING_BYTES).map_err(|cause| Failure::in_file(path, cause))?;
    let recording = Recording::from_bytes(&bytes).and_then(|mut recording| recording.set_up(game).map(|()| recording));
    recording.map_err(|cause| Failure::in_file(path, cause))
}

pub(crate) fn load(path: &Path, game: &mut Game) -> Result<(), Failure> {
    let bytes = read_bytes(path, MAX_SAVE_BYTES).map_err(|cause| Failure::in_file(path, cause))?;
    game.load(&bytes).map_err(|cause| Failure::in_file(path, cause))
}

pub(crate) fn save(path: &Path, game: &Game) -> Result<(), Failure> {
    let bytes = game.save().map_err(|cause| Failure::in_file(path, cause))?;
    files::write_atomically(path, &bytes).map_err(|cause| Failure::in_file(path, cause))
}

/// Finds the usual mistakes in the name of a file to write, before someone has played for an hour.
pub(super) fn require_place(path: &Path) -> Result<(), Failure> {
    match path.parent() {
        _ if path.is_dir() => Err(Failure::in_file(path, "it is a folder")),
        Some(folder) if !folder.as_os_str().is_empty() && !folder.is_dir() => {
            Err(Failure::in_file(path, format_args!("there is no folder {}", folder.display())))
        }
        _ => Ok(()),
    }
}
