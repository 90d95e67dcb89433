//! What controls draw over their own box: a field's text, and a progress bar's `fill-image`.

use footlight_draw::{Group, Image, Layer, Primitive, Rect, Segment, Shared};
use footlight_style::values::{BoxArea, Orientation, Tile};

use super::progress::Progress;
use super::{Field, Kind};
use crate::names;
use crate::paint::{Painter, snap_rect};
use crate::tree::NodeId;

impl Painter<'_> {
    /// `own`, the segment of an element's box, with what it draws as a control on top.
    #[inline]
    pub(crate) fn with_control(&mut self, id: NodeId, own: Option<Shared<Segment>>) -> Option<Shared<Segment>> {
        let extra = match self.tree.control_kind(id) {
            Some(Kind::Text | Kind::Password | Kind::TextArea) => Field::paint(self.tree, id, self.assets),
            Some(Kind::Progress) => self.fill_image(id),
            _ => self.tree[id].element().and_then(|element| element.custom.as_ref()?.segment.clone()),
        };
        let Some(extra) = extra else { return own };
        Some(Segment::group(Group::new(own.into_iter().chain([extra]))))
    }

    fn fill_image(&mut self, id: NodeId) -> Option<Shared<Segment>> {
        let tile = Tile { image: self.tree[id].style.rare().fill_image.clone()?, orientation: Orientation::None };
        let element = self.tree.element(id)?;
        let (progress, at) = (Progress::of(element), element.plan.location.clone());
        let region = self.tile(&tile, &at).filter(|_| !progress.is_empty())?;
        let (node, fill) = (&self.tree[id], &self.tree[self.tree.part(id, names::FILL)?].geometry);
        let rect: Rect = snap_rect(fill.area(BoxArea::Content).translated(node.content_origin() + fill.offset));
        let (source, tint) = (progress.filled(region.source), node.style.image_color);
        let image =
            Segment::leaf([Primitive::Image(Image { bitmap: region.bitmap, rect, source, tint, repeat: false })]);
        let Some(mask) = progress.mask(rect) else { return Some(image) };
        let layer = Layer { mask: Some(Segment::leaf([Primitive::Gradient(Box::new(mask))])), ..Layer::default() };
        Some(Segment::group(Group { layer: Some(Box::new(layer)), ..Group::new([image]) }))
    }
}
