//! A panic in game code. The test's own program stands in for the game's, so that its messages can be read.

use crate::support::*;
use clap::Parser;
use statecade::prelude::*;
use statecade::run::Flags;
use std::process::Command;

#[test]
#[ignore = "run by the test below"]
fn a_game_that_panics() {
    let scene = probe("A", |tick| assert!(tick.now() < 42, "out of cheese"));
    let flags = Flags::parse_from(["game", "--headless", "--ticks", "100"]);
    assert_eq!(Game::new(scene).named("Mouse").with(Log::default()).run_with(flags), ExitCode::FAILURE);
}

#[test]
fn a_panic_ends_the_run_with_1_and_names_the_scene_and_the_tick() {
    let (mut command, folder) = (Command::new(std::env::current_exe().unwrap()), tempfile::tempdir().unwrap());
    command.args(["--ignored", "--no-capture", "--exact", "panics::a_game_that_panics"]).current_dir(&folder);
    let output = command.env("TMPDIR", folder.path()).output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && errors.contains("out of cheese"), "{errors}");
    assert!(errors.contains("error: Mouse panicked in scene Probe at tick 41"), "{errors}");
}
