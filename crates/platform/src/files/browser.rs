//! Files in a browser's local storage, which holds only text: the path is the key, and each byte is one character.

use crate::web::{describe, window};
use js_sys::{Reflect, Uint8Array};
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Storage;

pub(super) fn root() -> Option<PathBuf> {
    Some("statecade".into())
}

pub(super) fn exists(path: &Path) -> bool {
    text(path).is_ok()
}

pub(super) fn open(path: &Path) -> io::Result<Cursor<Vec<u8>>> {
    let bytes = match fetched(path) {
        Some(bytes) => bytes,
        None => text(path)?.chars().map(u8::try_from).collect::<Result<_, _>>().map_err(io::Error::other)?,
    };
    Ok(Cursor::new(bytes))
}

pub(super) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let text: String = bytes.iter().copied().map(char::from).collect();
    storage()?.set_item(&path.to_string_lossy(), &text).map_err(failed)
}

pub(super) fn remove(path: &Path) -> io::Result<()> {
    storage()?.remove_item(&path.to_string_lossy()).map_err(failed)
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    storage()?.set_item(&to.to_string_lossy(), &text(from)?).map_err(failed)?;
    remove(from)
}

/// A file that the page fetched before it started the game.
fn fetched(path: &Path) -> Option<Vec<u8>> {
    let files = Reflect::get(&window(), &"statecadeFiles".into()).ok()?.dyn_into::<js_sys::Map>().ok()?;
    Some(files.get(&path.to_str()?.into()).dyn_into::<Uint8Array>().ok()?.to_vec())
}

fn text(path: &Path) -> io::Result<String> {
    storage()?.get_item(&path.to_string_lossy()).map_err(failed)?.ok_or(io::ErrorKind::NotFound.into())
}

fn storage() -> io::Result<Storage> {
    window().local_storage().map_err(failed)?.ok_or_else(|| io::Error::other("this browser has no local storage"))
}

fn failed(error: JsValue) -> io::Error {
    io::Error::other(describe(&error))
}
