//! The flags, in a process of their own: this test program, run again as a game.

use super::{assert_says, check, explore, yard};
use clap::Parser;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;
use statecade::{Recording, run::Flags};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

const ARGUMENTS: &str = "STATECADE_TEST_ARGUMENTS";

/// Slow to save, and hangs at tick 1000.
#[derive(Clone, Serialize, Deserialize)]
struct Heavy(String);

impl Scene for Heavy {
    fn update(&mut self, tick: &mut Tick) {
        if tick.now() > 1000 {
            fs::write("hanging", "").unwrap();
            thread::sleep(Duration::from_secs(60));
        }
    }
}

fn heavy() -> Game {
    Game::new(Heavy("x".repeat(4 << 20))).saves(|types| types.scene::<Heavy>("heavy"))
}

#[test]
#[ignore = "the other tests run it"]
fn main() {
    let Ok(arguments) = env::var(ARGUMENTS) else { return };
    let game = match arguments.split(' ').next() {
        Some("safe") => explore::safe(),
        Some("clock") => check::leaky(false, || check::clock().as_nanos() as u64),
        Some("heavy") => heavy(),
        _ => yard::game(),
    };
    let code = game.run_with(Flags::parse_from(arguments.split_whitespace()));
    std::process::exit((0..3).find(|&number| code == number.into()).unwrap().into());
}

struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        let script = "0 down right\n5 tap fire\n30 tap alt\n70 down up\n90 tap fire\n130 up right\n140 tap alt";
        fs::write(folder.file("play.txt"), script).unwrap();
        folder
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["--exact", "time::flags::main", "--ignored", "--nocapture"]).env(ARGUMENTS, arguments);
        command.current_dir(&self.0).envs(["TMPDIR", "TMP", "XDG_CONFIG_HOME"].map(|name| (name, self.0.path())));
        command
    }

    /// Standard output and standard error, from a run that must end with `status`.
    #[track_caller]
    fn run(&self, status: i32, arguments: &str) -> [String; 2] {
        let output = self.command(arguments).output().unwrap();
        let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(status), "{arguments}: {error}");
        [out, error]
    }

    #[track_caller]
    fn report(&self, arguments: &str) -> String {
        let [out, _] = self.run(0, &format!("yard --headless --report {arguments}"));
        out[out.find('{').unwrap()..].into()
    }
}

#[test]
fn a_replay_needs_no_other_flag_to_equal_the_run() {
    let here = Folder::new();
    let run = here.report("--ticks 200 --seed 4 --script play.txt --record a.rec --check");
    assert_eq!(here.report("--replay a.rec"), run);
    assert_eq!(here.report("--replay a.rec --ticks 999 --check"), run);
    let start = here.report("--ticks 77 --seed 4 --script play.txt");
    assert_eq!(here.report("--replay a.rec --ticks 77 --record b.rec"), start);
    assert_eq!(here.report("--replay b.rec"), start);
    assert!(!here.file("yard").exists(), "the player's folder is left alone");
}

#[test]
fn a_load_goes_on_with_the_script_and_what_it_held_and_can_be_recorded() {
    let here = Folder::new();
    let unbroken = here.report("--ticks 200 --script play.txt");
    for tick in [0, 5, 6, 100] {
        here.report(&format!("--ticks {tick} --script play.txt --save a.save"));
        let rest = format!("--ticks {} --script play.txt --load a.save --save a.save --record a.rec", 200 - tick);
        assert_eq!(here.report(&rest), unbroken, "saved at {tick}");
        assert_eq!(here.report("--replay a.rec"), unbroken);
        assert_eq!(here.report("--ticks 0 --load a.save"), unbroken);
    }
}

#[test]
fn a_game_that_quits_is_saved_as_it_was_just_before() {
    let here = Folder::new();
    fs::write(here.file("quit.txt"), "3 tap fire\n20 tap cancel").unwrap();
    here.report("--ticks 200 --script quit.txt --save a.save");
    assert_eq!(here.report("--ticks 0 --load a.save"), here.report("--ticks 20 --script quit.txt"));
}

#[test]
fn flags_that_conflict_are_wrong_usage() {
    let here = Folder::new();
    for flags in [
        "--headless",
        "--explore out",
        "--explore out --ticks 9 --replay a",
        "--replay a --seed 1",
        "--replay a --script play.txt",
        "--replay a --load b",
        "--replay a --record ./a",
        "--headless --ticks 1 --script play.txt --save play.txt",
    ] {
        assert_says(&here.run(2, &format!("yard {flags}"))[1], "error: ");
    }
}

#[test]
fn a_bad_file_is_named_with_the_cause_and_left_untouched() {
    let here = Folder::new();
    here.report("--ticks 100 --save a.save --record a.rec");
    let cut = &fs::read(here.file("a.save")).unwrap()[..100];
    fs::write(here.file("cut.save"), cut).unwrap();
    for (arguments, message) in [
        ("yard --load cut.save --save cut.save", "cut.save: the save is cut short"),
        ("yard --load a.rec", "a.rec: it is not a Statecade save"),
        ("yard --replay a.save", "a.save: it is not a Statecade recording"),
        ("yard --replay none.rec", "none.rec: "),
        ("yard --save none/a.save", "none/a.save: there is no folder none"),
        ("yard --record .", ".: it is a folder"),
        ("safe --replay a.rec", "a.rec: it is a recording of another game"),
        ("safe --save b.save", "b.save: this game does not list its types"),
    ] {
        assert_says(&here.run(1, &format!("{arguments} --headless --ticks 5"))[1], message);
    }
    assert_eq!(fs::read(here.file("cut.save")).unwrap(), cut);
}

#[test]
fn after_a_panic_the_recording_is_kept_and_the_message_says_how_to_replay_it() {
    let here = Folder::new();
    let code = "1 tap up\n3 tap left\n5 tap fire\n7 tap down\n9 tap right\n11 tap alt\n70 tap up\n99 tap down";
    fs::write(here.file("code.txt"), code).unwrap();
    for record in ["", "--record a.rec"] {
        let [_, error] = here.run(1, &format!("safe --headless --ticks 500 --script code.txt {record}"));
        let again = here.run(1, &format!("safe --headless {}", &error[error.find("--replay").unwrap()..]));
        assert_says(&again[1], "Safe panicked in scene Safe at tick 99");
    }
}

#[test]
fn check_fails_a_game_that_reads_the_clock() {
    assert_says(&Folder::new().run(1, "clock --headless --ticks 100 --check")[1], "the check failed at tick 40");
}

#[test]
fn explore_writes_a_recording_of_each_bug_and_lists_what_it_never_reached() {
    let here = Folder::new();
    assert_says(&here.run(0, "yard --explore out --ticks 500")[0], "found 0 bugs");
    let [out, _] = here.run(1, "safe --explore out --ticks 20000");
    assert_says(&out, "States never reached:\n  Safe: Melted");
    assert_says(&here.run(1, "safe --headless --replay out/bug-1.rec")[1], "the safe is empty");
}

#[test]
fn a_killed_game_loses_at_most_the_last_second_of_its_recording() {
    let here = Folder::new();
    let mut game = here.command("heavy --headless --ticks 5000 --record a.rec").stdout(Stdio::null()).spawn().unwrap();
    while !here.file("hanging").exists() && game.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(5));
    }
    game.kill().and_then(|()| game.wait()).unwrap();
    assert_eq!(Recording::from_bytes(&fs::read(here.file("a.rec")).unwrap()).unwrap().end(), 960);
    assert_says(&here.run(0, "heavy --headless --replay a.rec")[1], "cut short. Replaying the 960 ticks");
}

#[test]
fn a_game_killed_as_it_saves_leaves_the_old_file_or_the_new_one() {
    let here = Folder::new();
    here.run(0, "heavy --headless --ticks 1 --save a.save");
    let listing = || Vec::from_iter(fs::read_dir(&here.0).unwrap().flatten().map(|file| file.file_name()));
    let length = || fs::metadata(here.file("a.save")).map(|file| file.len()).ok();
    for delay in 0..10 {
        let before = (listing(), length());
        let mut game = here.command("heavy --headless --ticks 2 --save a.save").stdout(Stdio::null()).spawn().unwrap();
        // Until it has begun to write, wherever it does.
        while (listing(), length()) == before && game.try_wait().unwrap().is_none() {}
        thread::sleep(Duration::from_micros(300 * delay));
        game.kill().and_then(|()| game.wait()).unwrap();
        assert!(matches!(Playtest::new(heavy()).load_file(here.file("a.save")).ticks(), 1 | 2));
    }
}
