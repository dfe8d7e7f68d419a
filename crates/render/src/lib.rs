//! Turns a Statecade draw list into pixels.
//!
//! Both renderers work from one plan of whole-pixel quads, so they cover the same pixels with the same texels.

mod cpu;
#[cfg(all(feature = "gpu", not(target_family = "wasm")))]
mod gpu;
mod plan;
mod smooth;

pub use cpu::CpuRenderer;
#[cfg(all(feature = "gpu", not(target_family = "wasm")))]
pub use gpu::{GpuError, GpuRenderer, GpuWindow};
pub use smooth::Smoother;
pub use statecade_core::draw::{Image, ImageError};
