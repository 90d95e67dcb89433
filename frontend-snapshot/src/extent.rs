//! How much of the viewport a layer needs.

use std::mem;

use footlight_draw::{Context, Filter, Layer, Primitive, Rect, Segment, Shape, Shared, Visitor};

/// A rectangle of the viewport around all that `segment` draws.
///
/// [`Segment::bounds`] will not do: it is endless under perspective, and scales a filter's reach with the transform.
pub fn extent(segment: &Shared<Segment>, context: &Context) -> Rect {
    let mut extent = Extent(Rect::NOTHING);
    segment.walk(context, &mut extent);
    extent.0
}

struct Extent(Rect);

impl Extent {
    fn add(&mut self, rect: Rect, context: &Context) {
        self.0 = self.0.union(context.transform.viewport_bounds(rect).intersection(context.visible));
    }
}

impl Visitor for Extent {
    fn primitives(&mut self, segment: &Shared<Segment>, _: &[Primitive], context: &Context) {
        // Bilinear sampling carries a glyph half a pixel past its bitmap.
        self.add(segment.bounds().grown(0.5), context);
    }

    fn push_clip(&mut self, _: &Shape, _: &Context) {}

    fn pop_clip(&mut self) {}

    fn layer(&mut self, _: &Shared<Segment>, layer: &Layer, context: &Context, content: &dyn Fn(&mut Self)) {
        let before = mem::replace(&mut self.0, Rect::NOTHING);
        let reach = Filter::reach(&layer.filters).max(0.0);
        if let Some(backdrop) = &layer.backdrop {
            self.add(backdrop.shape.rect, &Context { visible: context.visible.grown(reach), ..context.clone() });
        }
        content(self);
        self.0 = if self.0.is_empty() { before } else { before.union(self.0.grown(reach)) };
    }
}
