//! glTF animations.

use std::collections::BTreeMap;

use footlight_rig::{Clip, Keys, Track};
use glam::Vec4;
use gltf::json::Animation;
use gltf::json::animation::{Interpolation, Property, Sampler};
use gltf::json::validation::Checked::Valid;

use super::file::{File, at};
use super::{Numbers, unit};

/// The straight pieces that stand for each curve of a spline.
const SPLINE_STEPS: u8 = 4;

pub fn read(file: &mut File, animation: &Animation, index: usize, numbers: &Numbers) -> Result<Clip, String> {
    let (mut tracks, mut duration) = (BTreeMap::new(), 0.0);
    for channel in &animation.channels {
        let bone = numbers.get(channel.target.node.value()).copied().flatten();
        let (Some(bone), Valid(property)) = (bone, channel.target.path) else { continue };
        if property == Property::MorphTargetWeights {
            continue;
        }
        let keys = keys(file, at(&animation.samplers, channel.sampler)?)?.into_iter();
        duration = keys.clone().map(|key| key.0).fold(duration, f32::max);
        let track = tracks.entry(bone).or_insert_with(|| Track { bone, ..Track::default() });
        match property {
            Property::Rotation => track.rotation = keys.map(|(time, value)| (time, unit(value))).collect(),
            Property::Scale => track.scale = keys.map(|(time, value)| (time, value.truncate())).collect(),
            _ => track.translation = keys.map(|(time, value)| (time, value.truncate())).collect(),
        }
    }
    let name = animation.name.clone().unwrap_or_else(|| format!("clip {}", index + 1));
    Ok(Clip { name, duration, tracks: tracks.into_values().collect() })
}

fn keys(file: &mut File, sampler: &Sampler) -> Result<Keys<Vec4>, String> {
    let times = file.read::<1>(sampler.input)?.into_flattened();
    let values: Vec<_> = file.read(sampler.output)?.into_iter().map(Vec4::from).collect();
    if !times.is_sorted() || !times.iter().all(|time| time.is_finite()) || !values.iter().all(|value| value.is_finite())
    {
        return Err("a clip's keys are out of order, or are not numbers".into());
    }
    let mut keys = Keys::new();
    if sampler.interpolation != Valid(Interpolation::CubicSpline) {
        for (time, value) in times.into_iter().zip(values) {
            let held =
                keys.last().filter(|_| sampler.interpolation == Valid(Interpolation::Step)).map(|key| (time, key.1));
            keys.extend(held.into_iter().chain([(time, value)]));
        }
        return Ok(keys);
    }
    // Each key has the slope before it, its value, and the slope after it.
    let knots: Vec<_> = times.into_iter().zip(values.as_chunks::<3>().0).collect();
    for (&(start, &[_, from, leaving]), &(end, &[arriving, to, _])) in knots.iter().zip(knots.iter().skip(1)) {
        let (pull, push) = (from + leaving * (end - start) / 3.0, to - arriving * (end - start) / 3.0);
        keys.extend((0..SPLINE_STEPS).map(|step| {
            let share = f32::from(step) / f32::from(SPLINE_STEPS);
            let [a, b, c] = [from.lerp(pull, share), pull.lerp(push, share), push.lerp(to, share)];
            (start + (end - start) * share, a.lerp(b, share).lerp(b.lerp(c, share), share))
        }));
    }
    keys.extend(knots.last().map(|&(time, &[_, value, _])| (time, value)));
    Ok(keys)
}
