//! Styles that an element gets from neither sheets nor bindings, such as by the player's dragging.

use std::sync::Arc;

use compact_str::{CompactString, format_compact};
use footlight_source::Location;
use footlight_style::PropertyName;

use crate::load::StyleTarget;
use crate::tree::{NodeId, Tree};

/// One target for each property, so that a later value replaces an earlier one whichever handle gave it.
pub struct Overrides {
    targets: Vec<Arc<StyleTarget>>,
    /// What a bad value is blamed on.
    source: &'static str,
}

impl Default for Overrides {
    fn default() -> Self {
        Self::from_source("defaults.rcss")
    }
}

impl Overrides {
    pub fn from_source(source: &'static str) -> Self {
        Self { targets: Vec::new(), source }
    }

    pub fn set(&mut self, tree: &mut Tree, id: NodeId, name: &str, value: CompactString) {
        let index = self.targets.iter().position(|target| &*target.name == name).unwrap_or_else(|| {
            let (property, location) = (PropertyName::find(name), Location::start_of(self.source));
            self.targets.push(Arc::new(StyleTarget { name: name.into(), property, location }));
            self.targets.len() - 1
        });
        tree.set_style(id, &self.targets[index], value);
    }

    pub fn set_pixels(&mut self, tree: &mut Tree, id: NodeId, name: &str, pixels: f32) {
        self.set(tree, id, name, format_compact!("{pixels}px"));
    }
}
