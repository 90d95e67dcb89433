//! Recorded motion.

use glam::{Quat, Vec3};

use crate::Local;

/// Values at times in seconds, in order. Between two the value changes evenly, and two at one time make a step.
pub type Keys<T> = Vec<(f32, T)>;

/// A named motion.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clip {
    /// What its file calls it.
    pub name: String,
    /// In seconds.
    pub duration: f32,
    /// The bones that it moves.
    pub tracks: Vec<Track>,
}

/// The motion of one bone. What has no keys is left as it is.
#[derive(Clone, Debug, Default, PartialEq)]
#[expect(missing_docs, reason = "the fields are those of `Local`")]
pub struct Track {
    /// The bone's index.
    pub bone: usize,
    pub translation: Keys<Vec3>,
    pub rotation: Keys<Quat>,
    pub scale: Keys<Vec3>,
}

impl Clip {
    /// Puts the bones that it moves where they are at this time. Before its first key and after its last it is still.
    pub fn sample(&self, seconds: f32, pose: &mut [Local]) {
        for track in &self.tracks {
            if let Some(local) = pose.get_mut(track.bone) {
                local.translation = sample(&track.translation, seconds, Vec3::lerp).unwrap_or(local.translation);
                local.rotation = sample(&track.rotation, seconds, Quat::slerp).unwrap_or(local.rotation);
                local.scale = sample(&track.scale, seconds, Vec3::lerp).unwrap_or(local.scale);
            }
        }
    }
}

fn sample<T: Copy>(keys: &[(f32, T)], seconds: f32, blend: fn(T, T, f32) -> T) -> Option<T> {
    let (past, future) = keys.split_at(keys.partition_point(|key| key.0 <= seconds));
    match (past.last(), future.first()) {
        (Some(&(start, from)), Some(&(end, to))) => Some(blend(from, to, (seconds - start) / (end - start))),
        (before, after) => before.or(after).map(|key| key.1),
    }
}
