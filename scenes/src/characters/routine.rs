//! Motion that is made in code, and fits any person's rig.

use footlight_core::rig::{Actor, Anatomy, BodyPart, Side};
use footlight_core::stage::{EulerRot, Quat, Vec3, vec3};
use libm::sinf;

/// What a member of the row does until the player asks for something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Routine {
    /// Loops the first clip with this in its name, or else the first of all.
    Clip(&'static str),
    Wave,
    /// Breathes and looks about.
    Watch,
    /// Holds the angles that it was given.
    Posed,
}

/// Turns of bones, about the axes of a figure that faces +z.
type Turns = Vec<(usize, Quat)>;

impl Routine {
    pub fn start(self, actor: &mut Actor, anatomy: Option<&Anatomy>) {
        let asset = actor.asset().clone();
        match (self, anatomy) {
            (Self::Clip(word), _) => {
                let named = asset.clips.iter().filter(|clip| clip.name.to_lowercase().contains(word));
                if let Some(clip) = named.min_by_key(|clip| clip.name.len()).or(asset.clips.first()) {
                    actor.play(&clip.name).ok();
                }
            }
            (Self::Posed, Some(anatomy)) => {
                let arms = [
                    arm(anatomy, Side::Left, [vec3(0.7, -0.7, -0.1), vec3(-0.6, -0.7, 0.3)]),
                    arm(anatomy, Side::Right, [vec3(0.8, 0.5, 0.3); 2]),
                ];
                for (bone, turn) in arms.into_iter().flatten().chain(turn(anatomy, BodyPart::Head, -0.5, -0.25)) {
                    let degrees = (actor.angles_for(bone, turn) / 5.0).round() * 5.0;
                    actor.set_angles(&asset.skeleton.bones()[bone].name, degrees).ok();
                }
            }
            _ => {}
        }
    }

    /// Moves the actor to where it is this many seconds in, if this is a routine of code.
    pub fn perform(self, actor: &mut Actor, anatomy: &Anatomy, seconds: f32) {
        let breath = sinf(seconds * 1.7);
        let hanging = |side| arm(anatomy, side, [vec3(0.22 + 0.02 * breath, -1.0, 0.0), vec3(0.1, -1.0, 0.25)]);
        match self {
            Self::Wave => {
                let waving =
                    arm(anatomy, Side::Right, [vec3(0.9, 0.35, 0.2), vec3(0.15 + 0.5 * sinf(seconds * 7.0), 1.0, 0.1)]);
                actor.gesture(waving.into_iter().chain(hanging(Side::Left)));
            }
            Self::Watch => {
                let head = turn(anatomy, BodyPart::Head, 0.7 * sinf(seconds * 0.8), 0.12 * sinf(seconds * 1.3));
                let torso = turn(anatomy, BodyPart::Torso, 0.12 * sinf(seconds * 0.8), 0.03 * breath);
                actor.gesture([Side::Left, Side::Right].into_iter().flat_map(hanging).chain(head).chain(torso));
            }
            Self::Clip(_) | Self::Posed => {}
        }
    }
}

/// Points the upper and the lower arm. In each direction, x is away from the body.
fn arm(anatomy: &Anatomy, side: Side, directions: [Vec3; 2]) -> Turns {
    let (mut turns, mut above) = (Turns::new(), Quat::IDENTITY);
    for (part, direction) in [BodyPart::UpperArm(side), BodyPart::LowerArm(side)].into_iter().zip(directions) {
        let Some(segment) = anatomy.segment(part) else { continue };
        let wanted = (direction.with_x(0.0) + anatomy.towards(side) * direction.x).normalize();
        above = Quat::from_rotation_arc(segment.direction, above.conjugate() * wanted);
        turns.push((segment.bone, above));
    }
    turns
}

fn turn(anatomy: &Anatomy, part: BodyPart, leftwards: f32, downwards: f32) -> Option<(usize, Quat)> {
    Some((anatomy.segment(part)?.bone, Quat::from_euler(EulerRot::YXZ, leftwards, downwards, 0.0)))
}
