//! What a run needs from the system, on a web page. `desktop.rs` has the same functions.

use super::{Failure, Flags, Session, window::Windowed};
use statecade_platform::{Options, web};
use std::fmt::Display;

pub(crate) use web::{random_seed as fresh_seed, warn as notice};

/// The flags that make sense on a page, from its address. A parser of command lines would only add to the download.
pub(crate) fn flags(_name: &'static str) -> Result<Flags, Failure> {
    web::show_panics();
    let is_on = |name| web::parameter(name).is_some();
    let number = |name| {
        let parse = |text: String| text.parse().map_err(|_| Failure(format!("{name}={text} is not a whole number")));
        web::parameter(name).map(parse).transpose()
    };
    let flags = Flags {
        headless: is_on("headless"),
        ticks: number("ticks")?,
        seed: number("seed")?,
        report: is_on("report"),
        trace: is_on("trace"),
        replay: web::parameter("replay").map(Into::into),
        ..Flags::default()
    };
    if flags.headless && flags.ticks.is_none() && flags.replay.is_none() {
        return Err(Failure("`headless` needs `ticks` or `replay`".into()));
    }
    if flags.headless {
        web::show_message("The result is on the browser's console.");
    }
    Ok(flags)
}

pub(super) fn start(game: crate::Game, flags: Flags) -> Result<Session, Failure> {
    Session::start(game, flags)
}

/// Starts `app` and returns at once. It is finished when it stops.
pub(super) fn show(options: Options, app: Windowed) -> Result<(), Failure> {
    let ended = |app: Windowed| match app.finish() {
        Ok(()) => web::show_message("The game has ended. Reload the page to play again."),
        Err(failure) => show_failure(failure),
    };
    web::run(options, app, ended).map_err(|error| Failure(error.to_string()))
}

pub(crate) fn print(result: impl Display) -> std::io::Result<()> {
    web::print(result);
    Ok(())
}

pub(crate) fn show_failure(Failure(message): Failure) {
    notice(format_args!("error: {message}"));
    web::show_message(&message);
}
