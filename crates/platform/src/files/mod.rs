//! The player's own files. On the web they are entries in the browser's local storage.

#[cfg_attr(not(target_family = "wasm"), path = "disk.rs")]
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod store;

use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// The platform's usual folder for a game's settings and scores, which need not exist yet.
///
/// That is `~/.config/NAME` on Linux, `~/Library/Application Support/NAME` on macOS and `%APPDATA%\NAME` on Windows.
/// `NAME` is the game's name in lower case, with a hyphen for anything but a letter or a digit.
pub fn player_folder(game: &str) -> Option<PathBuf> {
    let name: String = game.to_lowercase().chars().map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
    Some(store::root()?.join(name))
}

/// Where screenshots go: a folder in the player's Pictures that is named like the game's [own](player_folder), or
/// the game's own on a system with no such place.
#[cfg(not(target_family = "wasm"))]
pub fn pictures_folder(player_folder: &Path) -> PathBuf {
    let named = || Some(directories::UserDirs::new()?.picture_dir()?.join(player_folder.file_name()?));
    named().unwrap_or_else(|| player_folder.into())
}

/// Opens a file for reading.
pub fn open(path: &Path) -> io::Result<impl Read + use<>> {
    store::open(path)
}

/// Replaces a file so that, whenever the process or the machine stops, it is either all old or all new.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    store::write_atomically(path, bytes)
}

/// Deletes a file.
pub fn remove(path: &Path) -> io::Result<()> {
    store::remove(path)
}

/// Renames a damaged file to a name that no other file has, and returns that name.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.find(|name| !store::exists(name)).unwrap_or_default();
    store::rename(path, &aside)?;
    Ok(aside)
}
