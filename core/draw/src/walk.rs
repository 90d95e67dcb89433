//! Reading a draw list in paint order.

use crate::{Content, DrawList, Filter, Layer, Primitive, Rect, Segment, Shape, Shared, Transform};

/// What a segment takes from those above it.
#[derive(Clone, Debug, PartialEq)]
pub struct Context {
    /// From the segment's coordinates to the viewport's.
    pub transform: Transform,
    /// Multiplies each primitive's alpha.
    pub opacity: f32,
    /// A rectangle of the viewport, outside which nothing can show. Within a filter it may extend past the viewport.
    pub visible: Rect,
}

/// Receives a draw list in paint order. Clips and layers nest properly.
pub trait Visitor {
    /// Draw these, which are the content of `segment`.
    fn primitives(&mut self, segment: &Shared<Segment>, primitives: &[Primitive], context: &Context);

    /// Hide what is outside `shape` until the matching [`Visitor::pop_clip`].
    fn push_clip(&mut self, shape: &Shape, context: &Context);

    /// Ends the latest clip.
    fn pop_clip(&mut self);

    /// Draw the group `segment` as a layer. `content` walks what is in it, with a context whose visible area is
    /// widened by the filters' reach; a visitor that kept the result need not call it.
    fn layer(&mut self, segment: &Shared<Segment>, layer: &Layer, context: &Context, content: &dyn Fn(&mut Self));
}

impl DrawList {
    /// Shows `visitor` all that can be seen in the viewport.
    pub fn walk(&self, visitor: &mut impl Visitor) {
        let visible = Rect::from_size(self.size.as_vec2());
        if let Some(root) = &self.root {
            root.walk(&Context { transform: Transform::IDENTITY, opacity: 1.0, visible }, visitor);
        }
    }
}

impl Shared<Segment> {
    /// Shows `visitor` all of this segment that can be seen in `context`.
    pub fn walk<V: Visitor>(&self, context: &Context, visitor: &mut V) {
        if context.transform.viewport_bounds(self.bounds()).intersection(context.visible).is_empty() {
            return;
        }
        let group = match self.content() {
            Content::Primitives(_) if context.opacity <= 0.0 => return,
            Content::Primitives(primitives) => return visitor.primitives(self, primitives, context),
            Content::Group(group) => group,
        };
        let reach = group.layer.as_ref().map_or(0.0, |layer| Filter::reach(&layer.filters));
        let content = |visitor: &mut V| {
            let mut visible = context.visible.grown(reach);
            if let Some(clip) = &group.clip {
                visible = visible.intersection(context.transform.viewport_bounds(clip.rect));
                visitor.push_clip(clip, context);
            }
            for child in &group.children {
                let transform = context.transform.after(&child.transform);
                let opacity = child.opacity.unwrap_or(context.opacity);
                child.segment.walk(&Context { transform, opacity, visible }, visitor);
            }
            if group.clip.is_some() {
                visitor.pop_clip();
            }
        };
        match &group.layer {
            Some(layer) => visitor.layer(self, layer, context, &content),
            None => content(visitor),
        }
    }
}
