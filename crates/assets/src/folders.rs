//! Where files are looked for.

use crate::{Bytes, Error};
use include_dir::Dir;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;
use std::{env, fs};

const LARGEST_FILE: u64 = 1 << 30;
const MOST_NAMES_LISTED: usize = 12;

static ADDED: Mutex<Vec<Folder>> = Mutex::new(Vec::new());

#[derive(Clone)]
enum Folder {
    Disk(PathBuf),
    Embedded(&'static Dir<'static>),
}

/// Looks for assets in this folder, instead of a folder named `assets`. Folders are tried in the order they were added.
pub fn add_folder(path: impl Into<PathBuf>) {
    add(Folder::Disk(path.into()));
}

/// Looks for assets in a folder that is inside the program.
pub fn add_embedded(folder: &'static Dir<'static>) {
    add(Folder::Embedded(folder));
}

fn add(folder: Folder) {
    let mut added = ADDED.lock().unwrap_or_else(PoisonError::into_inner);
    if !added.iter().any(|other| other.is(&folder)) {
        added.push(folder);
    }
}

/// The folders that the game added or, failing that, the first `assets` folder in a usual place.
fn folders() -> Vec<Folder> {
    let added = ADDED.lock().unwrap_or_else(PoisonError::into_inner).clone();
    if !added.is_empty() {
        return added;
    }
    let program = env::current_exe().unwrap_or_default();
    let mut above_program = program.ancestors().skip(1).map(Path::to_owned);
    let beside_program = above_program.next();
    let cargo_project = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let projects_above = above_program.filter(|place| place.join("Cargo.toml").is_file());
    let places = beside_program.into_iter().chain(cargo_project).chain(projects_above).chain(env::current_dir());
    places.map(|place| place.join("assets")).find(|path| path.is_dir()).map(Folder::Disk).into_iter().collect()
}

/// The contents of the file with this tidy name, and its stamp if it can change.
pub(crate) fn read(name: &str) -> Result<(Bytes, Option<Stamp>), Error> {
    let folders = folders();
    for folder in &folders {
        match folder {
            Folder::Embedded(dir) => {
                if let Some(file) = dir.get_file(name) {
                    return Ok((file.contents().into(), None));
                }
            }
            Folder::Disk(path) if path.join(name).is_file() => return read_from_disk(path.join(name)),
            Folder::Disk(_) => {}
        }
    }
    Err(Error::new(name, why_missing(name, &folders)))
}

fn read_from_disk(path: PathBuf) -> Result<(Bytes, Option<Stamp>), Error> {
    let stamp = Stamp { version: version(&path), path };
    if stamp.version.is_some_and(|(_, length)| length > LARGEST_FILE) {
        return Err(Error::new(stamp.path.display(), "it is larger than the limit of 1 GiB"));
    }
    let bytes = fs::read(&stamp.path).map_err(|error| Error::new(stamp.path.display(), error))?;
    Ok((bytes.into(), Some(stamp)))
}

fn why_missing(name: &str, folders: &[Folder]) -> String {
    if folders.is_empty() && cfg!(target_family = "wasm") {
        return "a game on the web must carry its files: call `statecade::embed_assets!()` first".into();
    }
    if folders.is_empty() {
        return "there is no `assets` folder beside the program, beside Cargo.toml or in the working directory".into();
    }
    let parent = name.rsplit_once('/').map_or("", |(parent, _)| parent);
    let places: Vec<_> = folders.iter().map(|folder| folder.describe(parent)).collect();
    let mut names: Vec<_> = folders.iter().flat_map(|folder| folder.list(parent)).collect();
    // The likeliest to have been meant come first.
    let wanted = name[parent.len()..].trim_start_matches('/').to_lowercase();
    names.sort_by_cached_key(|name| {
        let alike = name.to_lowercase().chars().zip(wanted.chars()).take_while(|(a, b)| a == b).count();
        (std::cmp::Reverse(alike), name.clone())
    });
    let more = if names.len() > MOST_NAMES_LISTED { " and more" } else { "" };
    names.truncate(MOST_NAMES_LISTED);
    let there = if names.is_empty() { String::new() } else { format!(" (found {}{more})", names.join(", ")) };
    format!("there is no such file in {}{there}", places.join(" or "))
}

impl Folder {
    fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Disk(a), Self::Disk(b)) => a == b,
            (Self::Embedded(a), Self::Embedded(b)) => std::ptr::eq(*a, *b),
            _ => false,
        }
    }

    fn describe(&self, parent: &str) -> String {
        match self {
            Self::Disk(path) => path.join(parent).display().to_string(),
            Self::Embedded(_) => "the embedded assets".into(),
        }
    }

    fn list(&self, parent: &str) -> Vec<String> {
        let last_part = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        match self {
            Self::Disk(path) => {
                fs::read_dir(path.join(parent)).into_iter().flatten().flatten().map(|e| last_part(&e.path())).collect()
            }
            Self::Embedded(dir) => {
                let dir = if parent.is_empty() { Some(*dir) } else { dir.get_dir(parent) };
                dir.into_iter().flat_map(Dir::entries).map(|entry| last_part(entry.path())).collect()
            }
        }
    }
}

/// A file on disk, as it was when last looked at.
pub(crate) struct Stamp {
    pub(crate) path: PathBuf,
    version: Option<(SystemTime, u64)>,
}

impl Stamp {
    /// Whether it has changed since the last look. Some editors remove a file as they save it, which does not count.
    pub(crate) fn refresh(&mut self) -> bool {
        let now = version(&self.path);
        now.is_some() && std::mem::replace(&mut self.version, now) != now
    }
}

fn version(path: &Path) -> Option<(SystemTime, u64)> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
