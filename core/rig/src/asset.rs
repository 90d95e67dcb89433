//! A model, as a file holds it.

use footlight_draw::view::{Bounds, Influence, Instance, Material, Mesh};
use footlight_draw::{Shared, View};
use footlight_stage::Solid;
use glam::{Affine3, Vec3};

use crate::name::{UnknownName, find};
use crate::{Clip, Skeleton};

/// A model: its meshes and, if it is rigged, its skeleton and clips. It is in metres, right-handed, with y up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Asset {
    /// One for each material.
    pub parts: Vec<Part>,
    /// It has no bones unless the model is rigged.
    pub skeleton: Skeleton,
    /// What the joint numbers in the parts' meshes stand for.
    pub bindings: Vec<Binding>,
    /// Its motions.
    pub clips: Vec<Clip>,
    /// From the coordinates of its meshes and skeleton to its own.
    pub origin: Affine3,
}

/// A mesh of an asset.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    /// What its file calls it.
    pub name: String,
    /// In a rigged asset, it has a skin.
    pub mesh: Shared<Mesh>,
    /// Its surface.
    pub material: Material,
    /// Whether it only rides on a bone, as a sword or a hat does.
    pub is_carried: bool,
}

/// How vertices follow a bone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Binding {
    /// The bone's index.
    pub bone: usize,
    /// From the mesh's coordinates to the bone's.
    pub to_bone: Affine3,
}

impl Asset {
    /// One with no rig.
    pub fn of_solids(solids: impl IntoIterator<Item = (Solid, Material)>) -> Self {
        let part = |(solid, material): (Solid, _)| Part {
            name: String::new(),
            mesh: solid.build(),
            material,
            is_carried: false,
        };
        Self { parts: solids.into_iter().map(part).collect(), ..Self::default() }
    }

    /// The index of the clip with this name.
    pub fn clip(&self, name: &str) -> Result<usize, UnknownName> {
        find("clip", name, self.clips.iter().map(|clip| &*clip.name))
    }

    /// The triangles in all its parts.
    pub fn triangle_count(&self) -> usize {
        self.parts.iter().map(|part| part.mesh.triangles().len()).sum()
    }

    /// Where each bone is at rest.
    pub fn rest(&self) -> Vec<Affine3> {
        let mut bones = Vec::new();
        self.skeleton.place(self.skeleton.rest(), self.origin, &mut bones);
        bones
    }

    /// The joints that skin its meshes, when the bones are in these places.
    pub fn joints(&self, bones: &[Affine3]) -> impl Iterator<Item = Affine3> {
        self.bindings.iter().map(|binding| bones.get(binding.bone).map_or(self.origin, |bone| *bone * binding.to_bone))
    }

    /// Where the vertices of each part are, when the bones are in these places.
    pub fn vertices(&self, bones: &[Affine3]) -> Vec<Vec<Vec3>> {
        let joints: Vec<_> = self.joints(bones).collect();
        let positions = |part: &Part| {
            let data = part.mesh.data();
            let transform = |index| data.influences.get(index).map_or(self.origin, |it: &Influence| it.blend(&joints));
            data.vertices.iter().enumerate().map(|(index, it)| transform(index).transform_point3(it.position)).collect()
        };
        self.parts.iter().map(positions).collect()
    }

    /// The box around it at rest, without what it carries, or around its bones if it has no mesh. It reads every vertex.
    pub fn bounds(&self) -> Bounds {
        if self.parts.is_empty() {
            return Bounds::around(self.rest().iter().map(|bone| bone.translation));
        }
        let parts = self.parts.iter().zip(self.vertices(&self.rest()));
        Bounds::around(parts.filter(|(part, _)| !part.is_carried).flat_map(|(_, vertices)| vertices))
    }

    /// The same, moved, turned or scaled.
    pub fn transformed(self, transform: Affine3) -> Self {
        Self { origin: transform * self.origin, ..self }
    }

    /// The same, centred on its footprint and standing on its lowest point.
    pub fn grounded(self) -> Self {
        let bounds = self.bounds();
        self.transformed(Affine3::from_translation(-bounds.center().with_y(bounds.min.y)))
    }

    /// The same, grounded, and scaled evenly to this height.
    pub fn with_height(self, height: f32) -> Self {
        let scale = ratio(height, self.bounds().size().y);
        self.grounded().transformed(Affine3::from_scale(Vec3::splat(scale)))
    }

    /// The same, grounded, and stretched to this size.
    pub fn with_size(self, size: Vec3) -> Self {
        let own = self.bounds().size();
        self.grounded().transformed(Affine3::from_scale([0, 1, 2].map(|axis| ratio(size[axis], own[axis])).into()))
    }

    /// Adds it to a view, at rest.
    pub fn draw(&self, transform: Affine3, view: &mut View) {
        self.draw_posed(&self.rest(), transform, view);
    }

    /// Adds it to a view, with the bones in these places and then moved by `transform`.
    pub fn draw_posed(&self, bones: &[Affine3], transform: Affine3, view: &mut View) {
        let first_joint = Some(view.joints.len() as u32);
        view.joints.extend(self.joints(bones));
        view.instances.extend(self.parts.iter().map(|part| match part.mesh.joint_count() {
            0 => Instance::new(&part.mesh, transform * self.origin, part.material),
            _ => Instance { first_joint, ..Instance::new(&part.mesh, transform, part.material) },
        }));
    }
}

/// What is flat stays flat.
fn ratio(wanted: f32, own: f32) -> f32 {
    if own > 1e-6 { wanted / own } else { 1.0 }
}
