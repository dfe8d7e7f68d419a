//! The `statecade` command.

mod chart;
mod dev;
mod new;
mod package;
#[cfg(feature = "web")]
mod web;

use arcade::{Bundled, GAMES};
use clap::Parser;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use statecade::Run;
use statecade::run::Flags;
use std::process::ExitCode;

/// With no command, it opens the arcade: a window in which to choose a game.
#[derive(Parser)]
#[command(name = "statecade", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Play one of the games that come with Statecade
    Play {
        #[arg(ignore_case = true, value_parser = game_named())]
        game: Bundled,
        #[command(flatten)]
        flags: Box<Flags>,
    },
    /// Start a new game, in a folder of its own
    New(new::Arguments),
    /// In a game's folder: rebuild on each save, and return to the same moment
    Dev(dev::Arguments),
    /// In a game's folder: build a static site that plays it
    #[cfg(feature = "web")]
    Web(web::Arguments),
    /// Run, check or draw an SCXML file
    #[command(subcommand)]
    Chart(chart::Command),
}

fn game_named() -> impl TypedValueParser<Value = Bundled> {
    PossibleValuesParser::new(GAMES.iter().map(|game| game.name)).try_map(|name| {
        GAMES.iter().copied().find(|game| game.name.eq_ignore_ascii_case(&name)).ok_or("there is no such game")
    })
}

fn main() -> ExitCode {
    let Some(command) = Arguments::parse().command else { return arcade::run() };
    match command {
        Command::Play { game, flags } => (game.make)().inspector(true).run_with(*flags),
        Command::New(arguments) => exit_code(new::run(arguments)),
        Command::Dev(arguments) => exit_code(dev::run(arguments)),
        #[cfg(feature = "web")]
        Command::Web(arguments) => exit_code(web::run(arguments)),
        Command::Chart(command) => chart::run(command),
    }
}

fn exit_code(outcome: Result<(), String>) -> ExitCode {
    let Err(message) = outcome else { return ExitCode::SUCCESS };
    eprintln!("error: {message}");
    ExitCode::FAILURE
}
