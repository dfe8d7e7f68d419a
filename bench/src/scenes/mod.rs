//! Scenes and modules.

use crate::harness::Workload;

pub const WORKLOADS: &[Workload] = &[];
