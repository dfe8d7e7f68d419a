//! The wgpu renderer. A frame is one buffer of quads and, as a rule, one draw call for each canvas and the screen.

mod atlas;
mod device;
mod present;
mod quads;
mod window;

pub use window::GpuWindow;

use device::{FORMAT, Gpu};
use present::Presenter;
use quads::QuadPainter;
use statecade_core::draw::{DrawList, Image};
use statecade_core::math::{Rect, Vec2, vec2};
use std::fmt;

/// Paints draw lists with the GPU, off the screen. [`GpuWindow`] shows them in a window.
pub struct GpuRenderer {
    gpu: Gpu,
    painter: QuadPainter,
    presenter: Presenter,
}

/// Why the GPU cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GpuError(String);

impl GpuRenderer {
    /// Opens the system's usual adapter, which may be a software one.
    pub fn new() -> Result<Self, GpuError> {
        let instance = wgpu::Instance::new(device::quiet(wgpu::InstanceDescriptor::new_without_display_handle()));
        let gpu = pollster::block_on(async { Gpu::open(device::adapter(&instance, None).await?).await })?;
        Self::on(gpu, FORMAT)
    }

    fn on(gpu: Gpu, output: wgpu::TextureFormat) -> Result<Self, GpuError> {
        let renderer = Self { painter: QuadPainter::new(&gpu)?, presenter: Presenter::new(&gpu, output), gpu };
        renderer.gpu.check().map(|()| renderer)
    }

    /// The adapter's name, backend and kind.
    pub fn adapter(&self) -> String {
        let info = self.gpu.adapter.get_info();
        format!("{} ({}, {:?})", info.name, info.backend, info.device_type)
    }

    /// Paints the list, with its shader, at the game's resolution, and reads the pixels back.
    pub fn render(&mut self, list: &DrawList) -> Result<Image, GpuError> {
        let [width, height] = list.frame.painted_size();
        self.render_scaled(list, width, height)
    }

    /// Like [`render`](Self::render), as a window of this size would show it.
    pub fn render_scaled(&mut self, list: &DrawList, width: u32, height: u32) -> Result<Image, GpuError> {
        let output = self.gpu.texture([width, height], None)?;
        let whole = Rect::new(Vec2::ZERO, vec2(width as f32, height as f32));
        let (commands, fault) = self.encode(list, Some((&output, whole)))?;
        self.gpu.queue.submit([commands]);
        fault.map_or_else(|| self.gpu.read(output.texture()), Err)
    }

    /// Does all the CPU's work for a frame, short of handing it to the driver, which the function returned does.
    /// It then waits for the GPU. This is for timing the two apart.
    pub fn prepare(&mut self, list: &DrawList) -> Result<impl FnOnce() -> Result<(), GpuError>, GpuError> {
        let (commands, _) = self.encode(list, None)?;
        Ok(|| {
            self.gpu.queue.submit([commands]);
            self.gpu.wait()
        })
    }

    /// The commands that paint the list and show it in a part of `output`, and any fault in its shader.
    fn encode(
        &mut self,
        list: &DrawList,
        output: Option<(&wgpu::TextureView, Rect)>,
    ) -> Result<(wgpu::CommandBuffer, Option<GpuError>), GpuError> {
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let frame = self.painter.paint(&self.gpu, &list.frame, &mut encoder)?;
        let effect = list.frame.effect;
        let shown = output.map(|(to, place)| self.presenter.show(&self.gpu, &mut encoder, frame, effect, to, place));
        let commands = encoder.finish();
        self.gpu.check()?;
        Ok((commands, shown.and_then(Result::err)))
    }
}

impl GpuError {
    fn new(cause: impl fmt::Display) -> Self {
        Self(cause.to_string())
    }
}

impl fmt::Display for GpuError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for GpuError {}
