//! `statecade dev`: on each save, rebuilds the game and has it take up its run at the same moment.
//!
//! The game does the recording and replaying. It is told of a folder for them, and makes way for a new build when its
//! standard input closes.

mod sources;

use crate::package::Package;
use sources::Sources;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, io, thread};

/// How long a game has to make way before it is taken to be stuck, and is killed.
const PATIENCE: Duration = Duration::from_secs(3);
const WRONG_USAGE: i32 = 2;

/// How to build and start the game.
#[derive(clap::Args)]
pub struct Arguments {
    /// Build with optimisations, for a game that is too slow without
    #[arg(long)]
    release: bool,

    /// Flags for the game, such as --seed 7. With --replay FILE, it starts at the end of that recording
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    flags: Vec<OsString>,
}

/// Goes on until the player closes the game.
pub fn run(Arguments { release, flags }: Arguments) -> Result<(), String> {
    let package = Package::here()?;
    let mut sources = Sources::of(&package.manifest, &package.target_folder)?;
    let mut runs = Runs::new(&package, flags)?;
    loop {
        sources.refresh()?;
        match package.build(release.then_some("--release")) {
            Ok(program) => {
                runs.start(&program).map_err(|cause| format!("cannot start {}: {cause}", program.display()))?
            }
            Err(_) if runs.game.is_some() => eprintln!("The build failed, so the old one runs on."),
            Err(_) => eprintln!("The build failed. Waiting for a change."),
        }
        while !sources.wait(Duration::from_millis(100)) {
            let Some(status) = runs.game.as_mut().and_then(|game| game.try_wait().ok()?) else { continue };
            match status.code() {
                Some(0) => return Ok(()),
                Some(WRONG_USAGE) => return Err("the game does not take those flags".into()),
                _ => eprintln!("The game failed. Save a fix, and it will return to the same moment."),
            }
            runs.game = None;
        }
    }
}

/// One build of the game after another.
struct Runs {
    /// Holds the run, and the copy of the program that plays it.
    folder: tempfile::TempDir,
    package_folder: PathBuf,
    flags: Vec<OsString>,
    game: Option<Child>,
    built: Option<SystemTime>,
}

impl Runs {
    fn new(package: &Package, flags: Vec<OsString>) -> Result<Self, String> {
        let target = &package.target_folder;
        let folder = fs::create_dir_all(target).and_then(|()| tempfile::TempDir::with_prefix_in("dev-", target));
        Ok(Self {
            folder: folder.map_err(|cause| format!("cannot make a folder in {}: {cause}", target.display()))?,
            package_folder: package.manifest.with_file_name(""),
            flags,
            game: None,
            built: None,
        })
    }

    /// Leaves the game alone if `program` is the one that is running.
    fn start(&mut self, program: &Path) -> io::Result<()> {
        let built = Some(program.metadata()?.modified()?);
        if std::mem::replace(&mut self.built, built) == built && self.game.is_some() {
            return Ok(());
        }
        self.stop()?;
        // Windows cannot replace a program while it runs, and the next build has to.
        let copy = self.folder.path().join(program.file_name().unwrap_or_default());
        let program = if cfg!(windows) { fs::copy(program, &copy).map(|_| &*copy)? } else { program };
        let mut game = Command::new(program);
        game.args(&self.flags).env("STATECADE_DEV", self.folder.path()).env("CARGO_MANIFEST_DIR", &self.package_folder);
        self.game = Some(game.stdin(Stdio::piped()).spawn()?);
        Ok(())
    }

    fn stop(&mut self) -> io::Result<()> {
        let Some(mut game) = self.game.take() else { return Ok(()) };
        drop(game.stdin.take());
        let asked = Instant::now();
        while game.try_wait()?.is_none() && asked.elapsed() < PATIENCE {
            thread::sleep(Duration::from_millis(2));
        }
        game.kill().and_then(|()| game.wait()).map(drop)
    }
}
