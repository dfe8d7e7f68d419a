//! What a run needs from the system, on the desktop. `page.rs` has the same functions for the web.

use super::{Failure, Flags, tools::Tools, window::Windowed};
use clap::{CommandFactory, FromArgMatches};
use statecade_platform::{Error, Options};
use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

pub(super) use super::dev::start;

pub(crate) fn flags(name: &'static str) -> Result<Flags, Failure> {
    let matches = Flags::command().name(name).about(name).get_matches();
    Ok(Flags::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()))
}

/// Shows `app` until it stops, and then finishes it.
pub(super) fn show(options: Options, app: Windowed) -> Result<(), Failure> {
    let mut tools = Tools::new(app);
    statecade_platform::run(Options { place: tools.place(), ..options }, &mut tools).map_err(|error| match error {
        Error::NoDisplay(_) => Failure(format!("{error}\nTo run without a window, add `--headless --ticks N`.")),
        _ => Failure(error.to_string()),
    })?;
    tools.finish()
}

pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

pub(crate) fn print(result: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{result}")
}

/// Unlike `eprintln!`, it does not panic when standard error is a closed pipe.
pub(crate) fn notice(line: impl Display) {
    _ = writeln!(io::stderr().lock(), "{line}");
}

pub(crate) fn show_failure(Failure(message): Failure) {
    notice(format_args!("error: {message}"));
}
