//! The weights and joints of people and of animals.

use footlight_rig::{Anatomy, BodyPart, Build, Segment};
use glam::{Quat, Vec3};

use crate::Limits;

/// A joint at rest, in the asset's axes.
#[derive(Clone, Copy, Debug)]
pub struct Socket {
    /// Its frame in the parent and in the child.
    pub frames: [Quat; 2],
    pub limits: Limits,
}

/// A part's share of the body's mass, with that of any part that is merged into it.
pub fn mass_share(anatomy: &Anatomy, part: BodyPart) -> f32 {
    let own = |part| match (anatomy.build, part) {
        (Build::Humanoid, BodyPart::Pelvis) => 0.16,
        (Build::Humanoid, BodyPart::Torso) => 0.32,
        (Build::Humanoid, BodyPart::Head) => 0.08,
        (Build::Humanoid, BodyPart::UpperArm(_)) => 0.04,
        (Build::Humanoid, BodyPart::LowerArm(_)) => 0.03,
        (Build::Humanoid, BodyPart::UpperLeg(_)) => 0.095,
        (Build::Humanoid, BodyPart::LowerLeg(_)) => 0.055,
        (Build::Humanoid, BodyPart::Neck | BodyPart::Tail) => 0.02,
        (Build::Quadruped, BodyPart::Pelvis | BodyPart::Torso) => 0.26,
        (Build::Quadruped, BodyPart::Neck) => 0.08,
        (Build::Quadruped, BodyPart::Head) => 0.06,
        (Build::Quadruped, BodyPart::UpperArm(_) | BodyPart::UpperLeg(_)) => 0.05,
        (Build::Quadruped, BodyPart::LowerArm(_) | BodyPart::LowerLeg(_)) => 0.03,
        (Build::Quadruped, BodyPart::Tail) => 0.02,
    };
    let next = match part {
        BodyPart::UpperArm(side) => Some(BodyPart::LowerArm(side)),
        BodyPart::UpperLeg(side) => Some(BodyPart::LowerLeg(side)),
        BodyPart::Pelvis => Some(BodyPart::Torso),
        BodyPart::Torso => Some(BodyPart::Pelvis),
        _ => None,
    };
    own(part) + next.filter(|&next| anatomy.segment(next).is_none()).map_or(0.0, own)
}

/// The joint between a segment and its parent.
pub fn socket(anatomy: &Anatomy, segment: &Segment, parent: &Segment) -> Socket {
    let (forward, rest) = (anatomy.forward, segment.direction);
    let cone = |middle: Vec3, swing: f32, twist: f32| {
        let own = Quat::from_rotation_arc(Vec3::X, rest);
        Socket {
            frames: [Quat::from_rotation_arc(rest, middle.normalize_or(rest)) * own, own],
            limits: Limits::Cone { swing: swing.to_radians(), twist: twist.to_radians() },
        }
    };
    // At 0 the limb is straight, and as the angle grows its end goes towards `bend`.
    let hinge = |bend: Vec3, min: f32, max: f32| {
        let axis = parent.direction.cross(bend).normalize_or(Vec3::X);
        let own = Quat::from_rotation_arc(Vec3::X, axis);
        let bent = libm::atan2f(rest.dot(axis.cross(parent.direction)), rest.dot(parent.direction));
        Socket {
            frames: [Quat::from_axis_angle(axis, -bent) * own, own],
            limits: Limits::Hinge { min: min.to_radians(), max: max.to_radians() },
        }
    };
    let socket = match (anatomy.build, segment.part) {
        (Build::Humanoid, BodyPart::UpperArm(side)) => {
            cone(anatomy.towards(side) - 0.6 * Vec3::Y + 0.3 * forward, 75.0, 45.0)
        }
        (Build::Humanoid, BodyPart::UpperLeg(side)) => {
            cone(0.2 * anatomy.towards(side) - Vec3::Y + 0.5 * forward, 50.0, 25.0)
        }
        (Build::Humanoid, BodyPart::LowerArm(_)) => hinge(forward, 0.0, 130.0),
        (Build::Humanoid, BodyPart::LowerLeg(_)) => hinge(-forward, 0.0, 125.0),
        (Build::Humanoid, BodyPart::Pelvis | BodyPart::Torso) => cone(rest, 30.0, 25.0),
        (Build::Quadruped, BodyPart::Pelvis | BodyPart::Torso) => cone(rest, 20.0, 15.0),
        (Build::Quadruped, BodyPart::UpperArm(_) | BodyPart::UpperLeg(_)) => cone(rest, 32.0, 12.0),
        (Build::Quadruped, BodyPart::LowerArm(_) | BodyPart::LowerLeg(_)) => {
            // Rigs differ in which joint of the leg this is, so it folds the way that it is clearly bent, or else back.
            hinge(if (rest - parent.direction).dot(forward) > 0.2 { forward } else { -forward }, -5.0, 85.0)
        }
        (Build::Humanoid, BodyPart::Head | BodyPart::Neck) => cone(rest, 35.0, 35.0),
        (Build::Quadruped, BodyPart::Head | BodyPart::Neck) => cone(rest, 25.0, 20.0),
        (_, BodyPart::Tail) => cone(rest, 28.0, 15.0),
    };
    Socket { limits: socket.limits.admitting(socket.frames[0].conjugate() * socket.frames[1]), ..socket }
}
