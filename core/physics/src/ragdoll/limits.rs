//! Sums on the limits of joints.

use glam::{Quat, Vec3};

use crate::Limits;

/// Just short of half a turn, where an angle's sign is lost.
const WIDEST: f32 = 3.0;

impl Limits {
    /// The same with every angle multiplied.
    pub fn scaled(self, factor: f32) -> Self {
        self.with_angles(self.angles().map(|angle| angle * factor))
    }

    /// How far past them a joint is, in radians, if the child's frame is turned so from the parent's.
    pub fn excess(self, rotation: Quat) -> f32 {
        let (own, needed) = (self.angles(), self.admitting(rotation).angles());
        (own[0] - needed[0]).abs().max((own[1] - needed[1]).abs())
    }

    /// The same, widened as little as lets the joint be turned so.
    pub(crate) fn admitting(self, rotation: Quat) -> Self {
        let turn = twist_of(rotation);
        match self {
            Self::Cone { swing, twist } => Self::Cone {
                swing: swing.max((rotation * Vec3::X).angle_between(Vec3::X)),
                twist: twist.max(turn.abs()),
            },
            Self::Hinge { min, max } => Self::Hinge { min: min.min(turn), max: max.max(turn) },
            Self::Yielding { .. } => self,
        }
    }

    /// The same with each angle up to `most` nearer that of `goal`.
    pub(crate) fn towards(self, goal: Self, most: f32) -> Self {
        let (from, to) = (self.angles(), goal.angles());
        goal.with_angles([0, 1].map(|index| to[index].clamp(from[index] - most, from[index] + most)))
    }

    /// The same kind with these angles, made to be ones that a joint can keep to.
    pub(crate) fn with_angles(self, angles: [f32; 2]) -> Self {
        let [one, other] = angles.map(|angle| if angle.is_nan() { 0.0 } else { angle.clamp(-WIDEST, WIDEST) });
        match self {
            Self::Cone { .. } => Self::Cone { swing: one.abs(), twist: other.abs() },
            Self::Hinge { .. } => Self::Hinge { min: one.min(other), max: one.max(other) },
            Self::Yielding { .. } => self,
        }
    }

    pub(crate) fn angles(self) -> [f32; 2] {
        match self {
            Self::Cone { swing, twist } => [swing, twist],
            Self::Hinge { min, max } => [min, max],
            Self::Yielding { .. } => [0.0; 2],
        }
    }
}

/// The part of a rotation that is about x.
pub fn twist_of(rotation: Quat) -> f32 {
    2.0 * libm::atan2f(rotation.x * rotation.w.signum(), rotation.w.abs())
}
