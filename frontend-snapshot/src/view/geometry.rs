//! A view's instances as skinned triangles in the world.

use footlight_draw::View;
use footlight_draw::view::Instance;
use glam::{Mat3, Vec2, Vec3, Vec4};

use super::tone::Tone;
use super::triangle::to_pixels;

/// A vertex in the world.
pub struct Corner {
    pub position: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
    /// Its own colour and the material's, as light.
    pub color: Vec3,
    on_screen: Vec4,
}

pub struct Face<'a> {
    corners: [u32; 3],
    pub instance: &'a Instance,
}

pub struct Geometry<'a> {
    corners: Vec<Corner>,
    /// In the order that they are drawn.
    pub faces: Vec<Face<'a>>,
}

impl<'a> Geometry<'a> {
    pub fn new(view: &'a View, tone: &Tone) -> Self {
        let to_screen = to_pixels(view.resolution()) * view.projection();
        let (mut corners, mut faces) = (Vec::new(), Vec::new());
        for instance in view.draw_order() {
            let (data, first) = (instance.mesh.data(), corners.len() as u32);
            let (joints, tint) = (view.joints_of(instance), instance.material.color.linear());
            corners.extend(data.vertices.iter().enumerate().map(|(index, vertex)| {
                let skinned = |joints| instance.transform * data.influences[index].blend(joints);
                let transform = joints.map_or(instance.transform, skinned);
                let position = transform.transform_point3(vertex.position);
                Corner {
                    position,
                    normal: (cofactors(transform.matrix3) * vertex.normal).normalize_or_zero(),
                    uv: vertex.uv,
                    color: tint * tone.light([vertex.color.r, vertex.color.g, vertex.color.b]),
                    on_screen: to_screen * position.extend(1.0),
                }
            }));
            faces.extend(data.triangles.iter().map(|it| Face { corners: it.map(|index| first + index), instance }));
        }
        Self { corners, faces }
    }

    #[inline]
    pub fn corners(&self, face: &Face) -> [&Corner; 3] {
        face.corners.map(|index| &self.corners[index as usize])
    }

    /// A face's corners in the picture's pixels, multiplied by w.
    pub fn on_screen(&self, face: &Face) -> [Vec4; 3] {
        self.corners(face).map(|corner| corner.on_screen)
    }
}

/// Carries normals through any scale. A mirror turns them round, as it does the order of a triangle's corners.
fn cofactors(Mat3 { x_axis, y_axis, z_axis }: Mat3) -> Mat3 {
    Mat3::from_cols(y_axis.cross(z_axis), z_axis.cross(x_axis), x_axis.cross(y_axis))
}
