//! Running a game from `main`: its command-line flags, its window and its files.

#[cfg(not(target_family = "wasm"))]
mod dev;
pub(crate) mod disk;
mod explore;
mod flags;
#[cfg_attr(not(all(feature = "net", not(target_family = "wasm"))), path = "offline.rs")]
mod online;
mod recorder;
mod report;
mod rewind;
mod screenshot;
mod session;
mod slots;
mod storage;
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
#[cfg_attr(target_family = "wasm", path = "page.rs")]
mod system;
#[cfg(not(target_family = "wasm"))]
mod tools;
mod window;

pub use flags::Flags;

use crate::{Game, SavedTypes};
use session::Session;
use std::process::ExitCode;
pub(crate) use system::notice;

/// False on the web, where it keeps what only a command line can ask for out of the download.
const HAS_COMMAND_LINE: bool = cfg!(not(target_family = "wasm"));

/// What the `statecade` crate adds to a [`Game`].
pub trait Run {
    /// Lists every type that a save of the game can hold. The stock scenes and modules are listed already.
    /// A type that is missing is an error at its first use.
    fn saves(self, list: impl FnOnce(&mut SavedTypes) -> &mut SavedTypes) -> Self;

    /// Runs the game as the command line asks, which by default is in a window. Return the result from `main`.
    fn run(self) -> ExitCode;

    /// Runs the game with flags that were parsed elsewhere.
    fn run_with(self, flags: Flags) -> ExitCode;

    /// Runs the game in a window. Each time that a game ends, `next` may give another for the same window, as a
    /// launcher or a collection does. Each game has its own resolution, settings and scores.
    fn run_then(self, next: impl FnMut(&Game) -> Option<Game> + 'static) -> ExitCode;
}

impl Run for Game {
    fn saves(self, list: impl FnOnce(&mut SavedTypes) -> &mut SavedTypes) -> Self {
        self.saved_types(|types| list(crate::stock::saved_types(types)))
    }

    fn run(self) -> ExitCode {
        system::flags(self.name()).map_or_else(|failure| exit_code(Err(failure)), |flags| self.run_with(flags))
    }

    fn run_with(self, flags: Flags) -> ExitCode {
        if let Some(clash) = flags.clash() {
            system::show_failure(Failure(clash));
            return ExitCode::from(2);
        }
        if let (Some(folder), true) = (&flags.explore, HAS_COMMAND_LINE) {
            return exit_code(explore::explore(self, &flags, folder));
        }
        exit_code(system::start(self, flags).and_then(|mut session| {
            if !session.flags.headless {
                return window::show(session, Box::new(|_| None));
            }
            while session.tick()?.is_continue() {}
            session.finish()
        }))
    }

    fn run_then(self, next: impl FnMut(&Game) -> Option<Game> + 'static) -> ExitCode {
        exit_code(Session::start(self, Flags::default()).and_then(|session| window::show(session, Box::new(next))))
    }
}

/// Why a run failed, in words for the person who started it.
#[derive(Debug)]
pub(crate) struct Failure(pub String);

impl Failure {
    pub fn in_file(path: &std::path::Path, cause: impl std::fmt::Display) -> Self {
        Self(format!("{}: {cause}", path.display()))
    }
}

fn exit_code(outcome: Result<(), Failure>) -> ExitCode {
    let Err(failure) = outcome else { return ExitCode::SUCCESS };
    system::show_failure(failure);
    ExitCode::FAILURE
}
