//! Finding, sharing and reloading, with plain text as the asset.

use statecade_assets::for_macros::{add_embedded, include_dir};
use statecade_assets::{Asset, Cause, File, Load, add_folder, reload_changed};
use std::fs;
use tempfile::TempDir;

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    add_folder(folder.path());
    folder
}

fn error(name: &'static str) -> String {
    Asset::<String>::file(name).try_get().unwrap_err().to_string()
}

#[test]
fn every_spelling_of_a_name_shares_one_copy() {
    let _folder = folder(&[("shared.txt", "\u{feff}one\r\ntwo")]);
    let first = Asset::<String>::file("shared.txt").get();
    assert_eq!(first, "one\ntwo");
    for spelling in ["shared.txt", "./shared.txt", "maps/../shared.txt", "maps\\..\\shared.txt"] {
        assert!(std::ptr::eq(first, Asset::<String>::named(spelling).get()));
    }
}

#[test]
fn a_handle_is_saved_by_name() {
    const NOTE: Asset<String> = Asset::file("note.txt");
    assert_eq!(serde_json::to_string(&NOTE).unwrap(), r#""note.txt""#);
    assert_eq!(serde_json::from_str::<Asset<String>>(r#""note.txt""#).unwrap(), NOTE);
}

#[test]
fn a_missing_file_names_the_folder_and_the_likeliest_file() {
    let folder = folder(&[("zebra.txt", "")]);
    let message = error("Zebra.text");
    assert!(message.contains(folder.path().to_str().unwrap()) && message.contains("(found zebra.txt"), "{message}");
}

#[test]
fn a_file_outside_the_folder_is_refused() {
    for name in ["../a.txt", "a/../../a.txt", "/a.txt", "C:\\a.txt"] {
        assert!(error(name).contains("outside the assets folder"));
    }
}

#[test]
fn an_embedded_file_is_found() {
    static PACKED: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/tests/it/packed");
    add_embedded(&PACKED);
    assert_eq!(*Asset::<String>::file("deep/note.txt"), "inside\n");
    assert!(error("deep/nope.txt").contains("(found note.txt"));
}

/// A number in the file that this file names.
struct Indirect(u32);

impl Load for Indirect {
    fn load(file: &File) -> Result<Self, Cause> {
        Ok(Self(str::from_utf8(&file.read(file.text()?)?)?.parse()?))
    }
}

#[test]
fn a_change_reloads_what_depends_on_it_and_a_bad_one_keeps_the_old_contents() {
    const NUMBER: Asset<Indirect> = Asset::file("pointer.txt");
    let folder = folder(&[("pointer.txt", "number.txt"), ("number.txt", "1")]);
    let save = |text| fs::write(folder.path().join("number.txt"), text).unwrap();
    assert_eq!(NUMBER.0, 1);

    save("22");
    assert_eq!(NUMBER.0, 1, "nothing changes under a tick");
    assert_eq!((reload_changed(), NUMBER.0), (vec![], 22));

    save("oops");
    let path = folder.path().join("pointer.txt");
    assert_eq!(
        reload_changed()[0].to_string(),
        format!("cannot load {}: invalid digit found in string", path.display())
    );
    assert_eq!((reload_changed(), NUMBER.0), (vec![], 22));

    save("333");
    assert_eq!((reload_changed(), NUMBER.0), (vec![], 333));
}
