//! Actors, collisions and snapshots.

use crate::harness::Workload;

pub const WORKLOADS: &[Workload] = &[];
