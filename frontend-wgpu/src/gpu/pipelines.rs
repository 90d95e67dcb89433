//! Shaders, and the pipelines made from them on first use.

use rustc_hash::FxHashMap;

use crate::Target;

/// How much a quad shader can do. Each tier can draw all that the ones before it can.
///
/// One shader would do for a GPU, which skips the branches that a quad does not take. A CPU rasteriser runs them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tier {
    /// One opaque colour, on the pixel grid, which needs no blending.
    Opaque,
    /// One colour, on the pixel grid.
    Solid,
    /// Bitmaps at their own size, and linear gradients with fine ramps, on the pixel grid.
    Sprite,
    /// Anti-aliased shapes of one colour, under any transform.
    Fill,
    /// Borders, gradients and images, under any transform.
    Shape,
    /// Blurred shadows, and borders of several colours.
    Ornate,
    /// Clips that a scissor cannot stand for.
    Clipped,
}

impl Tier {
    /// Roughly what a pixel costs on a CPU rasteriser, relative to the other tiers.
    pub fn cost(self) -> f32 {
        match self {
            Self::Opaque => 0.5,
            Self::Solid => 1.0,
            Self::Sprite => 3.0,
            Self::Fill => 6.0,
            Self::Shape => 12.0,
            Self::Ornate => 30.0,
            Self::Clipped => 80.0,
        }
    }
}

/// A step that fills a rectangle from a texture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Copy,
    Recolor,
    /// Blurs along one axis.
    Blur,
    /// Multiplies what is there by the texture's alpha.
    Mask,
    /// Reads the host's picture, which is in sRGB values.
    ImportSrgb,
    /// Reads the host's picture, which is in linear light.
    ImportLinear,
    /// Writes to a target in linear light.
    ExportLinear,
}

/// Names a shader that the host registered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShaderId(u32);

/// What a pipeline runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Program {
    Quads(Tier, Option<ShaderId>),
    Effect(Step),
}

/// A host's shader that does not compile.
#[derive(Debug, thiserror::Error)]
#[error("the shader `{name}` is invalid: {message}")]
pub struct ShaderError {
    /// The name that it was to have.
    pub name: String,
    /// What the compiler said.
    pub message: String,
}

const QUAD_SOURCE: &str = concat!(
    include_str!("../shaders/records.wgsl"),
    include_str!("../shaders/aligned.wgsl"),
    include_str!("../shaders/coverage.wgsl"),
    include_str!("../shaders/shape.wgsl"),
);
const NO_HOST_SHADER: &str = "fn shade(position: vec2f, size: vec2f) -> vec4f { return vec4f(); }";

pub struct Pipelines {
    device: wgpu::Device,
    layout: wgpu::PipelineLayout,
    quads: wgpu::ShaderModule,
    effects: wgpu::ShaderModule,
    hosted: Vec<(Box<str>, wgpu::ShaderModule)>,
    built: FxHashMap<(Program, Target), wgpu::RenderPipeline>,
}

impl Pipelines {
    pub fn new(device: &wgpu::Device, tables: &wgpu::BindGroupLayout, texture: &wgpu::BindGroupLayout) -> Self {
        Self {
            device: device.clone(),
            layout: device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                label: Some("footlight"),
                bind_group_layouts: &[Some(tables), Some(texture)],
                immediate_size: 0,
            }),
            quads: quad_module(device, NO_HOST_SHADER),
            effects: module(device, include_str!("../shaders/effect.wgsl")),
            hosted: Vec::new(),
            built: FxHashMap::default(),
        }
    }

    /// Adds or replaces a host's shader, if it works with `target`.
    pub fn register(&mut self, name: &str, source: &str, target: Target) -> Result<(), ShaderError> {
        let scopes = [wgpu::ErrorFilter::Internal, wgpu::ErrorFilter::Validation];
        let [internal, validation] = scopes.map(|filter| self.device.push_error_scope(filter));
        let module = quad_module(&self.device, source);
        // Some faults, such as a binding of the shader's own, show only in a pipeline.
        self.build(&module, Program::Quads(Tier::Shape, None), target);
        if let Some(error) = pollster::block_on(validation.pop()).or(pollster::block_on(internal.pop())) {
            return Err(ShaderError { name: name.to_owned(), message: error.to_string() });
        }
        match self.shader(name) {
            Some(id) => {
                self.hosted[id.0 as usize].1 = module;
                self.built.retain(|(program, _), _| !matches!(program, Program::Quads(_, Some(old)) if *old == id));
            }
            None => self.hosted.push((name.into(), module)),
        }
        Ok(())
    }

    /// The shader that was registered under `name`.
    pub fn shader(&self, name: &str) -> Option<ShaderId> {
        self.hosted.iter().position(|(known, _)| **known == *name).map(|index| ShaderId(index as u32))
    }

    pub fn get(&mut self, program: Program, target: Target) -> wgpu::RenderPipeline {
        if let Some(pipeline) = self.built.get(&(program, target)) {
            return pipeline.clone();
        }
        let module = match program {
            Program::Quads(_, Some(ShaderId(index))) => &self.hosted[index as usize].1,
            Program::Quads(_, None) => &self.quads,
            Program::Effect(_) => &self.effects,
        };
        let pipeline = self.build(module, program, target);
        self.built.insert((program, target), pipeline.clone());
        pipeline
    }

    fn build(&self, module: &wgpu::ShaderModule, program: Program, target: Target) -> wgpu::RenderPipeline {
        let (vertex, fragment) = program.entry_points();
        let constants: &[_] = match program {
            Program::Quads(tier, _) => &[("SHAPES", Tier::Shape), ("ORNATE", Tier::Ornate), ("CLIPS", Tier::Clipped)]
                .map(|(name, least)| (name, (tier >= least).into())),
            Program::Effect(_) => &[],
        };
        let compilation_options = wgpu::PipelineCompilationOptions { constants, ..Default::default() };
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(fragment),
            layout: Some(&self.layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(vertex),
                compilation_options: compilation_options.clone(),
                buffers: &[],
            },
            primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
            depth_stencil: target.depth_stencil.map(|format| wgpu::DepthStencilState {
                format,
                depth_write_enabled: format.has_depth_aspect().then_some(false),
                depth_compare: format.has_depth_aspect().then_some(wgpu::CompareFunction::Always),
                stencil: wgpu::StencilState::default(),
                bias: wgpu::DepthBiasState::default(),
            }),
            multisample: wgpu::MultisampleState { count: target.samples, ..Default::default() },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(fragment),
                compilation_options,
                targets: &[Some(wgpu::ColorTargetState { blend: program.blend(), ..target.format.into() })],
            }),
            multiview_mask: None,
            cache: None,
        })
    }
}

impl Program {
    fn entry_points(self) -> (&'static str, &'static str) {
        match self {
            Self::Quads(Tier::Opaque | Tier::Solid, _) => ("aligned_vertex", "solid_fragment"),
            Self::Quads(Tier::Sprite, _) => ("aligned_vertex", "sprite_fragment"),
            Self::Quads(..) => ("shape_vertex", "shape_fragment"),
            Self::Effect(Step::Copy | Step::Mask) => ("effect_vertex", "copy"),
            Self::Effect(Step::Recolor) => ("effect_vertex", "recolor"),
            Self::Effect(Step::Blur) => ("effect_vertex", "blur"),
            Self::Effect(Step::ImportSrgb) => ("effect_vertex", "import_srgb"),
            Self::Effect(Step::ImportLinear) => ("effect_vertex", "import_linear"),
            Self::Effect(Step::ExportLinear) => ("effect_vertex", "export_linear"),
        }
    }

    fn blend(self) -> Option<wgpu::BlendState> {
        let multiply = wgpu::BlendComponent {
            src_factor: wgpu::BlendFactor::Zero,
            dst_factor: wgpu::BlendFactor::SrcAlpha,
            operation: wgpu::BlendOperation::Add,
        };
        match self {
            Self::Quads(Tier::Opaque, _) => None,
            Self::Effect(Step::Mask) => Some(wgpu::BlendState { color: multiply, alpha: multiply }),
            _ => Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        }
    }
}

/// The host's part comes first, so that the compiler's line numbers are the host's own.
fn quad_module(device: &wgpu::Device, host_source: &str) -> wgpu::ShaderModule {
    module(device, &format!("{host_source}\n{QUAD_SOURCE}"))
}

pub fn module(device: &wgpu::Device, source: &str) -> wgpu::ShaderModule {
    let source = wgpu::ShaderSource::Wgsl(source.into());
    device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some("footlight"), source })
}
