//! Bones and their poses.

use std::iter;

use glam::{Affine3, Quat, Vec3};

use crate::name::{UnknownName, find};

/// A bone's place in its parent. A pose is one for each bone.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the fields explain themselves")]
pub struct Local {
    pub translation: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

/// One bone.
#[derive(Clone, Debug, PartialEq)]
pub struct Bone {
    /// What its file calls it.
    pub name: String,
    /// The index of an earlier bone.
    pub parent: Option<usize>,
    /// Where it is when nothing moves it.
    pub rest: Local,
}

/// A tree of bones, with parents before their children.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Skeleton {
    bones: Vec<Bone>,
}

impl Local {
    /// Changes nothing.
    pub const IDENTITY: Self = Self { translation: Vec3::ZERO, rotation: Quat::IDENTITY, scale: Vec3::ONE };

    /// The same as a matrix.
    pub fn matrix(&self) -> Affine3 {
        Affine3::from_scale_rotation_translation(self.scale, self.rotation, self.translation)
    }

    /// The place that is `share` of the way to `other`.
    pub fn blend(&self, other: &Self, share: f32) -> Self {
        Self {
            translation: self.translation.lerp(other.translation, share),
            rotation: self.rotation.slerp(other.rotation, share),
            scale: self.scale.lerp(other.scale, share),
        }
    }
}

/// Loses any shear. A matrix that flattens everything keeps only its translation and scale.
impl From<Affine3> for Local {
    fn from(matrix: Affine3) -> Self {
        let (scale, rotation, translation) = matrix.to_scale_rotation_translation();
        let rotation = Some(rotation.normalize()).filter(|it| it.is_finite()).unwrap_or_default();
        Self { translation, rotation, scale }
    }
}

impl Skeleton {
    /// Adds a bone, and gives its index. A parent that is not there yet counts as none.
    pub fn add(&mut self, bone: Bone) -> usize {
        self.bones.push(Bone { parent: bone.parent.filter(|&parent| parent < self.bones.len()), ..bone });
        self.bones.len() - 1
    }

    /// The bones.
    pub fn bones(&self) -> &[Bone] {
        &self.bones
    }

    /// The index of the first bone with this name.
    pub fn find(&self, name: &str) -> Result<usize, UnknownName> {
        find("bone", name, self.bones.iter().map(|bone| &*bone.name))
    }

    /// A bone, its parent, and so on up.
    pub fn lineage(&self, bone: usize) -> impl Iterator<Item = usize> + Clone {
        iter::successors(Some(bone), |&bone| self.bones.get(bone)?.parent)
    }

    /// The pose that nothing has moved.
    pub fn rest(&self) -> impl Iterator<Item = Local> {
        self.bones.iter().map(|bone| bone.rest)
    }

    /// Replaces `places` with where a pose puts each bone, when the skeleton itself is at `root`.
    pub fn place(&self, pose: impl IntoIterator<Item = Local>, root: Affine3, places: &mut Vec<Affine3>) {
        places.clear();
        for (bone, local) in self.bones.iter().zip(pose) {
            places.push(bone.parent.map_or(root, |parent| places[parent]) * local.matrix());
        }
    }

    /// The pose that [`Skeleton::place`] turns into these places.
    pub fn pose_of(&self, places: &[Affine3], root: Affine3) -> Vec<Local> {
        let local = |(bone, place): (&Bone, &Affine3)| {
            let matrix = bone.parent.map_or(root, |parent| places[parent]).inverse() * *place;
            if matrix.is_finite() { matrix.into() } else { bone.rest }
        };
        self.bones.iter().zip(places).map(local).collect()
    }
}
