//! Elements that the game measures and paints.
//!
//! The game lends a [`CustomElements`] for the length of one frame. Its answers are kept, and it is asked again only
//! about an element whose attributes, size, colour or revision have changed.

use std::sync::Arc;

use footlight_draw::{Color, Group, Placement, Primitive, Rect, Segment, Shared, Transform, Vec2};
use footlight_style::values::{BoxArea, MAX_LENGTH};
use footlight_style::{Name, Names};

use crate::Ui;
use crate::load::Attributes;
use crate::paint::snap_rect;
use crate::tree::{Dirty, Element, NodeId, Tree};

/// Measures and paints the tags given to [`Ui::add_custom_tag`]. It may borrow the game.
pub trait CustomElements {
    /// The size of its content in pixels, where its style gives none. If that gives one side, the other keeps this
    /// proportion, as an image's does.
    fn measure(&mut self, element: CustomElement) -> Vec2;

    /// Adds what it shows to `out`, back to front, from the corner of a content box of `size`. Anything outside the
    /// box is cut off. `color` is its `color` property.
    fn paint(&mut self, element: CustomElement, size: Vec2, color: Color, out: &mut Vec<Primitive>);

    /// A number that changes when something that it shows does, other than its attributes. It is asked every frame.
    fn revision(&mut self, _element: CustomElement) -> u64 {
        0
    }
}

/// For a game that has no custom elements. Any that there are have no size and show nothing.
impl CustomElements for () {
    fn measure(&mut self, _: CustomElement) -> Vec2 {
        Vec2::ZERO
    }

    fn paint(&mut self, _: CustomElement, _: Vec2, _: Color, _: &mut Vec<Primitive>) {}
}

/// An element that the game is asked about.
#[derive(Clone, Copy)]
pub struct CustomElement<'a> {
    element: &'a Element,
    names: &'a Names,
    dp_ratio: f32,
}

impl<'a> CustomElement<'a> {
    /// Its tag, in lower case.
    pub fn tag(self) -> &'a str {
        self.names.text(self.element.tag)
    }

    /// The attribute with this lower-case name, as written or bound.
    pub fn attribute(self, name: &str) -> Option<&'a str> {
        self.element.attribute(self.names.find(name)?)
    }

    /// The attribute with this lower-case name, if it holds a number.
    pub fn number(self, name: &str) -> Option<f32> {
        self.element.number(self.names.find(name)?)
    }

    /// The pixels in one `dp`.
    pub fn dp_ratio(self) -> f32 {
        self.dp_ratio
    }
}

/// The game's tags, and the elements that have them.
#[derive(Default)]
pub struct CustomTags {
    tags: Vec<Name>,
    elements: Vec<NodeId>,
}

/// What the game last said about one element.
#[derive(Default)]
pub struct Custom {
    pub natural_size: Vec2,
    /// In the element's own coordinates.
    pub segment: Option<Shared<Segment>>,
    /// The attributes, revision and dp ratio that it was measured for.
    measured_for: Option<(Arc<Attributes>, u64, f32)>,
    /// The content box and colour that it was painted for.
    painted_for: Option<(Rect, Color)>,
}

impl Tree {
    /// Has the elements with this tag that are made from now on be custom ones. Tells whether they were not already.
    pub fn add_custom_tag(&mut self, tag: Name) -> bool {
        let is_new = !self.custom.tags.contains(&tag);
        self.custom.tags.extend(is_new.then_some(tag));
        is_new
    }

    #[inline]
    pub fn adopt_if_custom(&mut self, id: NodeId) {
        let is_custom = |tag: &Name| self.element(id).is_some_and(|it| it.tag == *tag && it.custom.is_none());
        if self.custom.tags.iter().any(is_custom)
            && let Some(element) = self.element_mut(id)
        {
            element.custom = Some(Box::default());
            self.custom.elements.push(id);
        }
    }
}

impl Ui {
    /// Has the game measure and paint the elements with this tag, in [`Ui::frame_with`]. What is written in one is not
    /// shown. Documents may be loaded before or after.
    pub fn add_custom_tag(&mut self, tag: &str) {
        let tag = self.assets.names.intern(&tag.to_lowercase());
        if !self.tree.add_custom_tag(tag) {
            return;
        }
        for document in self.documents.values_mut() {
            for id in self.tree.descendants(document.root, |_| true).collect::<Vec<_>>() {
                if self.tree.has_tag(id, tag) {
                    self.tree.adopt_if_custom(id);
                    self.tree.clear_markup(id);
                }
            }
            document.forget(&mut self.tree);
        }
    }

    pub(crate) fn measure_custom(&mut self, host: &mut dyn CustomElements) {
        let mut elements = std::mem::take(&mut self.tree.custom.elements);
        elements.retain(|&id| self.tree.get(id).is_some());
        for &id in &elements {
            self.measure_one(id, host);
        }
        self.tree.custom.elements = elements;
    }

    pub(crate) fn paint_custom(&mut self, host: &mut dyn CustomElements) {
        for index in 0..self.tree.custom.elements.len() {
            self.paint_one(self.tree.custom.elements[index], host);
        }
    }

    /// Gives `None` unless `id` is a custom element in a document that shows.
    fn custom_element(&self, id: NodeId) -> Option<(CustomElement<'_>, &Custom)> {
        let element = self.tree.get(id).filter(|node| self.shown.contains(&node.document))?.element()?;
        let subject = CustomElement { element, names: &self.assets.names, dp_ratio: self.assets.environment.dp_ratio };
        Some((subject, element.custom.as_ref()?))
    }

    fn measure_one(&mut self, id: NodeId, host: &mut dyn CustomElements) -> Option<()> {
        let (subject, custom) = self.custom_element(id)?;
        let (attributes, rest) = (subject.element.attributes(), (host.revision(subject), subject.dp_ratio));
        if custom.measured_for.as_ref().is_some_and(|old| Arc::ptr_eq(&old.0, attributes) && (old.1, old.2) == rest) {
            return None;
        }
        let size = host.measure(subject).map(|side| if side > 0.0 { side.min(MAX_LENGTH) } else { 0.0 });
        let measured_for = Some((attributes.clone(), rest.0, rest.1));
        let custom = self.tree.element_mut(id)?.custom.as_mut()?;
        (custom.measured_for, custom.painted_for) = (measured_for, None);
        (std::mem::replace(&mut custom.natural_size, size) != size).then(|| self.tree.mark_resized(id))
    }

    fn paint_one(&mut self, id: NodeId, host: &mut dyn CustomElements) -> Option<()> {
        let ((subject, custom), node) = (self.custom_element(id)?, &self.tree[id]);
        let (area, color) = (snap_rect(node.geometry.area(BoxArea::Content)), node.style.color);
        if custom.painted_for == Some((area, color)) || !self.tree.is_shown(id) {
            return None;
        }
        let mut primitives = Vec::new();
        host.paint(subject, area.size(), color, &mut primitives);
        let segment = (!primitives.is_empty()).then(|| {
            let placed = Placement::new(Segment::leaf(primitives), Transform::Offset(area.min));
            Segment::group(Group { clip: Some(Box::new(area.into())), ..Group::new([placed]) })
        });
        let custom = self.tree.element_mut(id)?.custom.as_mut()?;
        (custom.segment, custom.painted_for) = (segment, Some((area, color)));
        self.tree.mark(id, Dirty::PAINT);
        Some(())
    }
}
