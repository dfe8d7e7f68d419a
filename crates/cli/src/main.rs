//! The `statecade` command.

mod chart;

use clap::Parser;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use statecade::Run;
use statecade::run::Flags;
use statecade_cli::{Bundled, GAMES};
use std::process::ExitCode;

#[derive(Parser)]
#[command(name = "statecade", version, about)]
enum Command {
    /// Play one of the games that come with Statecade
    Play {
        #[arg(ignore_case = true, value_parser = game_named())]
        game: Bundled,
        #[command(flatten)]
        flags: Flags,
    },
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
    match Command::parse() {
        Command::Play { game, flags } => (game.make)().run_with(flags),
        Command::Chart(command) => chart::run(command),
    }
}
