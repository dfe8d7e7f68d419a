//! How much memory the process has. Only this can tell what a clone of a game's own types costs.

/// In bytes, or 0 where the system does not say.
pub(crate) fn in_use() -> usize {
    cfg_select! {
        target_arch = "wasm32" => core::arch::wasm32::memory_size(0) << 16,
        _ => memory_stats::memory_stats().map_or(0, |memory| memory.physical_mem),
    }
}
