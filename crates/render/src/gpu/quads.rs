//! Paints a plan into textures: each canvas, and then the frame.

use super::GpuError;
use super::atlas::{Atlas, Home};
use super::device::{FORMAT, Gpu, begin};
use crate::plan::{Plan, Quad};
use foldhash::HashMap;
use statecade_core::draw::list::Frame;
use wgpu::*;

const QUAD_BYTES: u64 = size_of::<Quad>() as u64;
/// The most quads in a buffer, so that a frame of any size stays within a device's limits.
const BUFFER_QUADS: usize = 1 << 20;

/// A texture to paint on, and its size as the shader reads it.
struct Target {
    view: TextureView,
    size: Buffer,
}

/// What becomes of a quad of some picture.
struct Source {
    /// As `quads.wgsl` counts them.
    picture: u32,
    corner: [u16; 2],
    alone: Option<TextureView>,
}

/// A draw call: from where the last one ended, up to `end`.
struct Batch {
    end: usize,
    alone: Option<TextureView>,
}

pub(super) struct QuadPainter {
    pipeline: RenderPipeline,
    plan: Plan,
    atlas: Atlas,
    /// Stands in where a batch has no picture outside the atlas.
    blank: TextureView,
    /// The frame's canvases, and then the frame.
    targets: Vec<Target>,
    sources: Vec<Source>,
    batches: Vec<Batch>,
    buffers: Vec<Buffer>,
    /// Bind groups of this frame and the last, by their atlas, lone picture and target.
    bound: [HashMap<[TextureView; 3], BindGroup>; 2],
}

impl QuadPainter {
    pub fn new(gpu: &Gpu) -> Result<Self, GpuError> {
        let attributes =
            &vertex_attr_array![0 => Uint16x4, 1 => Uint16x4, 2 => Sint32x2, 3 => Sint32x4, 4 => Unorm8x4, 5 => Uint32];
        let quads = VertexBufferLayout { array_stride: QUAD_BYTES, step_mode: VertexStepMode::Instance, attributes };
        let target = ColorTargetState { blend: Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING), ..FORMAT.into() };
        Ok(Self {
            pipeline: gpu.pipeline(&gpu.compile(include_str!("quads.wgsl")), None, &[Some(quads)], target),
            plan: Plan::default(),
            atlas: Atlas::new(gpu, 1)?,
            blank: gpu.texture([1, 1], None)?,
            targets: Vec::new(),
            sources: Vec::new(),
            batches: Vec::new(),
            buffers: Vec::new(),
            bound: Default::default(),
        })
    }

    /// Returns the texture that will hold the frame.
    pub fn paint(&mut self, gpu: &Gpu, frame: &Frame, encoder: &mut CommandEncoder) -> Result<&TextureView, GpuError> {
        self.plan.build(frame);
        self.fit_targets(gpu, frame)?;
        self.find_sources(gpu, frame)?;
        self.batch();
        self.upload(gpu);
        self.draw(gpu, encoder);
        Ok(&self.targets[frame.canvases.len()].view)
    }

    fn fit_targets(&mut self, gpu: &Gpu, frame: &Frame) -> Result<(), GpuError> {
        let mut count = 0;
        for &[width, height] in frame.canvases.iter().chain([&frame.painted_size()]) {
            let fits =
                |target: &Target| (target.view.texture().width(), target.view.texture().height()) == (width, height);
            let found = self.targets[count..].iter().position(fits).map(|found| count + found);
            if found.is_none() {
                let size = gpu.buffer(16, BufferUsages::UNIFORM);
                gpu.queue.write_buffer(&size, 0, bytemuck::bytes_of(&[width as f32, height as f32]));
                self.targets.push(Target { view: gpu.texture([width, height], None)?, size });
            }
            let found = found.unwrap_or(self.targets.len() - 1);
            self.targets.swap(count, found);
            count += 1;
        }
        self.targets.truncate(count);
        Ok(())
    }

    fn find_sources(&mut self, gpu: &Gpu, frame: &Frame) -> Result<(), GpuError> {
        self.atlas.hold(gpu, &frame.textures)?;
        let textures = frame.textures.iter().map(|texture| self.atlas.home(texture));
        let canvases = self.targets.iter().map(|target| Home::Alone(target.view.clone()));
        self.sources.clear();
        self.sources.push(Source { picture: 0, corner: [0; 2], alone: None });
        self.sources.extend(textures.chain(canvases).map(|home| match home {
            Home::Alone(view) => Source { picture: 1, corner: [0; 2], alone: Some(view) },
            Home::Layer { layer, corner } => Source { picture: 2 + layer, corner, alone: None },
        }));
        Ok(())
    }

    /// Points each quad at its home, and starts a new batch wherever a different lone picture is needed.
    fn batch(&mut self) {
        self.batches.clear();
        for pass in &self.plan.passes {
            let mut alone = None;
            for (quad, index) in self.plan.quads[pass.quads.clone()].iter_mut().zip(pass.quads.start..) {
                let source = &self.sources[quad.picture as usize];
                quad.picture = source.picture;
                quad.area[0] += source.corner[0];
                quad.area[1] += source.corner[1];
                if source.alone.is_some() && source.alone != alone {
                    let earlier = std::mem::replace(&mut alone, source.alone.clone());
                    self.batches.extend(earlier.map(|view| Batch { end: index, alone: Some(view) }));
                }
            }
            self.batches.extend((!pass.quads.is_empty()).then_some(Batch { end: pass.quads.end, alone }));
        }
    }

    fn upload(&mut self, gpu: &Gpu) {
        for (index, quads) in self.plan.quads.chunks(BUFFER_QUADS).enumerate() {
            if self.buffers.get(index).is_none_or(|buffer| buffer.size() < quads.len() as u64 * QUAD_BYTES) {
                self.buffers.truncate(index);
                self.buffers
                    .push(gpu.buffer(quads.len().next_power_of_two() as u64 * QUAD_BYTES, BufferUsages::VERTEX));
            }
            gpu.queue.write_buffer(&self.buffers[index], 0, bytemuck::cast_slice(quads));
        }
    }

    fn draw(&mut self, gpu: &Gpu, encoder: &mut CommandEncoder) {
        self.bound.reverse();
        let [bound, earlier] = &mut self.bound;
        let mut batches = self.batches.iter().peekable();
        for pass in &self.plan.passes {
            let target = &self.targets[pass.canvas.map_or(self.targets.len() - 1, |canvas| canvas as usize)];
            let mut drawing = begin(encoder, &target.view, pass.canvas.map_or(Color::BLACK, |_| Color::TRANSPARENT));
            drawing.set_pipeline(&self.pipeline);
            let mut start = pass.quads.start;
            while let Some(batch) = batches.next_if(|batch| batch.end <= pass.quads.end) {
                let views = [&self.atlas.view, batch.alone.as_ref().unwrap_or(&self.blank), &target.view];
                let group = bound.entry(views.map(TextureView::clone)).or_insert_with_key(|key| {
                    let [atlas, alone, _] = views.map(BindingResource::TextureView);
                    let bind = || {
                        gpu.bind(
                            &self.pipeline.get_bind_group_layout(0),
                            [atlas, alone, target.size.as_entire_binding()],
                        )
                    };
                    earlier.remove(key).unwrap_or_else(bind)
                });
                drawing.set_bind_group(0, &*group, &[]);
                while start < batch.end {
                    // WebGL cannot start from a later instance, so the buffer is offset instead.
                    let (buffer, first) = (&self.buffers[start / BUFFER_QUADS], start % BUFFER_QUADS);
                    let count = (batch.end - start).min(BUFFER_QUADS - first);
                    drawing.set_vertex_buffer(0, buffer.slice(first as u64 * QUAD_BYTES..));
                    drawing.draw(0..4, 0..count as u32);
                    start += count;
                }
            }
        }
        earlier.clear();
    }
}
