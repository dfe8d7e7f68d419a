//! The player's own files.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// The platform's usual folder for a game's settings and scores, which need not exist yet.
///
/// That is `~/.config/NAME` on Linux, `~/Library/Application Support/NAME` on macOS and `%APPDATA%\NAME` on Windows.
/// `NAME` is the game's name in lower case, with a hyphen for anything but a letter or a digit.
pub fn player_folder(game: &str) -> Option<PathBuf> {
    let name: String = game.to_lowercase().chars().map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
    Some(directories::BaseDirs::new()?.config_dir().join(name))
}

/// Replaces a file so that, whenever the process or the machine stops, it is either all old or all new.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// Renames a damaged file to a name that no other file has, and returns that name.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    fs::rename(path, &aside)?;
    Ok(aside)
}
