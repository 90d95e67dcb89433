//! `@keyframes`, turned into one track for each property.

use footlight_source::Diagnostic;

use crate::cascade::Cascade;
use crate::values::Easing;
use crate::{Block, Property, Style, Value};

/// Blocks at places from 0 to 1, in order.
#[derive(Debug)]
pub(crate) struct Keyframes {
    pub name: String,
    pub frames: Vec<(f32, Block)>,
}

/// One property's values through an animation. It has a key at 0 and at 1.
#[derive(Clone, Debug)]
pub struct Track(Vec<(f32, Value)>);

impl Keyframes {
    /// The tracks for an element. Where the first or last keyframe leaves a property out, `base` gives it.
    pub fn tracks(&self, cascade: &Cascade, base: &Style, report: &mut Vec<Diagnostic>) -> Vec<Track> {
        let mut tracks = Vec::<Track>::new();
        for (place, block) in &self.frames {
            let resolved = block.0.iter().map(|declaration| cascade.resolve(declaration, base, base));
            for value in resolved.filter_map(|values| values.map_err(|fault| report.push(fault)).ok()).flatten() {
                match tracks.iter_mut().find(|track| track.property() == value.property()) {
                    Some(Track(keys)) => {
                        keys.pop_if(|last| last.0 == *place);
                        keys.push((*place, value));
                    }
                    None => tracks.push(Track(vec![(*place, value)])),
                }
            }
        }
        for Track(keys) in &mut tracks {
            let resting = base.get(keys[0].1.property());
            if keys[0].0 > 0.0 {
                keys.insert(0, (0.0, resting.clone()));
            }
            if keys[keys.len() - 1].0 < 1.0 {
                keys.push((1.0, resting));
            }
        }
        tracks
    }
}

impl Track {
    /// The property that it moves.
    pub fn property(&self) -> Property {
        self.0[0].1.property()
    }

    /// The value at `progress`, with `easing` applied between each key and the next.
    pub fn at(&self, progress: f32, easing: Easing) -> Value {
        let next = self.0.partition_point(|key| key.0 <= progress).clamp(1, self.0.len() - 1);
        let ((start, from), (end, to)) = (&self.0[next - 1], &self.0[next]);
        from.mix(to, easing.at((progress - start) / (end - start)))
    }
}
