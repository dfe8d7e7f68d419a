//! How far each peer has got with input that is certain, and whether they agree.

use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// Many times further than one peer can be ahead of the other.
const CHECKSUMS_KEPT: usize = 1024;

/// Goes with every packet, so a lost one does not matter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Progress {
    pub ticks: u64,
    pub checksum: u64,
    /// The sender will run no more ticks than this.
    pub limit: u64,
    /// The sender found that the games differ after this many ticks.
    pub desync: Option<u64>,
}

impl Progress {
    pub fn has_stopped(self) -> bool {
        self.ticks >= self.limit
    }
}

#[derive(Default)]
pub(super) struct Agreement {
    pub ours: Progress,
    pub theirs: Option<Progress>,
    /// Ours, the latest first.
    checksums: VecDeque<u64>,
    /// A report of theirs from a tick that we have yet to reach.
    awaited: Option<Progress>,
}

impl Agreement {
    pub fn reach(&mut self, ticks: u64, checksum: u64) {
        (self.ours.ticks, self.ours.checksum) = (ticks, checksum);
        self.checksums.truncate(CHECKSUMS_KEPT - 1);
        self.checksums.push_front(checksum);
        for report in [self.awaited.take(), self.theirs].into_iter().flatten() {
            self.compare(report);
        }
    }

    pub fn hear(&mut self, report: Progress) {
        self.ours.limit = self.ours.limit.min(report.limit);
        self.ours.desync = self.ours.desync.into_iter().chain(report.desync).min();
        self.compare(report);
        // Packets may come out of order.
        if self.theirs.is_none_or(|known| report.ticks >= known.ticks && report.limit <= known.limit) {
            self.theirs = Some(report);
        }
    }

    fn compare(&mut self, report: Progress) {
        let Some(age) = self.ours.ticks.checked_sub(report.ticks) else {
            self.awaited.get_or_insert(report);
            return;
        };
        let checksum = usize::try_from(age).ok().and_then(|age| self.checksums.get(age));
        if checksum.is_some_and(|&checksum| checksum != report.checksum) {
            self.ours.desync.get_or_insert(report.ticks);
        }
    }
}
