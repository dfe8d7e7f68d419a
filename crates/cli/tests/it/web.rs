//! What `statecade web` refuses. `.ci/checks/ship` builds a site and plays it.

use std::fs;
use std::path::Path;
use std::process::Command;

fn refusal(folder: &Path, prepare: impl FnOnce(&mut Command) -> &mut Command) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_statecade"));
    let output = prepare(command.arg("web").current_dir(folder)).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

fn package() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("src")).unwrap();
    fs::write(folder.path().join("Cargo.toml"), "[package]\nname = 'game'\nedition = '2024'").unwrap();
    fs::write(folder.path().join("src/main.rs"), "fn main() {}").unwrap();
    folder
}

#[test]
fn outside_a_game_it_says_where_to_run() {
    assert!(refusal(tempfile::tempdir().unwrap().path(), |command| command).contains("in a game's folder"));
}

#[test]
fn another_page_is_not_overwritten() {
    let game = package();
    fs::write(game.path().join("src/index.html"), "mine").unwrap();
    assert!(refusal(game.path(), |command| command.args(["--out", "src"])).contains("would be lost"));
    assert_eq!(fs::read_to_string(game.path().join("src/index.html")).unwrap(), "mine");
}

#[test]
#[cfg(unix)]
fn missing_cargo_is_named_with_the_way_to_get_it() {
    let message = refusal(package().path(), |command| command.env("PATH", ""));
    assert!(message.contains("cargo is missing") && message.contains("rustup"), "{message}");
}
