//! A stand-in for your engine, which knows nothing of Footlight.

use std::sync::Arc;

use anyhow::{Context, Result};
use footlight_core::draw::{Mat4, UVec2};
use footlight_core::stage::vec3;
use footlight_wgpu::desktop::winit::event_loop::ActiveEventLoop;
use footlight_wgpu::desktop::winit::window::Window;
use footlight_wgpu::wgpu::{self, TextureUsages};

pub struct Engine {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    /// For each [`Shape`].
    pipelines: [wgpu::RenderPipeline; 4],
    sampler: wgpu::Sampler,
    sign_matrix: wgpu::Buffer,
}

pub enum Shape<'a> {
    World,
    Radar,
    Crosshair,
    Sign(&'a wgpu::TextureView),
}

impl Engine {
    pub const TEXTURE: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

    pub fn new(window: Arc<Window>, event_loop: &ActiveEventLoop) -> Result<Self> {
        let display = Box::new(event_loop.owned_display_handle());
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_with_display_handle_from_env(display));
        let surface = instance.create_surface(window)?;
        let wanted = wgpu::RequestAdapterOptions { compatible_surface: Some(&surface), ..Default::default() };
        let adapter = pollster::block_on(instance.request_adapter(&wanted))?;
        let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))?;
        let mut config = surface.get_default_config(&adapter, 0, 0).context("the window cannot be drawn to")?;
        config.format = config.format.remove_srgb_suffix();
        config.usage |= TextureUsages::COPY_SRC;

        let module = device.create_shader_module(wgpu::include_wgsl!("engine.wgsl"));
        let pipeline = |(vertex, fragment, format)| {
            let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
            let targets = &[Some(wgpu::ColorTargetState { format, blend, write_mask: wgpu::ColorWrites::ALL })];
            let (module, options) = (&module, wgpu::PipelineCompilationOptions::default);
            device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: None,
                layout: None,
                vertex: wgpu::VertexState {
                    module,
                    entry_point: Some(vertex),
                    compilation_options: options(),
                    buffers: &[],
                },
                fragment: Some(wgpu::FragmentState {
                    module,
                    entry_point: Some(fragment),
                    compilation_options: options(),
                    targets,
                }),
                primitive: wgpu::PrimitiveState {
                    topology: wgpu::PrimitiveTopology::TriangleStrip,
                    ..Default::default()
                },
                depth_stencil: None,
                multisample: Default::default(),
                multiview_mask: None,
                cache: None,
            })
        };
        let shapes = [
            ("whole", "world", config.format),
            ("whole", "radar", Self::TEXTURE),
            ("whole", "crosshair", config.format),
            ("placed", "textured", config.format),
        ];
        let smooth = wgpu::FilterMode::Linear;
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: smooth,
            min_filter: smooth,
            ..Default::default()
        });
        let usage = wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST;
        let sign_matrix =
            device.create_buffer(&wgpu::BufferDescriptor { label: None, size: 64, usage, mapped_at_creation: false });
        queue.write_buffer(&sign_matrix, 0, bytemuck::cast_slice(&sign_to_clip().to_cols_array()));
        Ok(Self { pipelines: shapes.map(pipeline), device, queue, surface, config, sampler, sign_matrix })
    }

    pub fn format(&self) -> wgpu::TextureFormat {
        self.config.format
    }

    /// One to draw to and then show.
    pub fn texture(&self, size: UVec2) -> wgpu::TextureView {
        let texture = self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: Self::TEXTURE,
            usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        });
        texture.create_view(&Default::default())
    }

    /// From the pixels of the sign's texture to those of the window.
    pub fn sign_to_window(&self, texture: UVec2, window: UVec2) -> Mat4 {
        let half = window.as_vec2() / 2.0;
        let to_window = Mat4::from_translation(half.extend(0.0)) * Mat4::from_scale(vec3(half.x, -half.y, 1.0));
        to_window * sign_to_clip() * Mat4::from_scale(texture.as_vec2().recip().extend(1.0))
    }

    pub fn next_picture(&mut self, size: UVec2) -> Option<wgpu::SurfaceTexture> {
        if (self.config.width, self.config.height) != size.into() {
            (self.config.width, self.config.height) = size.into();
            self.surface.configure(&self.device, &self.config);
        }
        match self.surface.get_current_texture() {
            wgpu::CurrentSurfaceTexture::Success(picture) | wgpu::CurrentSurfaceTexture::Suboptimal(picture) => {
                Some(picture)
            }
            _ => {
                // It is configured again in the next frame.
                self.config.width = 0;
                None
            }
        }
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass, shape: Shape) {
        let [world, radar, crosshair, sign] = &self.pipelines;
        pass.set_pipeline(match shape {
            Shape::World => world,
            Shape::Radar => radar,
            Shape::Crosshair => crosshair,
            Shape::Sign(_) => sign,
        });
        if let Shape::Sign(texture) = shape {
            use wgpu::BindingResource::{Sampler, TextureView};
            let resources = [self.sign_matrix.as_entire_binding(), TextureView(texture), Sampler(&self.sampler)];
            let entries: Vec<_> =
                (0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect();
            let layout = &sign.get_bind_group_layout(0);
            pass.set_bind_group(
                0,
                &self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries }),
                &[],
            );
        }
        pass.draw(0..4, 0..1);
    }
}

/// From a unit square with y down: 2 by 1.2 m, turned, 3 m ahead and to the right, through a 16:9 lens.
fn sign_to_clip() -> Mat4 {
    let lens =
        Mat4::from_cols_array_2d(&[[1.0, 0.0, 0.0, 0.0], [0.0, 1.78, 0.0, 0.0], [0.0, 0.0, -0.5, -1.0], [0.0; 4]]);
    let place = Mat4::from_translation(vec3(1.2, 0.0, -3.0)) * Mat4::from_rotation_y(-0.6);
    lens * place * Mat4::from_translation(vec3(-1.0, 0.6, 0.0)) * Mat4::from_scale(vec3(2.0, -1.2, 1.0))
}

/// A pass that keeps what `view` has.
pub fn begin_pass<'a>(encoder: &'a mut wgpu::CommandEncoder, view: &wgpu::TextureView) -> wgpu::RenderPass<'a> {
    let ops = wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store };
    let color_attachments =
        &[Some(wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops })];
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments, ..Default::default() })
}
