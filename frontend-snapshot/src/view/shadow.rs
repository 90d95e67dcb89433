//! What the sun can see.

use footlight_draw::UVec2;
use footlight_draw::view::Shadows;
use glam::{Affine3, Vec2, Vec3, vec3};

use super::geometry::Geometry;
use super::triangle::{Triangle, to_pixels};

pub struct ShadowMap {
    /// From the world to texels and depth.
    projection: Affine3,
    side: usize,
    offset: f32,
    /// The depth of what is nearest the sun in each texel, or 0.
    depths: Vec<f32>,
}

impl ShadowMap {
    pub fn new(shadows: Shadows, sun: Vec3, geometry: &Geometry) -> Self {
        let (size, side) = (UVec2::splat(shadows.resolution()), shadows.resolution() as usize);
        let projection = Affine3::from_mat4(to_pixels(size) * shadows.projection(sun));
        let mut depths = vec![0.0; side * side];
        for face in geometry.faces.iter().filter(|face| face.instance.material.blocks_sun()) {
            let corners = geometry.corners(face).map(|it| projection.transform_point3(it.position).extend(1.0));
            let Some(triangle) = Triangle::new(corners, size) else { continue };
            for y in triangle.rows.iter() {
                let stretch = triangle.stretch(y, Vec2::splat(0.5));
                let row = &mut depths[y as usize * side + stretch.columns.start as usize..][..stretch.columns.len()];
                for (step, old) in row.iter_mut().enumerate() {
                    let new = stretch.depth(step as i32);
                    *old = if new > *old { new } else { *old };
                }
            }
        }
        Self { projection, side, offset: shadows.offset(), depths }
    }

    /// The share of the sun that reaches a surface, over the two texels by two around it.
    #[inline]
    pub fn sunlit(&self, position: Vec3, normal: Vec3) -> f32 {
        let place = self.projection.transform_point3(position + normal * self.offset);
        let corner = place.truncate() - 1.0;
        let is_mapped = corner.cmpge(Vec2::ZERO).all() && corner.cmplt(Vec2::splat((self.side - 2) as f32)).all();
        if !is_mapped || place.z <= 0.0 {
            return 1.0;
        }
        let first = corner.as_ivec2();
        let [across, down] = (corner - first.as_vec2()).to_array().map(|part| vec3(1.0 - part, 1.0, part));
        let row = |row: usize| {
            let depths = Vec3::from_slice(&self.depths[(first.y as usize + row) * self.side + first.x as usize..]);
            Vec3::select(depths.cmple(Vec3::splat(place.z)), across, Vec3::ZERO).element_sum()
        };
        vec3(row(0), row(1), row(2)).dot(down) / 4.0
    }
}
