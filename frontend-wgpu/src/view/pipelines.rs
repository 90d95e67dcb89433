//! The pipelines of 3D views, each compiled when first needed.

use rustc_hash::FxHashMap;
use wgpu::{BindingType, CompareFunction, SamplerBindingType, ShaderStages, TextureSampleType};

use super::records::{Corner, LineCorner, Placed};
use crate::gpu::pipelines::module;
use crate::gpu::texture::FORMAT;

pub const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;
pub const SAMPLES: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Program {
    Shadow,
    Surface { is_glass: bool, is_textured: bool },
    Sky,
    Lines,
}

pub struct Pipelines {
    device: wgpu::Device,
    module: wgpu::ShaderModule,
    /// The setting and the joints.
    pub setting: wgpu::BindGroupLayout,
    /// The shadow map and the samplers.
    pub shadows: wgpu::BindGroupLayout,
    texture: wgpu::BindGroupLayout,
    built: FxHashMap<Program, wgpu::RenderPipeline>,
}

impl Pipelines {
    pub fn new(device: &wgpu::Device, texture: &wgpu::BindGroupLayout) -> Self {
        let layout = |types: &[BindingType]| {
            let visibility = ShaderStages::VERTEX_FRAGMENT;
            let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
            let entries: Vec<_> = (0..).zip(types).map(entry).collect();
            device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: super::LABEL, entries: &entries })
        };
        let flat =
            |sample_type| BindingType::Texture { sample_type, view_dimension: Default::default(), multisampled: false };
        let uniform = BindingType::Buffer { ty: Default::default(), has_dynamic_offset: false, min_binding_size: None };
        let samplers = [SamplerBindingType::Comparison, SamplerBindingType::Filtering].map(BindingType::Sampler);
        Self {
            device: device.clone(),
            module: module(device, include_str!("../shaders/view.wgsl")),
            setting: layout(&[uniform, flat(TextureSampleType::Float { filterable: false })]),
            shadows: layout(&[flat(TextureSampleType::Depth), samplers[0], samplers[1]]),
            texture: texture.clone(),
            built: FxHashMap::default(),
        }
    }

    pub fn get(&mut self, program: Program) -> &wgpu::RenderPipeline {
        if !self.built.contains_key(&program) {
            self.built.insert(program, self.build(program));
        }
        &self.built[&program]
    }

    fn build(&self, program: Program) -> wgpu::RenderPipeline {
        let meshes = [Some(Corner::LAYOUT), Some(Placed::LAYOUT)];
        let (vertex, fragment, buffers, groups): (_, _, &[_], _) = match program {
            Program::Shadow => ("shadow_vertex", None, &meshes, 1),
            Program::Surface { .. } => ("surface_vertex", Some("surface_fragment"), &meshes, 3),
            Program::Sky => ("sky_vertex", Some("sky_fragment"), &[], 1),
            Program::Lines => ("line_vertex", Some("line_fragment"), &[Some(LineCorner::LAYOUT)], 0),
        };
        let (depth_compare, blends) = match program {
            Program::Shadow => (CompareFunction::Greater, false),
            Program::Surface { is_glass, .. } => (CompareFunction::Greater, is_glass),
            Program::Sky => (CompareFunction::Equal, false),
            Program::Lines => (CompareFunction::Always, true),
        };
        let constants = &[("TEXTURED", matches!(program, Program::Surface { is_textured: true, .. }).into())];
        let compilation_options = wgpu::PipelineCompilationOptions { constants, ..Default::default() };
        let blend = blends.then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let targets = [Some(wgpu::ColorTargetState { blend, ..FORMAT.into() })];
        let layout = self.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: super::LABEL,
            bind_group_layouts: &[Some(&self.setting), Some(&self.shadows), Some(&self.texture)][..groups],
            immediate_size: 0,
        });
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(vertex),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: &self.module,
                entry_point: Some(vertex),
                compilation_options: compilation_options.clone(),
                buffers,
            },
            primitive: wgpu::PrimitiveState::default(),
            depth_stencil: Some(wgpu::DepthStencilState {
                format: DEPTH_FORMAT,
                depth_write_enabled: Some(!blends && program != Program::Sky),
                depth_compare: Some(depth_compare),
                stencil: wgpu::StencilState::default(),
                bias: wgpu::DepthBiasState::default(),
            }),
            multisample: wgpu::MultisampleState { count: fragment.map_or(1, |_| SAMPLES), ..Default::default() },
            fragment: fragment.map(|name| wgpu::FragmentState {
                module: &self.module,
                entry_point: Some(name),
                compilation_options,
                targets: &targets,
            }),
            multiview_mask: None,
            cache: None,
        })
    }
}
