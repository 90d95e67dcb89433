//! An asset in the world.

use std::sync::Arc;

use footlight_draw::View;
use footlight_draw::view::Bounds;
use glam::{Affine3, EulerRot, Quat, Vec3};

use crate::{Asset, Local, UnknownName};

/// A rigged asset that stands somewhere, and plays a clip, holds a pose or is moved by code.
///
/// Advancing it only moves its clocks. Its bones are placed when they are asked for, so one that is not drawn costs
/// nothing.
#[derive(Clone, Debug)]
pub struct Actor {
    /// Where it stands.
    pub position: Vec3,
    /// Radians anticlockwise from above. At 0 the asset's +z is the world's.
    pub facing: f32,
    asset: Arc<Asset>,
    /// Each bone's rotation at rest, in the asset's axes.
    rest_rotations: Vec<Quat>,
    rest_bounds: Bounds,
    motion: Motion,
    /// For each bone, degrees about its own axes.
    angles: Vec<Vec3>,
    /// For each bone, what [`Actor::gesture`] last gave, in the bone's own axes.
    turns: Vec<Quat>,
    blend: Option<Blend>,
    pose: Vec<Local>,
    bones: Vec<Affine3>,
}

#[derive(Clone, Copy, Debug)]
enum Motion {
    Posed,
    Gesture,
    Clip { index: usize, seconds: f32 },
}

/// A pose that is being left behind.
#[derive(Clone, Debug)]
struct Blend {
    from: Vec<Local>,
    duration: f32,
    elapsed: f32,
}

impl Actor {
    /// One at rest.
    pub fn new(asset: Arc<Asset>, position: Vec3, facing: f32) -> Self {
        let bones = asset.rest();
        Self {
            position,
            facing,
            rest_rotations: bones.iter().map(|&bone| Local::from(bone).rotation).collect(),
            rest_bounds: asset.bounds(),
            motion: Motion::Posed,
            angles: vec![Vec3::ZERO; bones.len()],
            turns: vec![Quat::IDENTITY; bones.len()],
            blend: None,
            pose: Vec::new(),
            bones,
            asset,
        }
    }

    /// What it is.
    pub fn asset(&self) -> &Arc<Asset> {
        &self.asset
    }

    /// From the asset's coordinates to the world's.
    pub fn transform(&self) -> Affine3 {
        Affine3::from_rotation_translation(Quat::from_rotation_y(self.facing), self.position)
    }

    /// Loops a clip from its start.
    pub fn play(&mut self, clip: &str) -> Result<(), UnknownName> {
        self.motion = Motion::Clip { index: self.asset.clip(clip)?, seconds: 0.0 };
        Ok(())
    }

    /// The index of the clip that plays, and how many seconds into it that is.
    pub fn playing(&self) -> Option<(usize, f32)> {
        if let Motion::Clip { index, seconds } = self.motion { Some((index, seconds)) } else { None }
    }

    /// Turns a bone from rest by degrees about its own x, y and z, and holds the pose that all such angles make. They
    /// are remembered while a clip plays.
    pub fn set_angles(&mut self, bone: &str, degrees: Vec3) -> Result<(), UnknownName> {
        self.angles[self.asset.skeleton.find(bone)?] = if degrees.is_finite() { degrees } else { Vec3::ZERO };
        self.motion = Motion::Posed;
        Ok(())
    }

    /// What [`Actor::set_angles`] last gave this bone.
    pub fn angles(&self, bone: &str) -> Result<Vec3, UnknownName> {
        Ok(self.angles[self.asset.skeleton.find(bone)?])
    }

    /// The angles that turn a bone as `rotation` does in the asset's axes.
    pub fn angles_for(&self, bone: usize, rotation: Quat) -> Vec3 {
        Vec3::from(self.in_own_axes(bone, rotation).to_euler(EulerRot::XYZ)).map(f32::to_degrees)
    }

    /// Forgets all angles, and stands at rest.
    pub fn rest(&mut self) {
        self.angles.fill(Vec3::ZERO);
        self.motion = Motion::Posed;
    }

    /// Stands at rest but for these bones, each turned about the asset's axes as they lie when its parent is at rest.
    /// So the same code moves any rig.
    pub fn gesture(&mut self, turns: impl IntoIterator<Item = (usize, Quat)>) {
        self.turns.fill(Quat::IDENTITY);
        for (bone, rotation) in turns.into_iter().filter(|(bone, _)| *bone < self.angles.len()) {
            self.turns[bone] = self.in_own_axes(bone, rotation);
        }
        self.motion = Motion::Gesture;
    }

    /// Puts the bones in these places of the world, and eases them into its own motion over this many seconds.
    pub fn blend_from(&mut self, bones: &[Affine3], seconds: f32) {
        let from = self.asset.skeleton.pose_of(bones, self.transform() * self.asset.origin);
        self.blend = (seconds > 0.0).then_some(Blend { from, duration: seconds, elapsed: 0.0 });
    }

    /// Whether a [`Actor::blend_from`] is still under way.
    pub fn is_blending(&self) -> bool {
        self.blend.is_some()
    }

    /// Ends any blend at once.
    pub fn cancel_blend(&mut self) {
        self.blend = None;
    }

    /// Lets time pass.
    pub fn advance(&mut self, by: f32) {
        if let Motion::Clip { index, seconds } = &mut self.motion {
            *seconds = ((*seconds + by) % self.asset.clips[*index].duration).max(0.0);
        }
        self.blend.take_if(|blend| {
            blend.elapsed += by;
            blend.elapsed >= blend.duration
        });
    }

    /// Where each bone is in the world.
    pub fn bones(&mut self) -> &[Affine3] {
        let (skeleton, pose) = (&self.asset.skeleton, &mut self.pose);
        pose.clear();
        pose.extend(skeleton.rest());
        match self.motion {
            Motion::Clip { index, seconds } => self.asset.clips[index].sample(seconds, pose),
            Motion::Gesture => pose.iter_mut().zip(&self.turns).for_each(|(local, turn)| local.rotation *= *turn),
            Motion::Posed => {
                for (local, angles) in pose.iter_mut().zip(&self.angles).filter(|(_, it)| **it != Vec3::ZERO) {
                    let [x, y, z] = angles.to_array().map(f32::to_radians);
                    local.rotation *= Quat::from_euler(EulerRot::XYZ, x, y, z);
                }
            }
        }
        if let Some(Blend { from, duration, elapsed }) = &self.blend {
            let share = elapsed / duration;
            let eased = share * share * (3.0 - 2.0 * share);
            pose.iter_mut().zip(from).for_each(|(local, from)| *local = from.blend(local, eased));
        }
        skeleton.place(self.pose.iter().copied(), self.transform() * self.asset.origin, &mut self.bones);
        &self.bones
    }

    /// A box of the world that holds it in any pose that stays on the spot.
    pub fn reach(&self) -> Bounds {
        let (middle, radius) = (self.rest_bounds.center(), self.rest_bounds.size().max_element());
        let middle = self.transform().transform_point3(middle);
        Bounds { min: middle - radius, max: middle + radius }
    }

    /// Adds it to a view.
    pub fn draw(&mut self, view: &mut View) {
        self.bones();
        self.asset.draw_posed(&self.bones, Affine3::IDENTITY, view);
    }

    fn in_own_axes(&self, bone: usize, rotation: Quat) -> Quat {
        self.rest_rotations.get(bone).map_or(rotation, |rest| rest.conjugate() * rotation * *rest)
    }
}
