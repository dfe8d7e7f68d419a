//! Actors, collisions and snapshots.

mod boxes;
mod broad_phases;
mod collisions;
mod kinds;
mod objects;
mod storage;
mod stores;

use crate::harness::Workload;
use std::fmt;

pub const WORKLOADS: &[Workload] = &[
    ("w5", collisions::swarm),
    ("w6", collisions::bullets),
    ("w7", storage::step_and_churn),
    ("w8", storage::snapshots),
    ("spreads", collisions::awkward_swarms),
    ("kinds", kinds::kinds),
    ("scale", kinds::scale),
];

/// Untimed ticks before each measurement. They do count towards checksums.
const WARM_UP: usize = 20;

/// A checksum that does not depend on order, within or between pairs.
#[derive(Clone, Copy, Default)]
struct Tally(u64);

impl Tally {
    #[inline]
    fn add(&mut self, a: u32, b: u32) {
        self.0 = self.0.wrapping_add((u64::from(a) + 1).wrapping_mul(u64::from(b) + 1));
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
