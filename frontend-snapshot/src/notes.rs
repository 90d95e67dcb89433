//! What a golden image keeps besides its pixels, so that a change to it can be explained.

use std::path::Path;

use footlight_document::{ElementState, Ui};
use footlight_draw::{DrawList, Item, Rect};
use serde::{Deserialize, Serialize};

use crate::Picture;

/// The tree and the draw list that a picture was drawn from. They are kept inside its PNG file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    pub elements: Vec<ElementState>,
    /// Each entry of the flattened draw list, with the part of the viewport that it is drawn in.
    pub drawn: Vec<(String, [i32; 4])>,
}

impl Notes {
    pub fn of(list: &DrawList, ui: Option<&Ui>) -> Self {
        let drawn = list.flatten().entries.into_iter().map(|entry| {
            let bounds = match &entry.item {
                Item::Primitive(primitive, _) => primitive.bounds(),
                Item::Clip(shape) => shape.rect,
                Item::Layer { .. } => Rect::default(),
            };
            let Rect { min, max } = entry.transform.viewport_bounds(bounds);
            (entry.to_string(), [min.x, min.y, max.x, max.y].map(|edge| edge.round() as i32))
        });
        let mut elements = ui.map(Ui::outline).unwrap_or_default();
        // JSON has no infinity.
        elements.retain(|element| element.rect.min.is_finite() && element.rect.max.is_finite());
        Self { elements, drawn: drawn.collect() }
    }

    /// Those in a PNG file, unless another program made or rewrote it.
    #[expect(dead_code, reason = "the report will read them")]
    pub fn read(path: &Path) -> Option<Self> {
        serde_json::from_str(&Picture::notes_in(path)?).ok()
    }
}
