//! `statecade play`, with no window.

use arcade::GAMES;
use serde_json::Value;
use statecade::prelude::*;
use std::fs;
use std::path::Path;
use std::process::Command;

/// The exit status, standard output and standard error.
fn play(folder: &Path, arguments: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_statecade"));
    command.arg("play").args(arguments.split(' ')).current_dir(folder);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env("XDG_CONFIG_HOME", folder);
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn with_script(script: &str, arguments: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("input.txt"), script).unwrap();
    play(folder.path(), &format!("{arguments} --headless --script input.txt"))
}

fn report(script: &str, arguments: &str) -> Value {
    let (status, report, errors) = with_script(script, &format!("{arguments} --report"));
    assert_eq!((status, errors.as_str()), (0, ""));
    serde_json::from_str(&report).unwrap()
}

#[test]
fn a_long_run_reports_the_same_each_time_and_one_shot_changes_its_checksum() {
    let script = |shot: u32| format!("0 tap confirm\n400 down right\n450 up right\n{shot} tap fire\n");
    let [first, again, other] = std::thread::scope(|threads| {
        let run = |shot| threads.spawn(move || report(&script(shot), "invaders --ticks 100000 --seed 7"));
        [500, 500, 501].map(run).map(|run| run.join().unwrap())
    });
    assert_eq!((&first["tick"], &first), (&100_000.into(), &again));
    assert_ne!(first["checksum"], other["checksum"]);
}

#[test]
fn one_confirm_starts_each_game_within_thirty_ticks() {
    for game in GAMES {
        let [title, started] = ["", "0 tap confirm"].map(|script| report(script, &format!("{} --ticks 30", game.name)));
        let place = |report: &Value| (report["scenes"].clone(), report["watch"]["state"].clone());
        assert_ne!(place(&title), place(&started), "{}", game.name);
        assert_eq!(title["watch"]["score"], 0, "{}", game.name);
        assert_eq!(started["watch"]["score"], 0, "{}", game.name);
    }
}

#[test]
fn a_headless_run_writes_its_screenshot_and_trace_and_none_of_the_players_files() {
    let folder = tempfile::tempdir().unwrap();
    let (status, output, trace) = play(folder.path(), "INVADERS --headless --ticks 730 --screenshot last.png --trace");
    assert_eq!((status, output.as_str()), (0, ""));
    assert!(trace.contains("tick 719: exit scene Title\ntick 719: enter scene Turn\n"), "{trace}");
    assert!(trace.contains("Announcing") && trace.contains("Playing"), "{trace}");
    let picture = Image::from_png(&fs::read(folder.path().join("last.png")).unwrap()).unwrap();
    assert_eq!((picture.width(), picture.height()), (224, 256));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_bad_script_is_named_with_its_line_and_the_valid_choices() {
    let (status, output, errors) = with_script("0 tap confirm\n5 tap jump", "invaders --ticks 9 --report");
    assert_eq!((status, output.as_str()), (1, ""));
    assert!(errors.starts_with("error: input.txt: line 2: unknown action `jump`: expected one of left, right,"));
}

#[test]
fn wrong_usage_exits_with_2_and_says_what_would_do() {
    for (arguments, hint) in [
        ("pong", "invaders"),
        ("invaders --headless", "--ticks"),
        ("invaders --headless --ticks -1", "--ticks"),
        ("invaders --tick 5", "--ticks"),
        ("invaders --renderer metal", "cpu, gpu"),
    ] {
        let (status, _, errors) = play(tempfile::tempdir().unwrap().path(), arguments);
        assert!(status == 2 && errors.contains(hint), "{arguments}: {status}, {errors}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_points_to_headless() {
    let (status, _, errors) = play(tempfile::tempdir().unwrap().path(), "invaders");
    assert!(status == 1 && errors.contains("no display") && errors.contains("--headless"), "{errors}");
}
