//! `--explore`.

use super::{Failure, Flags, disk, system};
use crate::{Exploration, Game};
use std::path::Path;

pub(super) fn explore(game: Game, flags: &Flags, folder: &Path) -> Result<(), Failure> {
    let seed = flags.seed.unwrap_or(0);
    let mut game = game.seed(seed);
    if let Some(path) = &flags.load {
        disk::load(path, &mut game)?;
    }
    std::fs::create_dir_all(folder).map_err(|cause| Failure::in_file(folder, cause))?;
    let found = Exploration::run(&game, flags.ticks.unwrap_or(0), seed);
    let summary = format!("{found}{}", found.write_bugs(folder)?);
    system::print(summary.trim_end()).map_err(|cause| Failure(format!("cannot print the result: {cause}")))?;
    match found.bugs.len() {
        0 => Ok(()),
        1 => Err(Failure(format!("exploring {} found a bug", game.name()))),
        bugs => Err(Failure(format!("exploring {} found {bugs} bugs", game.name()))),
    }
}
