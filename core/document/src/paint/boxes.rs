//! A box's own primitives: shadows, background, border, decorators and picture.

use footlight_draw::{Edges, Image, Primitive, Rect, Segment, Shadow, Shape, Shared, Vec2};
use footlight_style::Style;
use footlight_style::values::{BoxArea, BoxShadow};

use super::border::paint_border;
use super::{Painter, snap, snap_rect};
use crate::tree::{BoxKind, Fragment, Node, NodeId};

/// A box's edges, on whole pixels.
pub(super) struct Outline {
    pub rect: Rect,
    pub radii: [f32; 4],
    pub border: Edges,
    padding: Edges,
}

impl Outline {
    /// The outline of a node that is drawn at `size`.
    pub fn of(node: &Node, size: Vec2) -> Self {
        Self::of_fragment(node, &Fragment { rect: Rect::new(snap(node.geometry.bounds.min), size), edges: [true; 2] })
    }

    fn of_fragment(node: &Node, Fragment { rect, edges: [has_left, has_right] }: &Fragment) -> Self {
        let (left, right, rect) = (f32::from(*has_left), f32::from(*has_right), snap_rect(*rect));
        let whole = |edges: Edges| {
            let Edges { top, right: end, bottom, left: start } = edges.map(|&width| snap(Vec2::splat(width)).x);
            Edges { top, right: end * right, bottom, left: start * left }
        };
        let border = whole(node.geometry.border);
        let [top_left, top_right, bottom_right, bottom_left] = fitted_radii(&node.style, rect, border);
        let radii = [top_left * left, top_right * right, bottom_right * right, bottom_left * left];
        Self { rect, radii, border, padding: whole(node.geometry.padding) }
    }

    pub fn shape(&self, area: BoxArea) -> Shape {
        self.inset(match area {
            BoxArea::Border => Edges::default(),
            BoxArea::Padding => self.border,
            BoxArea::Content => self.border + self.padding,
        })
    }

    fn inset(&self, edges: Edges) -> Shape {
        if self.radii == [0.0; 4] {
            self.rect.inset(edges).into()
        } else {
            Shape::rounded(self.rect, self.radii).inset(edges)
        }
    }

    fn shadow(&self, shadow: &BoxShadow) -> Primitive {
        let caster = self.shape(if shadow.inset { BoxArea::Padding } else { BoxArea::Border });
        let mut shape = caster.inset(Edges::all(if shadow.inset { shadow.spread } else { -shadow.spread }));
        shape.rect = shape.rect.translated(shadow.offset);
        let sigma = (shadow.blur / 2.0).min(footlight_draw::Filter::MAX_SIGMA);
        Primitive::Shadow(Box::new(Shadow { shape, caster, sigma, color: shadow.color, inset: shadow.inset }))
    }
}

/// RCSS shrinks radii until they fit the padding box. A percentage is of the border box, so that 50% is a circle.
fn fitted_radii(style: &Style, rect: Rect, border: Edges) -> [f32; 4] {
    let radii = style.radii(rect.size().min_element());
    if radii == [0.0; 4] || style.border_top_left_radius.is_relative() {
        return radii;
    }
    Shape::rounded(rect.inset(border), radii).radii.map(|radius| radius.x)
}

impl Painter<'_> {
    /// The segment of what a node itself draws, if anything.
    pub(super) fn own_segment(&mut self, id: NodeId, size: Vec2, fraction: Vec2) -> Option<Shared<Segment>> {
        let node = &self.tree[id];
        let rounding = if matches!(node.kind, BoxKind::Text | BoxKind::Inline) { fraction } else { size };
        if let Some((_, segment)) = node.painted.own.as_ref().filter(|own| own.0 == rounding) {
            return segment.clone();
        }
        self.assets.counts.painted += 1;
        self.assets.trace.iter_mut().for_each(|trace| trace.painted.push(id));
        match node.kind {
            BoxKind::Text => self.paint_text(id, fraction),
            BoxKind::Inline => {
                for index in 0..node.geometry.fragments.len() {
                    let fragment = self.tree[id].geometry.fragments[index];
                    let fragment = Fragment { rect: fragment.rect.translated(fraction), ..fragment };
                    self.paint_box(id, &Outline::of_fragment(&self.tree[id], &fragment));
                }
            }
            _ => self.paint_box(id, &Outline::of(node, size)),
        }
        let primitives = &mut self.scratch.primitives;
        let segment = (!primitives.is_empty()).then(|| Segment::leaf(primitives.drain(..).collect::<Box<_>>()));
        let segment = self.with_control(id, segment);
        self.tree[id].painted.own = Some((rounding, segment.clone()));
        segment
    }

    fn paint_box(&mut self, id: NodeId, outline: &Outline) {
        let (style, out) = (&self.tree[id].style, &mut self.scratch.primitives);
        let shadows = |inset| {
            style.box_shadow.iter().rev().filter(move |shadow| shadow.inset == inset && shadow.color.is_visible())
        };
        out.extend(shadows(false).map(|shadow| outline.shadow(shadow)));
        if outline.rect.is_empty() {
            return;
        }
        let strokes = style.border_strokes();
        if style.background_color.is_visible() {
            // Reaching under an opaque border leaves no seam where two anti-aliased curves meet.
            let is_covered = outline.radii != [0.0; 4] && strokes.sides().iter().all(|stroke| stroke.1.a == 255);
            let edges = outline.border.map(|width| if is_covered { (width - 1.0).max(width / 2.0) } else { *width });
            out.push(Primitive::Fill(outline.inset(edges), style.background_color));
        }
        paint_border(outline, &strokes, out);
        out.extend(shadows(true).map(|shadow| outline.shadow(shadow)));
        if !style.decorator.is_empty() {
            self.paint_decorators(id, &style.decorator.clone(), outline, BoxArea::Padding);
        }
        let node = &mut self.tree[id];
        let tint = node.style.image_color;
        if let Some(element) = node.element_mut().filter(|element| element.is_replaced()) {
            let rect = outline.shape(BoxArea::Content).rect;
            let region = element.picture(self.stylist, self.assets).region(rect.size());
            let image =
                region.map(|region| Image { bitmap: region.bitmap, rect, source: region.source, tint, repeat: false });
            self.scratch.primitives.extend(image.map(Primitive::Image));
        }
    }
}
