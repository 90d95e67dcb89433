//! Triangles.

use std::fmt;

use glam::{Affine3, Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::stream::digest;
use crate::{Bitmap, Color, Shared};

/// A corner of a mesh.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vertex {
    /// Where it is.
    pub position: Vec3,
    /// Out of the side on which its triangles run anticlockwise.
    pub normal: Vec3,
    /// Its place in the texture, from 0 at the top left to 1. Beyond that the texture repeats.
    pub uv: Vec2,
    /// Its colour, whose alpha is ignored.
    pub color: Color,
}

/// The joints that move a vertex.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Influence {
    /// Each counts from [`Instance::first_joint`](super::Instance::first_joint).
    pub joints: [u16; 4],
    /// The share of each. They add up to 1.
    pub weights: [f32; 4],
}

/// What a [`Mesh`] is made from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MeshData {
    /// The corners.
    pub vertices: Vec<Vertex>,
    /// One for each vertex, or none if it has no skin.
    pub influences: Vec<Influence>,
    /// Three indices of vertices each.
    pub triangles: Vec<[u32; 3]>,
}

/// Checked triangles with their texture, to be shared by every instance and frame that shows them.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "(MeshData, Option<Shared<Bitmap>>)", into = "(MeshData, Option<Shared<Bitmap>>)")]
pub struct Mesh {
    digest: u64,
    data: MeshData,
    texture: Option<Shared<Bitmap>>,
    bounds: Bounds,
    joint_count: usize,
}

/// Why data is not a mesh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MeshError {
    /// It is past [`Mesh::MAX_ITEMS`].
    #[error("a mesh has more than {} vertices or triangles", Mesh::MAX_ITEMS)]
    TooLarge,
    /// An index is out of range.
    #[error("a triangle names a vertex that its mesh lacks")]
    Index,
    /// The influences are not one for each vertex.
    #[error("a mesh has joint weights for only some of its vertices")]
    Influences,
}

/// A box along the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The least of each coordinate.
    pub min: Vec3,
    /// The greatest.
    pub max: Vec3,
}

impl Mesh {
    /// The most vertices, and the most triangles.
    pub const MAX_ITEMS: usize = 1 << 20;

    /// Checks `data`. The texture is sampled bilinearly, and its alpha is ignored.
    pub fn new(data: MeshData, texture: Option<Shared<Bitmap>>) -> Result<Self, MeshError> {
        let MeshData { vertices, influences, triangles } = &data;
        if vertices.len().max(triangles.len()) > Self::MAX_ITEMS {
            return Err(MeshError::TooLarge);
        }
        if triangles.as_flattened().iter().any(|&index| index as usize >= vertices.len()) {
            return Err(MeshError::Index);
        }
        if !influences.is_empty() && influences.len() != vertices.len() {
            return Err(MeshError::Influences);
        }
        Ok(Self::trusted(data, texture))
    }

    fn trusted(data: MeshData, texture: Option<Shared<Bitmap>>) -> Self {
        let joints = data.influences.iter().flat_map(|influence| influence.joints);
        let pixels = texture.as_ref().map(|it| (it.size(), it.format(), xxhash_rust::xxh3::xxh3_64(it.pixels())));
        Self {
            digest: digest(&(&data, pixels)),
            bounds: Bounds::around(data.vertices.iter().map(|vertex| vertex.position)),
            joint_count: joints.max().map_or(0, |last| usize::from(last) + 1),
            data,
            texture,
        }
    }

    /// What it was made from.
    pub fn data(&self) -> &MeshData {
        &self.data
    }

    /// The triangles, whose indices are all in range.
    pub fn triangles(&self) -> &[[u32; 3]] {
        &self.data.triangles
    }

    /// Its texture.
    pub fn texture(&self) -> Option<&Shared<Bitmap>> {
        self.texture.as_ref()
    }

    /// The box around its vertices, before any skinning.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// The number of joints that it needs, which is 0 if it has no skin.
    pub fn joint_count(&self) -> usize {
        self.joint_count
    }

    /// A hash of all that it holds, which is the same on every machine.
    pub fn digest(&self) -> u64 {
        self.digest
    }

    pub(crate) fn items(&self) -> usize {
        self.data.vertices.len().max(self.data.triangles.len())
    }
}

/// Has no triangles.
impl Default for Mesh {
    fn default() -> Self {
        Self::trusted(MeshData::default(), None)
    }
}

impl TryFrom<(MeshData, Option<Shared<Bitmap>>)> for Mesh {
    type Error = MeshError;

    fn try_from((data, texture): (MeshData, Option<Shared<Bitmap>>)) -> Result<Self, MeshError> {
        Self::new(data, texture)
    }
}

impl From<Mesh> for (MeshData, Option<Shared<Bitmap>>) {
    fn from(mesh: Mesh) -> Self {
        (mesh.data, mesh.texture)
    }
}

impl fmt::Debug for Mesh {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Mesh:{}:{:016x}", self.data.triangles.len(), self.digest)
    }
}

impl Influence {
    /// All of one joint.
    pub fn of(joint: u16) -> Self {
        Self { joints: [joint, 0, 0, 0], weights: [1.0, 0.0, 0.0, 0.0] }
    }

    /// The weighted sum of its joints. Any that `joints` lacks are left out.
    pub fn blend(&self, joints: &[Affine3]) -> Affine3 {
        let mut sum = Affine3::ZERO;
        for (&joint, weight) in self.joints.iter().zip(self.weights).filter(|(_, weight)| *weight != 0.0) {
            if let Some(joint) = joints.get(usize::from(joint)) {
                sum.matrix3 += joint.matrix3 * weight;
                sum.translation += joint.translation * weight;
            }
        }
        sum
    }
}

impl Bounds {
    /// The smallest box around the points, or an empty one at the origin if there are none.
    pub fn around(points: impl IntoIterator<Item = Vec3>) -> Self {
        let boxes = points.into_iter().map(|point| Self { min: point, max: point });
        boxes.reduce(Self::union).unwrap_or(Self { min: Vec3::ZERO, max: Vec3::ZERO })
    }

    /// The smallest box around both.
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// Its middle.
    pub fn center(self) -> Vec3 {
        (self.min + self.max) / 2.0
    }

    /// Its sides.
    pub fn size(self) -> Vec3 {
        self.max - self.min
    }

    /// The smallest box around where this one goes.
    pub fn transformed(self, transform: &Affine3) -> Self {
        let (center, half) = (transform.transform_point3(self.center()), transform.matrix3.abs() * self.size() / 2.0);
        Self { min: center - half, max: center + half }
    }
}
