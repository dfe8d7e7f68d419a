//! Files in `tests/assets`, and others that the tests write.

mod animation;
mod aseprite_files;
mod map_contents;
mod map_pictures;
mod movement;
mod tables;

use statecade::asset::{Error, add_folder};
use statecade::prelude::*;
use std::panic::{AssertUnwindSafe, catch_unwind};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/assets");

/// Writes an asset, and gives its name.
fn saved(name: &str, contents: impl AsRef<[u8]>) -> &'static str {
    embed_assets!("$CARGO_MANIFEST_DIR/tests/assets");
    add_folder(env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(format!("{}/{name}", env!("CARGO_TARGET_TMPDIR")), contents).unwrap();
    name.to_owned().leak()
}

fn map(name: &str) -> TileMap {
    embed_assets!("$CARGO_MANIFEST_DIR/tests/assets");
    TileMap::file(format!("maps/{name}.tmx").leak())
}

/// The error with which `work` would end a game.
fn raised<T>(work: impl FnOnce() -> T) -> String {
    let unwound = catch_unwind(AssertUnwindSafe(work)).err().expect("it should fail");
    unwound.downcast::<Error>().expect("it should be an error, and not a panic").to_string()
}

#[track_caller]
fn assert_says(message: impl ToString, words: &str) {
    assert!(message.to_string().contains(words), "{:?} does not say {words:?}", message.to_string());
}

/// Compares pictures, taking all clear pixels as equal.
#[track_caller]
fn assert_alike(found: &Image, expected: &Image, tolerance: u8, name: &str) {
    assert_eq!((found.width(), found.height()), (expected.width(), expected.height()), "{name}");
    for (index, (a, b)) in (0..).zip(found.pixels().iter().zip(expected.pixels())) {
        let near = [(a.r, b.r), (a.g, b.g), (a.b, b.b), (a.a, b.a)].iter().all(|(a, b)| a.abs_diff(*b) <= tolerance);
        let (x, y) = (index % found.width(), index / found.width());
        assert!(near || (a.a, b.a) == (0, 0), "{name} has {a:?} at {x}, {y}, and should have {b:?}");
    }
}

#[test]
fn a_bad_or_huge_picture_is_refused_with_its_path() {
    let error = |name, bytes: &[u8]| Sprite::file(saved(name, bytes)).load().unwrap_err();
    assert_says(error("words.png", b"not a picture"), "words.png: not a valid PNG");
    assert_says(error("wide.png", &Image::new(9000, 1, RED).to_png()), "wide.png: the image is 9000 x 1 pixels");
    assert_says(raised(|| Sprite::file("absent.png").size()), "cannot load absent.png: there is no such file in");
}
