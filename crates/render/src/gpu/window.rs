//! Showing frames in a window, in step with the display.

use super::device::{self, Gpu};
use super::{GpuError, GpuRenderer};
use statecade_core::draw::DrawList;
use statecade_core::math::Rect;
use std::fmt::Debug;
use wgpu::rwh::{HasDisplayHandle, HasWindowHandle};
use wgpu::*;

/// A window that the GPU paints, with vsync.
pub struct GpuWindow {
    surface: Surface<'static>,
    config: SurfaceConfiguration,
    /// Whether the surface needs `config` applied before its next frame.
    stale: bool,
    renderer: GpuRenderer,
    shader_fault: Option<GpuError>,
}

impl GpuWindow {
    /// Takes over a window, such as an `Arc` of winit's. An adapter that only imitates a GPU is slower than
    /// [`CpuRenderer`](crate::CpuRenderer), so it is refused unless `allow_software` is set.
    pub fn new<W>(window: W, allow_software: bool) -> Result<Self, GpuError>
    where
        W: HasWindowHandle + HasDisplayHandle + Clone + Debug + Send + Sync + 'static,
    {
        let instance =
            Instance::new(device::quiet(InstanceDescriptor::new_with_display_handle(Box::new(window.clone()))));
        let surface = instance.create_surface(window).map_err(|_| GpuError::new("no graphics driver was found"))?;
        let adapter = pollster::block_on(device::adapter(&instance, Some(&surface)))?;
        let info = adapter.get_info();
        if info.device_type == DeviceType::Cpu && !allow_software {
            return Err(GpuError(format!("the only adapter, {}, is software", info.name)));
        }
        let config = surface.get_default_config(&adapter, 1, 1);
        let mut config = config.ok_or_else(|| GpuError(format!("{} cannot draw in this window", info.name)))?;
        let plain = [TextureFormat::Bgra8Unorm, TextureFormat::Rgba8Unorm];
        let formats = surface.get_capabilities(&adapter).formats;
        config.format = formats.into_iter().find(|format| plain.contains(format)).unwrap_or(config.format);
        (config.present_mode, config.desired_maximum_frame_latency) = (PresentMode::Fifo, 1);
        let renderer = GpuRenderer::on(pollster::block_on(Gpu::open(adapter))?, config.format)?;
        Ok(Self { surface, config, stale: true, renderer, shader_fault: None })
    }

    /// Shows the list in `place`, within a window that is now `width` x `height` of the display's pixels.
    /// It waits for the display, unless the window is hidden. After an error, this value is of no more use.
    ///
    /// A frame whose shader does not compile is shown without it, and `report` is told, once.
    pub fn present(
        &mut self,
        list: &DrawList,
        [width, height]: [u32; 2],
        place: Rect,
        report: impl FnOnce(&GpuError),
    ) -> Result<(), GpuError> {
        if place.size().min_element() < 1.0 {
            return Ok(());
        }
        if self.stale || (width, height) != (self.config.width, self.config.height) {
            (self.config.width, self.config.height, self.stale) = (width, height, false);
            self.surface.configure(&self.renderer.gpu.device, &self.config);
            self.renderer.gpu.check()?;
        }
        let acquired = self.surface.get_current_texture();
        self.stale = matches!(acquired, CurrentSurfaceTexture::Suboptimal(_) | CurrentSurfaceTexture::Outdated);
        let texture = match acquired {
            CurrentSurfaceTexture::Success(texture) | CurrentSurfaceTexture::Suboptimal(texture) => texture,
            CurrentSurfaceTexture::Lost => return Err(GpuError::new("the window's surface was lost")),
            _ => return self.renderer.gpu.check(),
        };
        let view = texture.texture.create_view(&Default::default());
        let (commands, fault) = self.renderer.encode(list, Some((&view, place)))?;
        self.renderer.gpu.queue.submit([commands]);
        self.renderer.gpu.queue.present(texture);
        if fault != self.shader_fault {
            fault.as_ref().map(report);
            self.shader_fault = fault;
        }
        Ok(())
    }
}
