//! The last frame, from the renderer that was asked for.

use super::Failure;
use crate::draw::{DrawList, Image};
use statecade_platform::Renderer;
use statecade_render::CpuRenderer;

pub(super) fn screenshot(list: &DrawList, renderer: Option<Renderer>) -> Result<Image, Failure> {
    if renderer != Some(Renderer::Gpu) {
        return Ok(CpuRenderer::new().render(list).clone());
    }
    let image = cfg_select! {
        all(feature = "gpu", not(target_family = "wasm")) => statecade_render::GpuRenderer::new().and_then(|mut gpu| gpu.render(list)),
        _ => Err("this game was built without the `gpu` feature"),
    };
    image.map_err(|cause| Failure(format!("cannot take the screenshot with the GPU: {cause}")))
}
