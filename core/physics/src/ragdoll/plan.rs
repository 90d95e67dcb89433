//! How one rig becomes a ragdoll.

use std::mem::discriminant;

use footlight_rig::{Anatomy, AnatomyError, Asset, BodyPart, Flesh, Local, Overrides};
use glam::{Affine3, Quat, Vec3};

use super::preset::{Socket, mass_share, socket};
use crate::Limits;
use crate::shape::{TOLERANCE, outermost};

/// The bodies and joints of one rig's ragdoll. It is worked out once, and serves every knock-down.
#[derive(Clone, Debug)]
pub struct RagdollPlan {
    anatomy: Anatomy,
    /// One for each of the anatomy's segments.
    pub(super) limbs: Vec<Limb>,
    /// Each bone's rotation at rest.
    pub(super) rest: Vec<Quat>,
    /// The metres that its skin may stick out of its bodies.
    pub(super) tolerance: f32,
}

#[derive(Clone, Debug)]
pub struct Limb {
    pub mass: f32,
    /// The outermost of its skin, and of what it carries: each a bone, and a point in that bone's coordinates.
    pub outlines: [Vec<(usize, Vec3)>; 2],
    pub socket: Option<Socket>,
}

impl RagdollPlan {
    /// The plan for an asset of this mass, with the preset for its build. `overrides` is most often empty.
    pub fn new(asset: &Asset, mass: f32, overrides: &Overrides) -> Result<Self, AnatomyError> {
        let (anatomy, rest) = (Anatomy::of(asset, overrides)?, asset.rest());
        let shares: f32 = anatomy.segments.iter().map(|segment| mass_share(&anatomy, segment.part)).sum();
        let tolerance = TOLERANCE * asset.bounds().size().max_element();
        let limbs = anatomy.segments.iter().enumerate().map(|(index, segment)| {
            // Bone by bone, since a pose can bring out what lies inside at rest.
            let outline = |points: fn(&Flesh) -> &[Vec3]| {
                let mut outline = Vec::new();
                for bone in (0..rest.len()).filter(|&bone| anatomy.owners[bone] == index) {
                    let (points, to_bone) =
                        (outermost(points(&anatomy.flesh[bone]), tolerance / 2.0), rest[bone].inverse());
                    outline.extend(points.into_iter().map(|point| (bone, to_bone.transform_point3(point))));
                }
                outline
            };
            Limb {
                mass: mass * mass_share(&anatomy, segment.part) / shares,
                outlines: [outline(|flesh| &flesh.skin), outline(|flesh| &flesh.carried)],
                socket: segment.parent.map(|parent| socket(&anatomy, segment, &anatomy.segments[parent])),
            }
        });
        Ok(Self {
            limbs: limbs.collect(),
            rest: rest.iter().map(|&bone| Local::from(bone).rotation).collect(),
            anatomy,
            tolerance,
        })
    }

    /// Which bones are which parts.
    pub fn anatomy(&self) -> &Anatomy {
        &self.anatomy
    }

    /// The limits of the joint that a part hangs from, if it has one.
    pub fn limits(&self, part: BodyPart) -> Option<Limits> {
        Some(self.limbs[self.index_of(part)?].socket?.limits)
    }

    /// Changes the limits of the joint that a part hangs from, and gives the old ones. If it has no joint, or one of
    /// another kind, nothing changes and the answer is `None`.
    pub fn set_limits(&mut self, part: BodyPart, limits: Limits) -> Option<Limits> {
        let index = self.index_of(part)?;
        let socket =
            self.limbs[index].socket.as_mut().filter(|it| discriminant(&it.limits) == discriminant(&limits))?;
        Some(std::mem::replace(&mut socket.limits, limits.scaled(1.0)))
    }

    /// Multiplies the limits of every joint: below 1 for a stiffer body, and above for a looser.
    pub fn scale_limits(&mut self, factor: f32) {
        for socket in self.limbs.iter_mut().filter_map(|limb| limb.socket.as_mut()) {
            socket.limits = socket.limits.scaled(factor);
        }
    }

    /// The index of the segment that is this part.
    pub(crate) fn index_of(&self, part: BodyPart) -> Option<usize> {
        self.anatomy.segments.iter().position(|segment| segment.part == part)
    }

    /// The outermost points of a segment's skin, when the bones are in these places.
    pub(crate) fn skin(&self, segment: usize, bones: &[Affine3]) -> Vec<Vec3> {
        placed(&self.limbs[segment].outlines[0], bones)
    }
}

pub fn placed(outline: &[(usize, Vec3)], bones: &[Affine3]) -> Vec<Vec3> {
    outline.iter().filter_map(|&(bone, point)| Some(bones.get(bone)?.transform_point3(point))).collect()
}
