//! Scales the finished frame to where it is shown, through the game's shader.

use super::GpuError;
use super::device::{Gpu, begin};
use statecade_core::draw::list::Effect;
use statecade_core::math::Rect;
use wgpu::*;

const NO_EFFECT: &str = "fn effect(uv: vec2f) -> vec4f { return frame(uv); }";

pub(super) struct Presenter {
    format: TextureFormat,
    bindings: BindGroupLayout,
    layout: PipelineLayout,
    sampler: Sampler,
    uniforms: Buffer,
    /// Each shader seen so far, by its code. The first is no effect, which also stands in for a faulty one.
    pipelines: Vec<(&'static str, Result<RenderPipeline, GpuError>)>,
    bound: Option<(TextureView, BindGroup)>,
}

impl Presenter {
    pub fn new(gpu: &Gpu, format: TextureFormat) -> Self {
        let sample_type = TextureSampleType::Float { filterable: true };
        let entry = |binding, ty| BindGroupLayoutEntry { binding, visibility: ShaderStages::FRAGMENT, ty, count: None };
        let entries = &[
            entry(
                0,
                BindingType::Texture { sample_type, view_dimension: TextureViewDimension::D2, multisampled: false },
            ),
            entry(1, BindingType::Sampler(SamplerBindingType::Filtering)),
            entry(
                2,
                BindingType::Buffer {
                    ty: BufferBindingType::Uniform,
                    has_dynamic_offset: false,
                    min_binding_size: None,
                },
            ),
        ];
        let bindings = gpu.device.create_bind_group_layout(&BindGroupLayoutDescriptor { label: None, entries });
        let layout = PipelineLayoutDescriptor { bind_group_layouts: &[Some(&bindings)], ..Default::default() };
        let smooth =
            SamplerDescriptor { mag_filter: FilterMode::Linear, min_filter: FilterMode::Linear, ..Default::default() };
        let mut presenter = Self {
            format,
            layout: gpu.device.create_pipeline_layout(&layout),
            bindings,
            sampler: gpu.device.create_sampler(&smooth),
            uniforms: gpu.buffer(32, BufferUsages::UNIFORM),
            pipelines: Vec::new(),
            bound: None,
        };
        presenter.pipelines.push((NO_EFFECT, presenter.build(gpu, "the plain shader", NO_EFFECT)));
        presenter
    }

    /// Fills `place` with the frame, and the rest of `output` with black. A faulty shader is left out, and returned.
    pub fn show(
        &mut self,
        gpu: &Gpu,
        encoder: &mut CommandEncoder,
        frame: &TextureView,
        effect: Option<Effect>,
        output: &TextureView,
        place: Rect,
    ) -> Result<(), GpuError> {
        let index = effect.map_or(0, |effect| self.find(gpu, effect));
        let (size, shown) = (frame.texture().size(), place.size());
        let sizes = [size.width as f32, size.height as f32, shown.x, shown.y];
        let values = effect.map_or([0.0; 4], |effect| effect.values);
        gpu.queue.write_buffer(&self.uniforms, 0, bytemuck::bytes_of(&[sizes, values]));
        self.bound.take_if(|(view, _)| view != frame);
        let (_, group) = self.bound.get_or_insert_with(|| {
            let (view, sampler) = (BindingResource::TextureView(frame), BindingResource::Sampler(&self.sampler));
            (frame.clone(), gpu.bind(&self.bindings, [view, sampler, self.uniforms.as_entire_binding()]))
        });
        let mut drawing = begin(encoder, output, Color::BLACK);
        let wanted = self.pipelines[index].1.as_ref();
        drawing.set_pipeline(wanted.or(self.pipelines[0].1.as_ref()).map_err(GpuError::clone)?);
        drawing.set_bind_group(0, &*group, &[]);
        drawing.set_viewport(place.min.x, place.min.y, shown.x, shown.y, 0.0, 1.0);
        drawing.draw(0..4, 0..1);
        wanted.map(drop).map_err(GpuError::clone)
    }

    fn find(&mut self, gpu: &Gpu, Effect { name, code, .. }: Effect) -> usize {
        self.pipelines.iter().position(|(known, _)| *known == code).unwrap_or_else(|| {
            self.pipelines.push((code, self.build(gpu, name, code)));
            self.pipelines.len() - 1
        })
    }

    fn build(&self, gpu: &Gpu, name: &str, effect: &str) -> Result<RenderPipeline, GpuError> {
        let (rest, srgb) = (include_str!("present.wgsl"), self.format.has_srgb_suffix());
        let scope = gpu.device.push_error_scope(ErrorFilter::Validation);
        let module = gpu.compile(&format!("{effect}\n{rest}\nconst STATECADE_SRGB = {srgb};"));
        let pipeline = gpu.pipeline(&module, Some(&self.layout), &[], self.format.into());
        let Some(error) = pollster::block_on(scope.pop()) else { return Ok(pipeline) };
        let messages = pollster::block_on(module.get_compilation_info()).messages;
        let cause = messages.into_iter().next().map_or_else(|| error.to_string(), |first| first.message);
        Err(GpuError(format!("{name} does not compile: {}", cause.trim())))
    }
}
