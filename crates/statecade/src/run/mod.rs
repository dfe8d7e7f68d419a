//! Running a game from `main`: its command-line flags, its window and its files.

mod flags;
mod report;
mod screenshot;
mod session;
mod storage;
mod window;

pub use flags::Flags;

use crate::{Game, SavedTypes};
use clap::{CommandFactory, FromArgMatches};
use session::Session;
use std::io::Write;
use std::process::ExitCode;

/// What the `statecade` crate adds to a [`Game`].
pub trait Run {
    /// Lists every type that a save of the game can hold. The stock scenes and modules are listed already.
    /// A type that is missing is an error at its first use.
    fn saves(self, list: impl FnOnce(&mut SavedTypes) -> &mut SavedTypes) -> Self;

    /// Runs the game as the command line asks, which by default is in a window. Return the result from `main`.
    fn run(self) -> ExitCode;

    /// Runs the game with flags that were parsed elsewhere.
    fn run_with(self, flags: Flags) -> ExitCode;
}

impl Run for Game {
    fn saves(self, list: impl FnOnce(&mut SavedTypes) -> &mut SavedTypes) -> Self {
        self.saved_types(|types| list(crate::stock::saved_types(types)))
    }

    fn run(self) -> ExitCode {
        let matches = Flags::command().name(self.name()).about(self.name()).get_matches();
        self.run_with(Flags::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()))
    }

    fn run_with(self, flags: Flags) -> ExitCode {
        exit_code(Session::start(self, flags).and_then(|mut session| {
            if session.flags.headless {
                while session.tick()?.is_continue() {}
            } else {
                session = window::show(session)?;
            }
            session.finish()
        }))
    }
}

/// Why a run failed, in words for the person who started it.
#[derive(Debug)]
struct Failure(String);

impl Failure {
    fn in_file(path: &std::path::Path, cause: impl std::fmt::Display) -> Self {
        Self(format!("{}: {cause}", path.display()))
    }
}

fn exit_code(outcome: Result<(), Failure>) -> ExitCode {
    let Err(Failure(message)) = outcome else { return ExitCode::SUCCESS };
    notice(format_args!("error: {message}"));
    ExitCode::FAILURE
}

/// Unlike `eprintln!`, it does not panic when standard error is a closed pipe.
fn notice(line: impl std::fmt::Display) {
    _ = writeln!(std::io::stderr().lock(), "{line}");
}
