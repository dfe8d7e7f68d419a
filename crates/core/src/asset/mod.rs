//! Files as values. The handles and the file system are in `statecade-assets`; the formats are here.

#[cfg(feature = "aseprite")]
mod aseprite;
pub(crate) mod picture;
#[cfg(feature = "tables")]
mod table;

pub use statecade_assets::{Asset, Cause, Error, File, Load, add_folder, embed_assets, reload_changed};
#[cfg(feature = "tables")]
pub use table::{Row, Table};

/// Ends the game over a name that a file does not have, and lists those that it has.
pub(crate) fn no_such<'a>(file: &str, kind: &str, name: &str, names: impl Iterator<Item = &'a str>) -> ! {
    const MOST_LISTED: usize = 40;
    let names: Vec<_> = names.filter(|name| !name.is_empty()).take(MOST_LISTED).collect();
    let names = if names.is_empty() { "none".into() } else { names.join(", ") };
    Error { path: file.into(), cause: format!("it has no {kind} named `{name}`; it has {names}") }.raise()
}

/// The whole ticks, at the usual 60 a second, that are nearest to a time in a file. Nothing lasts less than one.
#[cfg(any(feature = "aseprite", feature = "tiled"))]
pub(crate) fn ticks_in(milliseconds: u32) -> u32 {
    ((u64::from(milliseconds) * 60 + 500) / 1000).max(1) as u32
}
