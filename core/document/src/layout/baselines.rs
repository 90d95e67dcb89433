//! `vertical-align`: the baseline of each thing on a line, and the height that the line then needs.

use footlight_style::values::VerticalAlign;
use footlight_text::{Font, Metrics};
use smallvec::{SmallVec, smallvec};

use super::Layout;
use super::flow::Flow;
use super::line::ItemKind;
use crate::tree::NodeId;

/// Where a baseline is: below that of a group. Group 0 hangs from the line's own baseline, and each other from its top,
/// bottom or middle.
#[derive(Clone, Copy, Default)]
struct Perch {
    group: usize,
    drop: f32,
}

struct Group {
    above: f32,
    below: f32,
    /// The share of the line's spare height that goes above it.
    share: f32,
}

/// An inline element on the line, or the container itself.
#[derive(Clone, Copy)]
pub(super) struct Strut {
    perch: Perch,
    font: Font,
    pub metrics: Metrics,
    pub font_size: f32,
}

impl Layout<'_> {
    /// Each item's baseline, the line's own, and its height, all from its top.
    pub(super) fn align_vertically(&mut self, flow: &Flow) -> (SmallVec<[f32; 16]>, f32, f32) {
        let (mut parent, above, below) = self.strut(flow.container);
        let mut groups: SmallVec<[Group; 2]> = smallvec![Group { above, below, share: 0.0 }];
        let mut outer = SmallVec::<[Strut; 4]>::new();
        let mut perches = SmallVec::<[Perch; 16]>::with_capacity(flow.line.items.len());
        for item in &flow.line.items {
            perches.push(match item.kind {
                ItemKind::Word(_) | ItemKind::Marker { .. } => parent.perch,
                ItemKind::Atomic { above, below, .. } => self.perch(item.node, &parent, above, below, &mut groups),
                ItemKind::Open(_) => {
                    let (strut, above, below) = self.strut(item.node);
                    let perch = self.perch(item.node, &parent, above, below, &mut groups);
                    outer.push(std::mem::replace(&mut parent, Strut { perch, ..strut }));
                    perch
                }
                ItemKind::Close(_) => {
                    let perch = parent.perch;
                    parent = outer.pop().unwrap_or(parent);
                    perch
                }
            });
        }
        // A group that is taller than the line grows it away from the side that it hangs from.
        let (mut above, mut below) = (groups[0].above, groups[0].below);
        for group in &groups[1..] {
            let excess = (group.above + group.below - above - below).max(0.0);
            (above, below) = (above + excess * group.share, below + excess * (1.0 - group.share));
        }
        let baseline = |perch: &Perch| match &groups[perch.group] {
            _ if perch.group == 0 => above + perch.drop,
            group => (above + below - group.above - group.below) * group.share + group.above + perch.drop,
        };
        (perches.iter().map(baseline).collect(), above, above + below)
    }

    /// The reach of an element's line height above and below its baseline.
    pub(super) fn strut(&mut self, id: NodeId) -> (Strut, f32, f32) {
        let style = self.tree.inherited(id);
        let font = self.assets.font(style);
        let metrics = self.assets.fonts.metrics(font);
        let above = metrics.ascent + (style.line_pixels() - metrics.ascent - metrics.descent) / 2.0;
        (
            Strut { perch: Perch::default(), font, metrics, font_size: style.font_size },
            above,
            style.line_pixels() - above,
        )
    }

    /// Where `vertical-align` puts the baseline of `id`, which reaches `above` and `below` it. Grows its group to fit.
    fn perch(
        &mut self,
        id: NodeId,
        parent: &Strut,
        above: f32,
        below: f32,
        groups: &mut SmallVec<[Group; 2]>,
    ) -> Perch {
        let style = &self.tree[id].style;
        let mut own_group = |share| {
            groups.push(Group { above, below, share });
            Perch { group: groups.len() - 1, drop: 0.0 }
        };
        let drop = match &style.vertical_align {
            VerticalAlign::Top => return own_group(0.0),
            VerticalAlign::Center => return own_group(0.5),
            VerticalAlign::Bottom => return own_group(1.0),
            VerticalAlign::Raised(length) => -length.resolve(style.line_pixels()),
            VerticalAlign::Sub => parent.font_size / 5.0,
            VerticalAlign::Super => -parent.font_size / 3.0,
            VerticalAlign::TextTop => above - parent.metrics.ascent,
            VerticalAlign::TextBottom => parent.metrics.descent - below,
            VerticalAlign::Middle => (above - below - self.assets.fonts.x_height(parent.font)) / 2.0,
        };
        let perch = Perch { drop: parent.perch.drop + drop, ..parent.perch };
        let group = &mut groups[perch.group];
        (group.above, group.below) = (group.above.max(above - perch.drop), group.below.max(below + perch.drop));
        perch
    }
}
