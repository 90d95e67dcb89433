//! What differs between two styles.

use std::sync::Arc;

use footlight_style::{PropertySet, Style};
use smallvec::SmallVec;

const REMEMBERED: usize = 16;

/// The latest pairs of styles that were compared, since many elements go from the same one to the same other.
#[derive(Default)]
pub struct Differences(SmallVec<[Compared; 2]>);

type Compared = (Arc<Style>, Arc<Style>, Difference);

/// The properties that differ, and whether anything that children inherit does.
pub(super) type Difference = (PropertySet, bool);

impl Differences {
    pub(super) fn between(&mut self, old: Arc<Style>, new: &Arc<Style>) -> Difference {
        if let Some(known) = self.0.iter().find(|known| Arc::ptr_eq(&known.0, &old) && Arc::ptr_eq(&known.1, new)) {
            return known.2;
        }
        let difference =
            (old.difference(new), !Arc::ptr_eq(&old.inherited, &new.inherited) && old.inherited != new.inherited);
        // A style that only one element has will not come up again.
        if Arc::strong_count(new) > 1 {
            self.0.truncate(REMEMBERED - 1);
            self.0.insert(0, (old, new.clone(), difference));
        }
        difference
    }
}
