//! What a run needs from the system, on the desktop. `page.rs` has the same functions for the web.

use super::{Failure, Flags};
use clap::{CommandFactory, FromArgMatches};
use statecade_platform::{App, Error, Options};
use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

pub(crate) fn flags(name: &'static str) -> Result<Flags, Failure> {
    let matches = Flags::command().name(name).about(name).get_matches();
    Ok(Flags::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()))
}

/// Shows `app` until it stops, and then hands it to `ended`.
pub(crate) fn show<A: App>(
    options: Options,
    mut app: A,
    ended: impl FnOnce(A) -> Result<(), Failure>,
) -> Result<(), Failure> {
    statecade_platform::run(options, &mut app).map_err(|error| match error {
        Error::NoDisplay(_) => Failure(format!("{error}\nTo run without a window, add `--headless --ticks N`.")),
        _ => Failure(error.to_string()),
    })?;
    ended(app)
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
