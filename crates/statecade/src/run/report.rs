use crate::{Game, Watched};
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Serialize)]
struct Report {
    tick: u64,
    scenes: Vec<&'static str>,
    checksum: String,
    watch: BTreeMap<&'static str, Watched>,
}

/// What `--report` prints.
pub(super) fn report(game: &Game) -> String {
    let report = Report {
        tick: game.ticks(),
        scenes: game.scenes(),
        checksum: format!("{:016x}", game.checksum()),
        watch: game.watched().into_iter().collect(),
    };
    serde_json::to_string(&report).expect("a report has only strings for keys")
}
