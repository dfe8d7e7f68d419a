//! Opening a device, and the small chores of using one.

use super::GpuError;
use statecade_core::draw::Image;
use std::sync::{Arc, OnceLock};
use wgpu::{TextureUsages as Use, *};

/// Not an sRGB format: colours blend as they are written, just as on the CPU.
pub(super) const FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;

pub(super) struct Gpu {
    pub adapter: Adapter,
    pub device: Device,
    pub queue: Queue,
    /// The first thing that went wrong. Left to itself, wgpu would panic.
    fault: Arc<OnceLock<GpuError>>,
}

/// Without the validation layers that a debug build would ask for, and heeding wgpu's environment variables.
pub(super) fn quiet(descriptor: InstanceDescriptor) -> InstanceDescriptor {
    InstanceDescriptor { flags: InstanceFlags::empty(), ..descriptor }.with_env()
}

pub(super) async fn adapter(instance: &Instance, surface: Option<&Surface<'_>>) -> Result<Adapter, GpuError> {
    let power_preference = PowerPreference::from_env().unwrap_or_default();
    let options = RequestAdapterOptions { compatible_surface: surface, power_preference, ..Default::default() };
    instance.request_adapter(&options).await.map_err(|_| GpuError::new("no graphics adapter was found"))
}

impl Gpu {
    pub async fn open(adapter: Adapter) -> Result<Self, GpuError> {
        let required_limits = Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let descriptor =
            DeviceDescriptor { required_limits, memory_hints: MemoryHints::MemoryUsage, ..Default::default() };
        let (device, queue) = adapter.request_device(&descriptor).await.map_err(GpuError::new)?;
        let fault = Arc::new(OnceLock::new());
        let (failed, lost) = (fault.clone(), fault.clone());
        device.on_uncaptured_error(Arc::new(move |error| _ = failed.set(GpuError::new(error))));
        device.set_device_lost_callback(move |_, why| _ = lost.set(GpuError(format!("the device was lost: {why}"))));
        Ok(Self { adapter, device, queue, fault })
    }

    pub fn check(&self) -> Result<(), GpuError> {
        self.fault.get().cloned().map_or(Ok(()), Err)
    }

    pub fn wait(&self) -> Result<(), GpuError> {
        self.device.poll(PollType::wait_indefinitely()).map_err(GpuError::new)?;
        self.check()
    }

    /// A texture to draw on and from, or an array of so many layers.
    pub fn texture(&self, [width, height]: [u32; 2], layers: Option<u32>) -> Result<TextureView, GpuError> {
        let most = self.device.limits().max_texture_dimension_2d;
        if width.min(height) == 0 || width.max(height) > most {
            return Err(GpuError(format!(
                "this GPU holds pictures of 1 to {most} pixels a side, not {width} x {height}"
            )));
        }
        let dimension = layers.map(|_| TextureViewDimension::D2Array);
        let texture = self.device.create_texture(&TextureDescriptor {
            label: None,
            size: Extent3d { width, height, depth_or_array_layers: layers.unwrap_or(1) },
            mip_level_count: 1,
            sample_count: 1,
            dimension: TextureDimension::D2,
            format: FORMAT,
            usage: Use::TEXTURE_BINDING | Use::RENDER_ATTACHMENT | Use::COPY_DST | Use::COPY_SRC,
            view_formats: &[],
            texture_binding_view_dimension: dimension,
        });
        Ok(texture.create_view(&TextureViewDescriptor { dimension, ..Default::default() }))
    }

    pub fn buffer(&self, size: u64, usage: BufferUsages) -> Buffer {
        let usage = usage | BufferUsages::COPY_DST;
        self.device.create_buffer(&BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
    }

    /// Binds the resources to 0, 1, 2 and so on.
    pub fn bind<const N: usize>(&self, layout: &BindGroupLayout, resources: [BindingResource; N]) -> BindGroup {
        let mut bindings = 0..;
        let entries = resources.map(|resource| BindGroupEntry { binding: bindings.next().unwrap_or(0), resource });
        self.device.create_bind_group(&BindGroupDescriptor { label: None, layout, entries: &entries })
    }

    pub fn compile(&self, wgsl: &str) -> ShaderModule {
        self.device
            .create_shader_module(ShaderModuleDescriptor { label: None, source: ShaderSource::Wgsl(wgsl.into()) })
    }

    /// A pipeline that draws a strip of four corners with the module's `vertex` and `fragment` functions.
    pub fn pipeline(
        &self,
        module: &ShaderModule,
        layout: Option<&PipelineLayout>,
        buffers: &[Option<VertexBufferLayout>],
        target: ColorTargetState,
    ) -> RenderPipeline {
        let options = PipelineCompilationOptions::default;
        let targets = &[Some(target)];
        self.device.create_render_pipeline(&RenderPipelineDescriptor {
            label: None,
            layout,
            vertex: VertexState { module, entry_point: Some("vertex"), compilation_options: options(), buffers },
            fragment: Some(FragmentState {
                module,
                entry_point: Some("fragment"),
                compilation_options: options(),
                targets,
            }),
            primitive: PrimitiveState { topology: PrimitiveTopology::TriangleStrip, ..Default::default() },
            depth_stencil: None,
            multisample: MultisampleState::default(),
            multiview_mask: None,
            cache: None,
        })
    }

    pub fn read(&self, texture: &Texture) -> Result<Image, GpuError> {
        let (width, height) = (texture.width(), texture.height());
        let stride = (width * 4).next_multiple_of(COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = &self.buffer(u64::from(stride) * u64::from(height), BufferUsages::MAP_READ);
        let layout = TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(texture.as_image_copy(), TexelCopyBufferInfo { buffer, layout }, texture.size());
        self.queue.submit([encoder.finish()]);
        // A failure to map shows below, as a buffer that is not mapped.
        buffer.map_async(MapMode::Read, .., drop);
        self.wait()?;
        let padded = buffer.get_mapped_range(..).map_err(GpuError::new)?;
        let rows: Vec<_> = padded.chunks(stride as usize).map(|row| &row[..width as usize * 4]).collect();
        Image::from_rgba(width, height, &rows.concat()).map_err(GpuError::new)
    }
}

/// Starts drawing on a texture, cleared to a colour.
pub(super) fn begin<'a>(encoder: &'a mut CommandEncoder, view: &TextureView, clear: Color) -> RenderPass<'a> {
    let ops = Operations { load: LoadOp::Clear(clear), store: StoreOp::Store };
    let color_attachments = &[Some(RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops })];
    encoder.begin_render_pass(&RenderPassDescriptor { color_attachments, ..Default::default() })
}
