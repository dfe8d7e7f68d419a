//! The `statecade` command.

mod chart;

use clap::Parser;
use std::process::ExitCode;

#[derive(Parser)]
#[command(name = "statecade", version, about)]
enum Command {
    /// Run, check or draw an SCXML file
    #[command(subcommand)]
    Chart(chart::Command),
}

fn main() -> ExitCode {
    match Command::parse() {
        Command::Chart(command) => chart::run(command),
    }
}
