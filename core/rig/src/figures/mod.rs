//! Rigged models that are made in code, to stand in for bought ones. Each faces +z, with its left towards +x.

mod animal;
mod mannequin;

use std::f32::consts::TAU;

use footlight_draw::Color;
use footlight_draw::view::{Influence, Material};
use footlight_stage::Solid;
use glam::{Affine3, EulerRot, Quat, Vec3};

pub use self::animal::{dog, horse};
pub use self::mannequin::mannequin;
use crate::{Asset, Binding, Bone, Clip, Local, Skeleton, Track};

/// The suffix of each side's bones, and the sign of its x.
const SIDES: [(&str, f32); 2] = [("L", 1.0), ("R", -1.0)];
const KEYS_IN_A_CLIP: u16 = 16;

/// A figure in the making. No bone is turned at rest, so each has the figure's own axes.
#[derive(Default)]
struct Figure {
    skeleton: Skeleton,
    joints: Vec<Vec3>,
    skin: Vec<Solid>,
}

impl Figure {
    /// Adds a bone at this place in the figure, and the solid that moves with it.
    fn bone(&mut self, name: impl Into<String>, parent: Option<usize>, joint: Vec3, solid: Solid) -> usize {
        let translation = joint - parent.map_or(Vec3::ZERO, |parent| self.joints[parent]);
        let index =
            self.skeleton.add(Bone { name: name.into(), parent, rest: Local { translation, ..Local::IDENTITY } });
        self.joints.push(joint);
        self.skin.push(solid.skinned(|_| Influence::of(index as u16)));
        index
    }

    /// Adds a bone whose solid is a capsule from its joint to `end`.
    fn limb(
        &mut self,
        name: impl Into<String>,
        parent: usize,
        ends: [Vec3; 2],
        radii: [f32; 2],
        color: Color,
    ) -> usize {
        self.bone(name, Some(parent), ends[0], Solid::limb(ends, radii).colored(color))
    }

    /// A looping clip. Given a bone's name without its side, the sign of that side and the phase in radians, `turn`
    /// gives degrees about x, y and z as they would be on the left.
    fn clip(&self, name: &str, duration: f32, turn: impl Fn(&str, f32, f32) -> [f32; 3]) -> Clip {
        let track = |(index, bone): (usize, &Bone)| {
            let (name, side) = bone.name.split_once('.').unwrap_or((&bone.name, ""));
            let sign = if side == "R" { -1.0 } else { 1.0 };
            let key = |key: u16| {
                let share = f32::from(key) / f32::from(KEYS_IN_A_CLIP);
                let [x, y, z] = turn(name, sign, share * TAU).map(f32::to_radians);
                (share * duration, Quat::from_euler(EulerRot::XYZ, x, y * sign, z * sign))
            };
            Track { bone: index, rotation: (0..=KEYS_IN_A_CLIP).map(key).collect(), ..Track::default() }
        };
        Clip { name: name.into(), duration, tracks: self.skeleton.bones().iter().enumerate().map(track).collect() }
    }

    fn finish(self, clips: Vec<Clip>) -> Asset {
        let binding = |(bone, joint): (usize, &Vec3)| Binding { bone, to_bone: Affine3::from_translation(-*joint) };
        Asset {
            bindings: self.joints.iter().enumerate().map(binding).collect(),
            skeleton: self.skeleton,
            clips,
            ..Asset::of_solids([(Solid::from_iter(self.skin), Material::new(Color::WHITE, 0.0, 0.6))])
        }
    }
}
