//! Finds, embeds, shares and reloads a game's files.
//!
//! An [`Asset`] is only a name, so a game can keep it in a constant, clone it and save it. What it names is read at
//! its first use, never changes under a tick, and is shared by the whole process. This crate knows no file format.

mod error;
mod file;
mod folders;
mod handle;
mod name;
mod store;

pub use error::{Cause, Error};
pub use file::{Bytes, File};
pub use folders::add_folder;
pub use handle::{Asset, Load};
pub use name::Name;
pub use store::reload_changed;

#[doc(hidden)]
pub mod for_macros {
    pub use crate::folders::add_embedded;
    pub use include_dir;
}

/// Puts the crate's `assets` folder inside the program, so that a game ships as one file.
///
/// Call it before the first use of an asset. A debug build for the desktop reads the folder where it lies instead, so
/// that changes show at once. For another folder, write `embed_assets!("$CARGO_MANIFEST_DIR/art")`.
#[macro_export]
macro_rules! embed_assets {
    () => {
        $crate::embed_assets!("$CARGO_MANIFEST_DIR/assets")
    };
    ($folder:tt) => {{
        #[cfg(all(debug_assertions, not(target_family = "wasm")))]
        $crate::add_folder($folder.replace("$CARGO_MANIFEST_DIR", env!("CARGO_MANIFEST_DIR")));
        #[cfg(not(all(debug_assertions, not(target_family = "wasm"))))]
        {
            use $crate::for_macros::include_dir;
            static FOLDER: include_dir::Dir<'static> = include_dir::include_dir!($folder);
            $crate::for_macros::add_embedded(&FOLDER);
        }
    }};
}
