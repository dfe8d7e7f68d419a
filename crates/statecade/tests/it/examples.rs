//! Every example is played. All but the first carry their own playtests.

use statecade::prelude::*;
use std::fs;
use std::path::Path;

/// It is kept as short as it can be, so it is played from outside, as the program that `cargo test` has built.
#[test]
fn the_dot_of_the_first_example_goes_round() {
    // This test is built in `build/PACKAGE/HASH/out`, beside `examples`.
    let program = std::env::current_exe().unwrap().ancestors().nth(5).unwrap().join("examples/orbit");
    let picture = tempfile::NamedTempFile::with_suffix(".png").unwrap();
    for (ticks, x) in [("0", 170), ("52", 150)] {
        let mut orbit = std::process::Command::new(&program);
        orbit.args(["--headless", "--ticks", ticks, "--screenshot"]).arg(picture.path());
        assert!(orbit.status().expect("the example, from `cargo build --examples`").success());
        assert_eq!(Image::from_png(&fs::read(&picture).unwrap()).unwrap().pixel(x, 90), WHITE);
    }
}

fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|ending| ending == "rs") => fs::read_to_string(path).unwrap(),
        Err(_) => String::new(),
    }
}

#[test]
fn every_other_example_has_a_playtest_that_cargo_runs() {
    let manifest: toml::Table = fs::read_to_string("Cargo.toml").unwrap().parse().unwrap();
    let tested = manifest["example"].as_array().unwrap().iter().filter(|it| it.get("test") == Some(&true.into()));
    let tested: Vec<&str> = tested.map(|example| example["name"].as_str().unwrap()).collect();
    for path in fs::read_dir("examples").unwrap().map(|entry| entry.unwrap().path()) {
        let (name, source) = (path.file_stem().unwrap().to_str().unwrap(), source(&path));
        let is_played = tested.contains(&name) && source.contains("#[test]") && source.contains("Playtest::new");
        assert!(is_played || name == "orbit", "{name} needs a playtest, and `test = true` in Cargo.toml");
    }
}
