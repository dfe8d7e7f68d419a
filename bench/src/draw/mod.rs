//! Drawing on the CPU.

use crate::harness::Workload;

pub const WORKLOADS: &[Workload] = &[];
