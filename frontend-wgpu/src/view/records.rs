//! What `view.wgsl` reads, byte for byte.

use bytemuck::{Pod, Zeroable};
use footlight_draw::view::{Influence, Instance, Lamp, Lighting, Vertex};
use footlight_draw::{Color, Vec2, View, vec2};
use glam::{Affine3, Mat4, Vec3, Vec4};
use wgpu::{VertexAttribute, VertexBufferLayout, VertexStepMode, vertex_attr_array};

/// All that holds for a whole view. Each vector carries an unrelated number in its last place.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Setting {
    projection: Mat4,
    to_shadow: Mat4,
    rays: [Vec4; 3],
    values: [Vec4; 10],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Corner {
    position: Vec3,
    normal: Vec3,
    uv: Vec2,
    color: [u8; 4],
    joints: [u16; 4],
    weights: [f32; 4],
}

/// An instance.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Placed {
    rows: [[f32; 4]; 3],
    color: [u8; 4],
    finish: [f32; 4],
    first_joint: i32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct LineCorner {
    place: Vec2,
    color: [u8; 4],
}

impl Setting {
    pub fn new(view: &View) -> Self {
        let Lighting { sun, lamp, ambient, sky, fog, grid, exposure, shows_sky: _ } = view.lighting;
        let lamp = lamp.unwrap_or(Lamp { position: Vec3::ZERO, light: Vec3::ZERO, halo: 0.0 });
        let rays = view.camera.rays(view.rect.size());
        Self {
            projection: view.projection(),
            to_shadow: sun.shadows.map_or(Mat4::ZERO, |shadows| shadows.projection(sun.direction)),
            rays: [0, 1, 2].map(|column| rays.col(column).extend(0.0)),
            values: [
                view.camera.eye.extend(view.camera.pixel_angle(view.resolution().y)),
                sun.direction.extend(exposure),
                sun.light.extend(sun.shadows.map_or(0.0, |shadows| shadows.offset())),
                lamp.position.extend(lamp.halo),
                lamp.light.extend(sun.shadows.map_or(0.0, |shadows| (shadows.resolution() as f32).recip())),
                ambient.extend(fog.map_or(0.0, |fog| fog.start)),
                sky.zenith.extend(fog.map_or(0.0, |fog| (fog.end - fog.start).max(1e-6).recip())),
                sky.horizon.extend(grid.map_or(1.0, |grid| grid.spacing)),
                sky.ground.extend(grid.map_or(0.0, |grid| grid.width)),
                grid.map_or(Vec4::ZERO, |grid| grid.color.linear().extend(f32::from(grid.color.a) / 255.0)),
            ],
        }
    }
}

impl Corner {
    pub const LAYOUT: VertexBufferLayout<'static> = layout::<Self>(
        VertexStepMode::Vertex,
        &vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x2, 3 => Unorm8x4, 4 => Uint16x4, 5 => Float32x4],
    );

    pub fn new(&Vertex { position, normal, uv, color }: &Vertex, Influence { joints, weights }: Influence) -> Self {
        Self { position, normal, uv, color: channels(color), joints, weights }
    }
}

impl Placed {
    pub const LAYOUT: VertexBufferLayout<'static> = layout::<Self>(
        VertexStepMode::Instance,
        &vertex_attr_array![6 => Float32x4, 7 => Float32x4, 8 => Float32x4, 9 => Unorm8x4, 10 => Float32x4, 11 => Sint32],
    );

    pub fn new(instance: &Instance, view: &View) -> Self {
        let material = instance.material;
        Self {
            rows: rows(&instance.transform),
            color: channels(material.color),
            finish: [material.metalness, material.roughness, material.glow, material.shows_grid.into()],
            first_joint: view.joints_of(instance).and(instance.first_joint).map_or(-1, |first| first as i32),
        }
    }
}

impl LineCorner {
    pub const LAYOUT: VertexBufferLayout<'static> =
        layout::<Self>(VertexStepMode::Vertex, &vertex_attr_array![0 => Float32x2, 1 => Unorm8x4]);

    /// Two triangles for each line that shows.
    pub fn all(view: &View) -> Vec<Self> {
        let (projection, size) = (view.projection(), view.resolution().as_vec2());
        let outlines = view.lines.iter().filter_map(|line| Some((view.outline(line, &projection)?, line.color)));
        let corner =
            |at: Vec2, color: Color| Self { place: (at / size - 0.5) * vec2(2.0, -2.0), color: color.premultiplied() };
        outlines.flat_map(|([a, b, c, d], color)| [a, b, c, a, c, d].map(|at| corner(at, color))).collect()
    }
}

pub fn rows(transform: &Affine3) -> [[f32; 4]; 3] {
    [0, 1, 2].map(|row| transform.matrix3.row(row).extend(transform.translation[row]).into())
}

fn channels(Color { r, g, b, a }: Color) -> [u8; 4] {
    [r, g, b, a]
}

const fn layout<T>(step_mode: VertexStepMode, attributes: &[VertexAttribute]) -> VertexBufferLayout<'_> {
    VertexBufferLayout { array_stride: size_of::<T>() as u64, step_mode, attributes }
}
