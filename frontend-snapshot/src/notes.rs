//! What a golden image keeps besides its pixels, so that a change to it can be explained.

use std::path::Path;

use footlight_document::{ElementState, Ui};
use footlight_draw::{DrawList, Item, Rect, Vec2, vec2};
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
            (entry.to_string(), edges(entry.transform.viewport_bounds(bounds)))
        });
        let mut elements = ui.map(Ui::outline).unwrap_or_default();
        // JSON has no infinity.
        elements.retain(|element| element.rect.min.is_finite() && element.rect.max.is_finite());
        Self { elements, drawn: drawn.collect() }
    }

    /// Those for a picture that is cut down to `area`.
    pub fn within(mut self, area: Rect) -> Self {
        let shows = |rect: Rect| !rect.intersection(area).is_empty();
        let shift = -area.min.floor().max(Vec2::ZERO);
        self.elements.retain(|element| shows(element.rect));
        self.elements.iter_mut().for_each(|element| element.rect = element.rect.translated(shift));
        self.drawn.retain(|entry| shows(Self::rect(entry.1)));
        self.drawn.iter_mut().for_each(|entry| entry.1 = edges(Self::rect(entry.1).translated(shift)));
        self
    }

    /// The place of an entry in [`Notes::drawn`].
    pub fn rect(edges: [i32; 4]) -> Rect {
        let [left, top, right, bottom] = edges.map(|edge| edge as f32);
        Rect { min: vec2(left, top), max: vec2(right, bottom) }
    }

    /// Those in a PNG file, unless another program made or rewrote it.
    pub fn read(path: &Path) -> Option<Self> {
        serde_json::from_str(&Picture::notes_in(path)?).ok()
    }
}

fn edges(Rect { min, max }: Rect) -> [i32; 4] {
    [min.x, min.y, max.x, max.y].map(|edge| edge.round() as i32)
}
