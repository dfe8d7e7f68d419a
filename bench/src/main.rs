//! Times Statecade beside its peers, and prints each ratio beside its target.

#[cfg(feature = "charts")]
mod charts;
#[cfg(feature = "draw")]
mod draw;
#[cfg(feature = "games")]
mod games;
// A build of one family leaves some of the harness unused.
#[allow(dead_code)]
mod harness;
#[cfg(feature = "scenes")]
mod scenes;
#[cfg(feature = "world")]
mod world;

use harness::{Bench, Workload};
use lexopt::prelude::*;
use std::process::ExitCode;

const FAMILIES: &[&[Workload]] = &[
    #[cfg(feature = "charts")]
    charts::WORKLOADS,
    #[cfg(feature = "scenes")]
    scenes::WORKLOADS,
    #[cfg(feature = "world")]
    world::WORKLOADS,
    #[cfg(feature = "games")]
    games::WORKLOADS,
    #[cfg(feature = "draw")]
    draw::WORKLOADS,
];

const USAGE: &str = "\
Usage: statecade-bench [WORKLOAD...] [--seed N] [--rounds N] [--tsv]

  WORKLOAD    w1 to w9, or another that docs/performance.md names; the default is all that were built
  --seed N    seed every workload with N, in place of its own seed
  --rounds N  time each row N times, in place of its own number
  --tsv       print only: case, implementation, nanoseconds, checksum";

fn main() -> ExitCode {
    match parse() {
        Ok((bench, workloads)) => {
            workloads.iter().for_each(|(_, run)| run(&bench));
            if bench.all_agreed() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
        }
        Err(error) => {
            eprintln!("error: {error}\n\n{USAGE}");
            ExitCode::from(2)
        }
    }
}

fn parse() -> Result<(Bench, Vec<Workload>), lexopt::Error> {
    let (all, mut chosen, mut bench) = (FAMILIES.concat(), Vec::new(), Bench::default());
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Long("seed") => bench.seed = Some(parser.value()?.parse()?),
            Long("rounds") => bench.rounds = Some(parser.value()?.parse()?),
            Long("tsv") => bench.tsv = true,
            Short('h') | Long("help") => {
                println!("{USAGE}");
                return Ok((bench, Vec::new()));
            }
            Value(name) => {
                let names = all.iter().map(|workload| workload.0).collect::<Vec<_>>().join(", ");
                let found = all.iter().find(|workload| name.eq_ignore_ascii_case(workload.0));
                chosen.push(*found.ok_or(format!("no workload {name:?}; this build has {names}"))?);
            }
            _ => return Err(argument.unexpected()),
        }
    }
    Ok((bench, if chosen.is_empty() { all } else { chosen }))
}
