//! `statecade new`. Building what it writes takes too long for a test, and is left to `.ci/checks/ship`.

use std::fs;
use std::path::Path;
use std::process::Command;

const COMMAND: &str = env!("CARGO_BIN_EXE_statecade");

/// The exit status and standard error.
fn new_with(command: &Path, folder: &Path, arguments: &[&str]) -> (i32, String) {
    let output = Command::new(command).arg("new").args(arguments).current_dir(folder).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn new(folder: &Path, arguments: &[&str]) -> (i32, String) {
    new_with(COMMAND.as_ref(), folder, arguments)
}

fn dependency(game: &Path) -> toml::Value {
    let manifest: toml::Table = fs::read_to_string(game.join("Cargo.toml")).unwrap().parse().unwrap();
    manifest["dependencies"]["statecade"].clone()
}

#[test]
fn a_new_game_depends_on_the_source_that_built_the_command() {
    let place = tempfile::tempdir().unwrap();
    fs::create_dir(place.path().join("moon-miner")).unwrap();
    assert_eq!(new(place.path(), &["moon-miner"]).0, 0, "an empty folder will do");
    let game = place.path().join("moon-miner");
    let source = dunce::canonicalize(Path::new(env!("CARGO_MANIFEST_DIR")).join("../statecade")).unwrap();
    assert_eq!(dependency(&game)["path"].as_str(), source.to_str());
    assert!(fs::read_to_string(game.join("src/main.rs")).unwrap().contains(r#""Moon Miner""#));
}

#[test]
fn a_bad_name_is_refused_and_nothing_is_written() {
    let place = tempfile::tempdir().unwrap();
    let long = "a".repeat(65);
    for name in ["", "9lives", "my game", "../up", "a/b", ".", "é", "a\"b", "test", "fn", "Con", "statecade", &long] {
        let (status, message) = new(place.path(), &[name]);
        assert_eq!(status, 2, "{name}");
        assert!(message.contains("a name ") || message.contains("keeps that name"), "{message}");
    }
    assert_eq!(fs::read_dir(place.path()).unwrap().count(), 0);
}

#[test]
fn what_is_already_there_is_left_alone() {
    let place = tempfile::tempdir().unwrap();
    fs::create_dir(place.path().join("full")).unwrap();
    for (name, file) in [("full", "full/.notes"), ("file", "file")] {
        fs::write(place.path().join(file), "mine").unwrap();
        let (status, message) = new(place.path(), &[name]);
        assert!(status == 1 && message.contains(name), "{message}");
        assert_eq!(fs::read_to_string(place.path().join(file)).unwrap(), "mine");
    }
    assert_eq!(fs::read_dir(place.path().join("full")).unwrap().count(), 1);
}

#[test]
fn the_source_may_be_any_path_or_a_git_url() {
    let place = tempfile::tempdir().unwrap();
    let checkout = if cfg!(windows) { "it's {{name}} é" } else { "it's \"{{name}}\" \\ é" };
    let package = place.path().join(checkout).join("crates/statecade");
    fs::create_dir_all(&package).unwrap();
    fs::write(package.join("Cargo.toml"), "[package]\nname = 'statecade'").unwrap();
    assert_eq!(new(place.path(), &["one", "--from", checkout]).0, 0);
    assert_eq!(dependency(&place.path().join("one"))["path"].as_str(), dunce::canonicalize(package).unwrap().to_str());

    assert_eq!(new(place.path(), &["two", "--from", "file:///some/where.git"]).0, 0);
    assert_eq!(dependency(&place.path().join("two"))["git"].as_str(), Some("file:///some/where.git"));

    for (source, hint) in [("one", "Statecade's source"), ("git@localhost:me/it.git", "ssh://git@localhost/me/it.git")]
    {
        let (status, message) = new(place.path(), &["three", "--from", source]);
        assert!(status == 1 && message.contains(hint), "{message}");
    }
    assert!(!place.path().join("three").exists());
}

#[test]
fn a_command_installed_from_git_names_its_repository_and_commit() {
    let root = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let command = root.path().join("bin").join(Path::new(COMMAND).file_name().unwrap());
    fs::create_dir(root.path().join("bin")).unwrap();
    fs::hard_link(COMMAND, &command).unwrap();
    let list = "[v1]\n\"statecade-cli 0.1.0 (git+file:///some/where?branch=main#0123abcd)\" = [\"statecade\"]";
    fs::write(root.path().join(".crates.toml"), list).unwrap();
    assert_eq!(new_with(&command, root.path(), &["game"]).0, 0);
    let dependency = dependency(&root.path().join("game"));
    assert_eq!(
        [&dependency["git"], &dependency["rev"]].map(|text| text.as_str().unwrap()),
        ["file:///some/where", "0123abcd"]
    );
}
