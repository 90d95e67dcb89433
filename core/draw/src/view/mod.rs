//! 3D: a view of lit meshes, shown in a rectangle.
//!
//! Lengths are metres, in right-handed axes with y up. Light is linear RGB, where 1 shows as white.

mod camera;
mod light;
mod mesh;

use glam::{Affine3, Mat4, UVec2, Vec2, Vec3, Vec4Swizzles, vec2};
use serde::{Deserialize, Serialize};

pub use self::camera::Camera;
pub use self::light::{Fog, Grid, Lamp, Lighting, Shadows, Sky, Sun};
pub use self::mesh::{Bounds, Influence, Mesh, MeshData, MeshError, Vertex};
use crate::{Color, Rect, Shared};

/// A 3D scene as a camera sees it. Where it shows nothing it is transparent, unless it shows its sky.
///
/// It is drawn at [`View::resolution`] with four samples a pixel, and then placed as an image would be.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// Where it goes.
    pub rect: Rect,
    /// What it is seen through.
    pub camera: Camera,
    /// What it is lit by.
    pub lighting: Lighting,
    /// What is in it, in any order.
    pub instances: Vec<Instance>,
    /// The poses of the skinned instances: for each joint, the way from the mesh's coordinates to the instance's.
    pub joints: Vec<Affine3>,
    /// Drawn over everything else, in order.
    pub lines: Vec<Line>,
}

/// A mesh in a place. Both sides of each triangle show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Instance {
    /// Its shape and texture.
    pub mesh: Shared<Mesh>,
    /// From its coordinates to the world's.
    pub transform: Affine3,
    /// Its surface.
    pub material: Material,
    /// Where its joints start in [`View::joints`]. Without all of them, or with `None`, it is not skinned.
    pub first_joint: Option<u32>,
}

/// How a surface answers light.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Material {
    /// Multiplies the vertices' colours and the texture. With less than full alpha it is glass, which casts no shadow.
    pub color: Color,
    /// From 0, for paint or wood, to 1.
    pub metalness: f32,
    /// From 0, for a mirror, to 1.
    pub roughness: f32,
    /// The light that it gives off, as a multiple of its colour. That lights nothing else.
    pub glow: f32,
    /// Whether it blocks the sun. A floor need not, and is quicker to draw if it does not.
    pub casts_shadow: bool,
    /// Whether [`Lighting::grid`] shows on it.
    pub shows_grid: bool,
}

/// A straight line of even width.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// Its ends, in the world.
    pub ends: [Vec3; 2],
    /// In pixels.
    pub width: f32,
    /// Its colour, which light does not change.
    pub color: Color,
}

impl View {
    /// The longest side of its picture. A larger rectangle shows that stretched.
    pub const MAX_SIDE: u32 = 4096;

    /// The size of its picture.
    pub fn resolution(&self) -> UVec2 {
        let size = self.rect.size();
        let shrunk = size * (Self::MAX_SIDE as f32 / size.max_element()).min(1.0);
        shrunk.ceil().as_uvec2().clamp(UVec2::ONE, UVec2::splat(Self::MAX_SIDE))
    }

    /// From the world to clip space, as [`Camera::projection`] has it.
    pub fn projection(&self) -> Mat4 {
        self.camera.projection(self.rect.size())
    }

    /// The joints that skin `instance`, if it is skinned.
    pub fn joints_of(&self, instance: &Instance) -> Option<&[Affine3]> {
        let joints = self.joints.get(instance.first_joint? as usize..)?.get(..instance.mesh.joint_count())?;
        (!joints.is_empty()).then_some(joints)
    }

    /// The instances in the order that they are drawn: the opaque, with copies of a mesh together, and then glass
    /// from far to near.
    pub fn draw_order(&self) -> Vec<&Instance> {
        let shows = |it: &&Instance| it.material.color.is_visible() && !it.mesh.triangles().is_empty();
        let mut order: Vec<_> = self.instances.iter().filter(shows).collect();
        order.sort_by_cached_key(|it| match it.material.is_glass() {
            false => (false, it.mesh.digest(), it.material.casts_shadow),
            true => {
                let middle = it.transform.transform_point3(it.mesh.bounds().center());
                // The bits of positive numbers are in the numbers' order.
                (true, (!middle.distance_squared(self.camera.eye).max(0.0).to_bits()).into(), false)
            }
        });
        order
    }

    /// The corners of a line, going round it, in the picture's pixels. `None` if it is behind the camera.
    pub fn outline(&self, line: &Line, projection: &Mat4) -> Option<[Vec2; 4]> {
        let [one, other] = line.ends.map(|end| *projection * end.extend(1.0));
        let (near, far) = if one.w < other.w { (one, other) } else { (other, one) };
        let near =
            if near.w < Camera::NEAR { near.lerp(far, (Camera::NEAR - near.w) / (far.w - near.w)) } else { near };
        let size = self.resolution().as_vec2();
        let [from, to] = [near, far].map(|end| (end.xy() / end.w * vec2(0.5, -0.5) + 0.5) * size);
        let along = (to - from).normalize_or(Vec2::X) * line.width / 2.0;
        let (from, to, across) = (from - along, to + along, along.perp());
        let corners = [from - across, to - across, to + across, from + across];
        (far.w >= Camera::NEAR && corners.iter().all(|corner| corner.is_finite())).then_some(corners)
    }

    /// What it counts towards [`MAX_ITEMS`](crate::stream::MAX_ITEMS): one for each instance, joint, line and 64
    /// pixels, and what its meshes count each time that they are used.
    pub fn items(&self) -> usize {
        self.instances.iter().fold(self.own_items(), |sum, instance| sum.saturating_add(instance.mesh.items()))
    }

    pub(crate) fn own_items(&self) -> usize {
        // Even the smallest view may need a shadow map.
        let pixels = self.resolution().element_product().max(512 * 512) as usize;
        pixels / 64 + self.instances.len() + self.joints.len() + self.lines.len()
    }
}

impl Instance {
    /// One that is not skinned.
    pub fn new(mesh: &Shared<Mesh>, transform: Affine3, material: Material) -> Self {
        Self { mesh: mesh.clone(), transform, material, first_joint: None }
    }

    /// Whether one draw call can draw both.
    pub fn batches_with(&self, other: &Self) -> bool {
        let kind = |it: &Self| (it.mesh.id(), it.material.is_glass(), it.material.blocks_sun());
        kind(self) == kind(other)
    }
}

impl Material {
    /// A surface with these three, that casts a shadow.
    pub const fn new(color: Color, metalness: f32, roughness: f32) -> Self {
        Self { color, metalness, roughness, glow: 0.0, casts_shadow: true, shows_grid: false }
    }

    /// Whether what is behind it shows through.
    pub fn is_glass(&self) -> bool {
        self.color.a < u8::MAX
    }

    /// Whether it is drawn into the shadow map.
    pub fn blocks_sun(&self) -> bool {
        self.casts_shadow && !self.is_glass()
    }
}

/// Matt white, which shows a mesh's own colours.
impl Default for Material {
    fn default() -> Self {
        Self::new(Color::WHITE, 0.0, 0.8)
    }
}
