//! The results of layers, kept while they cannot have changed.

use footlight_draw::{Context, Segment, Shared, SharedId, Watch};
use rustc_hash::FxHashMap;

use super::paint::Picture;

/// A layer inside a kept one is not visited, but is worth keeping for a while in case its parent changes.
const MAX_IDLE_LISTS: u64 = 60;

#[derive(Default)]
pub struct KeptLayers {
    layers: FxHashMap<SharedId, Kept>,
    /// Counts the lists.
    now: u64,
}

/// One segment, which may be shown in several places.
struct Kept {
    segment: Watch<Segment>,
    last_used: u64,
    versions: Vec<Version>,
}

struct Version {
    context: Context,
    picture: Picture,
    last_used: u64,
}

impl KeptLayers {
    pub fn get(&mut self, segment: &Shared<Segment>, context: &Context) -> Option<Picture> {
        let kept = self.layers.get_mut(&segment.id())?;
        let version = kept.versions.iter_mut().find(|version| version.context == *context)?;
        (kept.last_used, version.last_used) = (self.now, self.now);
        Some(version.picture.clone())
    }

    pub fn insert(&mut self, segment: &Shared<Segment>, context: &Context, picture: Picture) {
        let new = || Kept { segment: segment.watch(), last_used: self.now, versions: Vec::new() };
        let kept = self.layers.entry(segment.id()).or_insert_with(new);
        kept.last_used = self.now;
        kept.versions.push(Version { context: context.clone(), picture, last_used: self.now });
    }

    /// Starts a new list, and drops the results that are gone, superseded or long unused.
    pub fn sweep(&mut self) {
        self.now += 1;
        self.layers.retain(|_, kept| {
            kept.versions.retain(|version| version.last_used == kept.last_used);
            kept.segment.is_alive() && self.now - kept.last_used <= MAX_IDLE_LISTS
        });
    }
}
