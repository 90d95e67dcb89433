//! 3D views. Each is drawn into a texture when its leaf is first met, and is an image from then on.
//!
//! Copies of a mesh are one instanced draw call, and the vertex shader skins them. Joints come in a texture and
//! instances in a vertex buffer, so nothing here needs storage buffers or a first instance, which WebGL2 lacks.

mod attachments;
mod inputs;
mod meshes;
mod pipelines;
mod records;

use std::sync::Arc;

use bytemuck::cast_slice;
use footlight_draw::view::{Instance, Material};
use footlight_draw::{UVec2, View};
use wgpu::TextureUsages;

use self::attachments::Attachments;
use self::inputs::Inputs;
use self::meshes::{Meshes, Uploaded};
use self::pipelines::{DEPTH_FORMAT, Pipelines, Program, SAMPLES};
use self::records::{LineCorner, Placed};
use crate::gpu::Uplink;
use crate::gpu::pool::Pool;
use crate::gpu::texture::{FORMAT, Texture, Textures};

const LABEL: Option<&str> = Some("footlight view");

/// Draws views. Until the first one it holds nothing.
pub struct Views {
    textures: Textures,
    studio: Option<Studio>,
}

struct Studio {
    pipelines: Pipelines,
    inputs: Inputs,
    meshes: Meshes,
    attachments: Attachments,
    /// Bound for the meshes that have no texture, and never read.
    blank: Texture,
}

/// One view, uploaded.
struct Shot {
    setting: wgpu::BindGroup,
    /// The instances, and then the lines.
    vertices: wgpu::Buffer,
    batches: Vec<Batch>,
    lines_offset: u64,
    line_corners: u32,
}

/// The instances of one draw call.
struct Batch {
    mesh: Uploaded,
    /// That of any of them.
    material: Material,
    offset: u64,
    count: u32,
}

impl Views {
    pub fn new(textures: Textures) -> Self {
        Self { textures, studio: None }
    }

    /// Draws a view in the top left of a texture from `pool`, and gives that with the size that was filled.
    pub fn draw(&mut self, view: &View, pool: &mut Pool, uplink: &mut Uplink) -> Option<(Arc<Texture>, UVec2)> {
        let size = view.resolution().min(UVec2::splat(self.textures.max_side()));
        let (texture, target) = pool.take(size)?;
        let studio = self.studio.get_or_insert_with(|| Studio {
            pipelines: Pipelines::new(uplink.device, self.textures.layout()),
            inputs: Inputs::new(uplink.device),
            meshes: Meshes::new(self.textures.clone()),
            attachments: Attachments::default(),
            blank: self.textures.create(UVec2::ONE, 1, FORMAT, TextureUsages::empty()),
        });
        let shot = studio.upload(view, uplink)?;
        let mut encoder = uplink.device.create_command_encoder(&Default::default());
        let shadows = studio.draw_shadows(view, &shot, &mut encoder, uplink);
        let [color, depth] =
            [FORMAT, DEPTH_FORMAT].map(|it| studio.attachments.get(uplink.device, texture.size(), it, SAMPLES));
        let mut pass = begin_pass(&mut encoder, Some((&color, &target)), &depth);
        pass.set_viewport(0.0, 0.0, size.x as f32, size.y as f32, 0.0, 1.0);
        pass.set_bind_group(1, &shadows, &[]);
        studio.draw_scene(view, &shot, pass, uplink);
        uplink.queue.submit([encoder.finish()]);
        Some((texture, size))
    }

    /// Starts a new list, and frees what is no longer needed.
    pub fn sweep(&mut self) {
        if let Some(studio) = &mut self.studio {
            studio.meshes.sweep();
            studio.attachments.age();
        }
    }
}

impl Studio {
    fn upload(&mut self, view: &View, uplink: &mut Uplink) -> Option<Shot> {
        let order = view.draw_order();
        let (mut placed, mut batches) = (Vec::with_capacity(order.len()), Vec::new());
        for copies in order.chunk_by(|one, other| one.batches_with(other)) {
            let (Instance { mesh, material, .. }, offset) = (copies[0], size_of_val(&*placed) as u64);
            batches.push(Batch {
                mesh: self.meshes.get(mesh, uplink),
                material: *material,
                offset,
                count: copies.len() as u32,
            });
            placed.extend(copies.iter().map(|instance| Placed::new(instance, view)));
        }
        let lines = LineCorner::all(view);
        Some(Shot {
            setting: self.inputs.setting(view, &self.pipelines, uplink),
            vertices: self.inputs.vertices(&[cast_slice::<_, u8>(&placed), cast_slice(&lines)].concat(), uplink)?,
            batches,
            lines_offset: size_of_val(&*placed) as u64,
            line_corners: lines.len() as u32,
        })
    }

    /// Gives the shadow map's bind group.
    fn draw_shadows(
        &mut self,
        view: &View,
        shot: &Shot,
        encoder: &mut wgpu::CommandEncoder,
        uplink: &mut Uplink,
    ) -> wgpu::BindGroup {
        let shadows = view.lighting.sun.shadows;
        let map =
            self.attachments.get(uplink.device, UVec2::splat(shadows.map_or(1, |it| it.resolution())), DEPTH_FORMAT, 1);
        if shadows.is_some() {
            let mut pass = begin_pass(encoder, None, &map);
            pass.set_pipeline(self.pipelines.get(Program::Shadow));
            pass.set_bind_group(0, &shot.setting, &[]);
            shot.batches.iter().filter(|it| it.material.blocks_sun()).for_each(|it| it.draw(shot, &mut pass, uplink));
        }
        self.inputs.shadows(&map, &self.pipelines, uplink.device)
    }

    fn draw_scene(&mut self, view: &View, shot: &Shot, mut pass: wgpu::RenderPass, uplink: &mut Uplink) {
        pass.set_bind_group(0, &shot.setting, &[]);
        let (opaque, glass) = shot.batches.split_at(shot.batches.partition_point(|it| !it.material.is_glass()));
        self.draw_surfaces(opaque, shot, &mut pass, uplink);
        if view.lighting.shows_sky {
            pass.set_pipeline(self.pipelines.get(Program::Sky));
            pass.draw(0..3, 0..1);
            uplink.draw_calls += 1;
        }
        self.draw_surfaces(glass, shot, &mut pass, uplink);
        if shot.line_corners > 0 {
            pass.set_pipeline(self.pipelines.get(Program::Lines));
            pass.set_vertex_buffer(0, shot.vertices.slice(shot.lines_offset..));
            pass.draw(0..shot.line_corners, 0..1);
            uplink.draw_calls += 1;
        }
    }

    fn draw_surfaces(&mut self, batches: &[Batch], shot: &Shot, pass: &mut wgpu::RenderPass, uplink: &mut Uplink) {
        for batch @ Batch { mesh: Uploaded { texture, .. }, material, .. } in batches {
            let program = Program::Surface { is_glass: material.is_glass(), is_textured: texture.is_some() };
            pass.set_pipeline(self.pipelines.get(program));
            pass.set_bind_group(2, &texture.as_ref().unwrap_or(&self.blank).bind_group, &[]);
            batch.draw(shot, pass, uplink);
        }
    }
}

impl Batch {
    fn draw(&self, shot: &Shot, pass: &mut wgpu::RenderPass, uplink: &mut Uplink) {
        pass.set_vertex_buffer(0, self.mesh.corners.slice(..));
        pass.set_vertex_buffer(1, shot.vertices.slice(self.offset..));
        pass.set_index_buffer(self.mesh.indices.slice(..), wgpu::IndexFormat::Uint32);
        pass.draw_indexed(0..self.mesh.index_count, 0, 0..self.count);
        uplink.draw_calls += 1;
    }
}

/// Begins a pass that clears its attachments. With `color`, which is the samples and where they are resolved to, only
/// that is kept.
fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    color: Option<(&wgpu::TextureView, &wgpu::TextureView)>,
    depth: &wgpu::TextureView,
) -> wgpu::RenderPass<'a> {
    let color = color.map(|(view, resolved)| wgpu::RenderPassColorAttachment {
        view,
        depth_slice: None,
        resolve_target: Some(resolved),
        ops: wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT), store: wgpu::StoreOp::Discard },
    });
    let store = if color.is_some() { wgpu::StoreOp::Discard } else { wgpu::StoreOp::Store };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        label: LABEL,
        color_attachments: color.map(Some).as_slice(),
        depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
            view: depth,
            depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(0.0), store }),
            stencil_ops: None,
        }),
        ..Default::default()
    })
}
