//! Recordings, saves, the determinism check, the explorer and rewinding.

mod check;
mod damage;
mod explore;
mod flags;
mod recordings;
mod saves;
mod snapshots;
mod yard;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

/// The message that `work` panics with.
#[track_caller]
fn failure<T>(work: impl FnOnce() -> T) -> String {
    let Err(panic) = catch_unwind(AssertUnwindSafe(work)) else { panic!("it did not fail") };
    *panic.downcast().expect("the message is a string")
}

#[track_caller]
fn assert_says(message: &str, words: &str) {
    assert!(message.contains(words), "expected {words:?} in: {message}");
}

/// A file of each format version, which every later release must open. Never replace one.
fn kept(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/it/time/kept").join(name)
}
