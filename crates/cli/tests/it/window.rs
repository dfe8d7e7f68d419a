//! The real command in a real window, on a display of the test's own. It needs Xvfb, xdotool and ImageMagick.

use statecade::prelude::*;
use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// A process that ends with the test, however that ends.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Desktop {
    display: String,
    home: TempDir,
    _server: Process,
}

impl Desktop {
    fn new() -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "800x600x24"]);
        let mut server = Process(server.stdout(Stdio::piped()).spawn().expect("Xvfb, which ./test installs"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), home: tempfile::tempdir().unwrap(), _server: server }
    }

    fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command.env("XDG_CONFIG_HOME", self.home.path());
        command
    }

    fn xdotool(&self, arguments: &str) -> String {
        String::from_utf8(self.command("xdotool", arguments).output().unwrap().stdout).unwrap().trim().into()
    }

    fn open(&self, arguments: &str) -> Window<'_> {
        let mut game = self.command(env!("CARGO_BIN_EXE_statecade"), arguments);
        let game = Process(game.stderr(Stdio::piped()).spawn().unwrap());
        let search = || self.xdotool(&format!("search --onlyvisible --pid {}", game.0.id()));
        let id = wait_for("a window", || Some(search()).filter(|id| !id.is_empty()));
        self.xdotool(&format!("windowmove {id} 0 0 windowfocus --sync {id}"));
        Window { desktop: self, id, game }
    }

    fn settings(&self) -> PathBuf {
        self.home.path().join("invaders/settings.toml")
    }
}

struct Window<'a> {
    desktop: &'a Desktop,
    id: String,
    game: Process,
}

impl Window<'_> {
    fn picture(&self) -> Image {
        let png = self.desktop.command("import", &format!("-window {} png:-", self.id)).output().unwrap().stdout;
        Image::from_png(&png).unwrap()
    }

    fn wait_for_title(&self, title: &str) {
        wait_for(title, || (self.desktop.xdotool(&format!("getwindowname {}", self.id)) == title).then_some(()));
    }

    /// Presses the keys in turn, leaving time for a tick to see each.
    fn press(&self, keys: &str) {
        self.desktop.xdotool(&format!("key --delay 400 {keys}"));
    }

    /// Waits for it to exit with 0, and gives its standard error.
    fn ended(mut self) -> String {
        let (status, mut errors) = (wait_for("the end", || self.game.0.try_wait().unwrap()), String::new());
        self.game.0.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
        assert!(status.success(), "{status}: {errors}");
        errors
    }
}

fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        match look() {
            Some(found) => return found,
            None => assert!(start.elapsed() < Duration::from_secs(60), "waited a minute for {what}"),
        }
        std::thread::sleep(Duration::from_millis(50));
    }
}

/// The left edge of the cannon, which is the only long bar in its row.
fn cannon(picture: &Image) -> Option<u32> {
    let scale = picture.height() / 256;
    let is_lit = |x: u32| picture.pixel(x * scale, 222 * scale) != picture.pixel(0, 222 * scale);
    (0..210).find(|&x| (x..x + 9).all(is_lit))
}

#[test]
fn keys_pressed_in_the_window_move_the_cannon() {
    let desktop = Desktop::new();
    let window = desktop.open("play invaders --renderer cpu");
    window.press("Return");
    let start = wait_for("the cannon", || cannon(&window.picture()));
    desktop.xdotool("keydown Right");
    wait_for("the cannon to move", || cannon(&window.picture()).filter(|&x| x > start + 20));
}

#[test]
fn a_game_chosen_in_the_arcade_returns_to_it() {
    let desktop = Desktop::new();
    let window = desktop.open("");
    window.wait_for_title("Statecade");
    window.press("Return");
    window.wait_for_title("Invaders");
    window.press("Up Return");
    window.wait_for_title("Statecade");
    window.press("Up Return");
    window.ended();
}

#[test]
fn closing_the_window_runs_the_exit_hooks_keeps_the_settings_and_exits_with_0() {
    let desktop = Desktop::new();
    let script = desktop.home.path().join("quieter.txt");
    fs::write(&script, "0 tap confirm\n2 tap pause\n4 tap up\n6 tap up\n8 tap confirm\n10 tap left").unwrap();
    let window = desktop.open(&format!("play invaders --renderer cpu --trace --script {}", script.display()));
    let quieter = || fs::read_to_string(desktop.settings()).ok().filter(|text| text.contains("music_volume = 0.9"));
    wait_for("the settings", quieter);
    desktop.xdotool(&format!("windowclose {}", window.id));
    assert!(window.ended().contains("exit scene Turn"));
}

#[test]
fn settings_as_a_person_saves_them_are_obeyed_and_left_as_they_are() {
    let desktop = Desktop::new();
    let text = "\u{feff}format = 1\r\n\r\n# Mine\r\n[[data.player]]\r\nConfirm = [ 'j' ]\r\n";
    fs::create_dir_all(desktop.settings().parent().unwrap()).unwrap();
    fs::write(desktop.settings(), text).unwrap();
    let window = desktop.open("play invaders --renderer cpu");
    window.press("Up j");
    assert!(!window.ended().contains("settings.toml"));
    assert_eq!(fs::read_to_string(desktop.settings()).unwrap(), text);
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_and_the_game_starts() {
    let desktop = Desktop::new();
    fs::create_dir_all(desktop.settings().parent().unwrap()).unwrap();
    for (text, cause, kept_as) in [
        ("format = 1\n[data]\nmusic_volume = loud", "settings.toml: line 3", "settings.toml.damaged-1"),
        ("format = 1\n[data]\nmusic = 1", "line 3: unknown field `music`", "settings.toml.damaged-2"),
        ("format = 99\n", "its format is 99", "settings.toml"),
    ] {
        fs::write(desktop.settings(), text).unwrap();
        let mut game = desktop.command(env!("CARGO_BIN_EXE_statecade"), "play invaders --renderer cpu --ticks 5");
        let output = game.output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success() && errors.contains(cause), "{errors}");
        assert_eq!(fs::read_to_string(desktop.settings().with_file_name(kept_as)).unwrap(), text);
    }
}

#[test]
fn the_inspector_opens_and_a_gif_ends_on_the_screenshot_of_the_same_moment() {
    let desktop = Desktop::new();
    let window = desktop.open("play invaders --renderer cpu");
    window.press("Return");
    wait_for("the cannon", || cannon(&window.picture()));
    window.press("F3 F1 F12 F9");
    wait_for("the inspector", || window.picture().pixels().contains(&Color::hex(0x6cc4ff)).then_some(()));
    desktop.xdotool(&format!("windowclose {}", window.id));
    assert!(window.ended().contains("picture-0001.gif"));

    let file = |ending| desktop.settings().with_file_name("picture-0001").with_extension(ending);
    let screenshot = Image::from_png(&fs::read(file("png")).unwrap()).unwrap();
    assert!(cannon(&screenshot).is_some());
    let last = format!("{} -coalesce -delete 0--2 -sample 224x256 png32:-", file("gif").display());
    assert!(Image::from_png(&desktop.command("convert", &last).output().unwrap().stdout).unwrap() == screenshot);
}

#[test]
#[ignore = "it builds a new game"]
fn dev_returns_to_the_same_moment_after_an_edit_and_outlives_one_that_does_not_compile() {
    let desktop = Desktop::new();
    let (folder, log) = (desktop.home.path().join("gems"), desktop.home.path().join("log"));
    let statecade = |arguments| desktop.command(env!("CARGO_BIN_EXE_statecade"), arguments);
    assert!(statecade("new gems").current_dir(&desktop.home).output().unwrap().status.success());
    let target = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    assert!(
        Command::new("cargo")
            .arg("build")
            .current_dir(&folder)
            .env("CARGO_TARGET_DIR", target)
            .status()
            .unwrap()
            .success()
    );

    let mut dev = statecade("dev --renderer cpu");
    dev.current_dir(&folder).env("CARGO_TARGET_DIR", target).stderr(fs::File::create(&log).unwrap());
    let mut dev = Process(dev.spawn().unwrap());
    let window = || {
        wait_for("a window", || Some(desktop.xdotool("search --onlyvisible --name Gems")).filter(|id| !id.is_empty()))
    };
    let where_is = |color: Color| {
        let png = desktop.command("import", &format!("-window {} png:-", window())).output().unwrap().stdout;
        Image::from_png(&png).ok()?.pixels().iter().position(|&pixel| pixel == color)
    };
    let said = |words| wait_for(words, || fs::read_to_string(&log).unwrap().contains(words).then_some(()));
    let edit = |old, new| {
        let file = folder.join("src/actors.rs");
        fs::write(&file, fs::read_to_string(&file).unwrap().replace(old, new)).unwrap();
    };

    desktop.xdotool(&format!("windowfocus --sync {} key --delay 400 Return Right F2", window()));
    let hero = wait_for("the hero", || where_is(YELLOW));
    edit("YELLOW", "MAGENTA");
    said("Back at tick");
    assert_eq!(wait_for("the new hero", || where_is(MAGENTA)), hero);
    edit("MAGENTA", "MAUVE");
    said("the old one runs on");
    assert_eq!(where_is(MAGENTA), Some(hero));
    desktop.xdotool(&format!("windowclose {}", window()));
    assert!(wait_for("the end", || dev.0.try_wait().unwrap()).success());
}
