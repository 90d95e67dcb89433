//! Styles that the player's dragging gives an element.

use std::sync::Arc;

use compact_str::{CompactString, format_compact};
use footlight_source::Location;
use footlight_style::PropertyName;

use crate::load::StyleTarget;
use crate::tree::{NodeId, Tree};

/// One target for each property, so that a later value replaces an earlier one whichever handle gave it.
#[derive(Default)]
pub struct Overrides(Vec<Arc<StyleTarget>>);

impl Overrides {
    pub fn set(&mut self, tree: &mut Tree, id: NodeId, name: &str, value: CompactString) {
        let index = self.0.iter().position(|target| &*target.name == name).unwrap_or_else(|| {
            let (property, location) = (PropertyName::find(name), Location::start_of("defaults.rcss"));
            self.0.push(Arc::new(StyleTarget { name: name.into(), property, location }));
            self.0.len() - 1
        });
        tree.set_style(id, &self.0[index], value);
    }

    pub fn set_pixels(&mut self, tree: &mut Tree, id: NodeId, name: &str, pixels: f32) {
        self.set(tree, id, name, format_compact!("{pixels}px"));
    }
}
