//! Drawing many sprites: painting them on the CPU, and submitting them to a GPU.

mod cpu;
#[cfg(feature = "gpu")]
mod gpu;
mod pygame;
mod scene;

use crate::harness::Workload;

pub const WORKLOADS: &[Workload] = &[
    ("w9", cpu::run),
    #[cfg(feature = "gpu")]
    ("gpu", gpu::run),
    #[cfg(feature = "gpu")]
    ("gpu-frames", gpu::frames),
];
