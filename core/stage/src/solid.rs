//! Meshes in the making.

use footlight_draw::view::{Influence, Mesh, MeshData};
use footlight_draw::{Color, Shared};
use glam::{Affine3, Quat, Vec3};

/// Triangles that can be moved, coloured and joined before they become a mesh. Each shape starts white and centred on
/// the origin, with its axis along y.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Solid(pub(crate) MeshData);

impl Solid {
    /// The same, under any transform that can be undone.
    pub fn transformed(mut self, transform: Affine3) -> Self {
        let for_normals = transform.matrix3.inverse().transpose();
        for vertex in &mut self.0.vertices {
            vertex.position = transform.transform_point3(vertex.position);
            vertex.normal = (for_normals * vertex.normal).normalize_or_zero();
        }
        if transform.matrix3.determinant() < 0.0 {
            self.0.triangles.iter_mut().for_each(|triangle| triangle.reverse());
        }
        self
    }

    /// The same, moved.
    pub fn at(self, position: Vec3) -> Self {
        self.transformed(Affine3::from_translation(position))
    }

    /// The same, turned about the origin.
    pub fn turned(self, rotation: Quat) -> Self {
        self.transformed(Affine3::from_quat(rotation))
    }

    /// The same, stretched from the origin.
    pub fn scaled(self, scale: Vec3) -> Self {
        self.transformed(Affine3::from_scale(scale))
    }

    /// The same, all in one colour.
    pub fn colored(mut self, color: Color) -> Self {
        self.0.vertices.iter_mut().for_each(|vertex| vertex.color = color);
        self
    }

    /// The same, with the joints that `influence` gives for each vertex's position.
    pub fn skinned(mut self, influence: impl Fn(Vec3) -> Influence) -> Self {
        self.0.influences = self.0.vertices.iter().map(|vertex| influence(vertex.position)).collect();
        self
    }

    /// Both together. If only one has a skin, the other follows joint 0.
    pub fn with(mut self, Self(other): Self) -> Self {
        let (first, data) = (self.0.vertices.len(), &mut self.0);
        data.vertices.extend(other.vertices);
        data.triangles.extend(other.triangles.iter().map(|triangle| triangle.map(|index| index + first as u32)));
        if !data.influences.is_empty() || !other.influences.is_empty() {
            data.influences.resize(first, Influence::of(0));
            data.influences.extend(other.influences);
            data.influences.resize(data.vertices.len(), Influence::of(0));
        }
        self
    }

    /// The mesh, with no texture. If [`Mesh::new`] refuses it, it is empty.
    pub fn build(self) -> Shared<Mesh> {
        Shared::new(Mesh::new(self.0, None).unwrap_or_default())
    }
}

impl FromIterator<Self> for Solid {
    fn from_iter<T: IntoIterator<Item = Self>>(parts: T) -> Self {
        parts.into_iter().fold(Self::default(), Self::with)
    }
}

impl From<MeshData> for Solid {
    fn from(data: MeshData) -> Self {
        Self(data)
    }
}

/// For [`Mesh::new`], which can add a texture.
impl From<Solid> for MeshData {
    fn from(solid: Solid) -> Self {
        solid.0
    }
}
