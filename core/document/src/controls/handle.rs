//! `handle`, which moves or resizes another element and keeps the sides that it is anchored to.

use footlight_draw::{Edges, Rect, Vec2};
use footlight_style::Name;
use footlight_style::values::{BoxSizing, MAX_LENGTH, Position};

use crate::assets::Assets;
use crate::names;
use crate::restyle::Overrides;
use crate::tree::{Axis, BoxKind, NodeId, Tree};

/// By axis: the insets at the start and the end, the margins there, and the size.
const PROPERTIES: [[&str; 5]; 2] = [
    ["left", "right", "margin-left", "margin-right", "width"],
    ["top", "bottom", "margin-top", "margin-bottom", "height"],
];

/// A handle that is being dragged.
#[derive(Clone, Copy)]
pub struct Handle {
    /// Where the pointer took it.
    start: Vec2,
    moved: Option<Target>,
    sized: Option<Target>,
}

/// An element as it was when the drag began.
#[derive(Clone, Copy)]
struct Target {
    id: NodeId,
    rect: Rect,
    /// What its border box must stay in.
    bounds: Rect,
    /// What its insets come to, where any margin that is `auto` counts as none.
    insets: Edges,
}

impl Handle {
    pub fn take(tree: &Tree, id: NodeId, pointer: Vec2, assets: &Assets) -> Self {
        let [moved, sized] = [names::MOVE_TARGET, names::SIZE_TARGET].map(|name| Target::of(tree, id, name, assets));
        Self { start: pointer, moved, sized }
    }

    /// Follows the pointer, and gives where in the viewport its target now starts.
    pub fn follow(self, tree: &mut Tree, pointer: Vec2, overrides: &mut Overrides) -> Option<Vec2> {
        let distance = pointer - self.start;
        let shift = self.moved.map_or(Vec2::ZERO, |Target { rect, bounds, .. }| {
            distance.min((bounds.max - rect.max).max(Vec2::ZERO)).max((bounds.min - rect.min).min(Vec2::ZERO))
        });
        let growth = self.sized.map_or(Vec2::ZERO, |Target { rect, bounds, .. }| {
            distance.min((bounds.max - rect.max).max(Vec2::ZERO)).max(-rect.size())
        });
        match (self.moved, self.sized) {
            // Its top left corner moves, and the opposite one stays.
            (Some(moved), Some(sized)) if moved.id == sized.id => {
                let shift = distance.max((moved.bounds.min - moved.rect.min).min(Vec2::ZERO)).min(moved.rect.size());
                moved.put(tree, shift, Some(-shift), overrides);
            }
            (moved, sized) => {
                moved.and_then(|target| target.put(tree, shift, None, overrides));
                sized.and_then(|target| target.put(tree, Vec2::ZERO, Some(growth), overrides));
            }
        }
        Some(self.moved.or(self.sized)?.rect.min + shift)
    }
}

impl Target {
    fn of(tree: &Tree, handle: NodeId, attribute: Name, assets: &Assets) -> Option<Self> {
        let element = tree.element(handle)?;
        let id = match element.attribute(attribute)? {
            "#self" => handle,
            "#parent" => tree[handle].parent?,
            "#document" => tree.lineage(handle).last()?,
            id => tree.find_id(handle, assets.names.find(id)?)?,
        };
        let (node, rect) = (&tree[id], tree.border_box(id));
        let is_absolute = node.kind == BoxKind::Absolute;
        let holds_it =
            |id: &NodeId| if is_absolute { tree[*id].contains_absolutes() } else { tree[*id].kind != BoxKind::Inline };
        let frame = tree.lineage(id).skip(1).find(holds_it).map_or(Rect::from_size(assets.environment.size), |frame| {
            tree[frame].scrollport().translated(tree.origin(frame) - tree[frame].scrolled())
        });
        let margins = node.style.margins().map(|margin| margin.resolve(frame.size().x));
        let (start, end) = match is_absolute {
            true => (rect.min - frame.min - margins.start(), frame.max - rect.max - margins.end()),
            false => (node.geometry.shift, -node.geometry.shift),
        };
        let edge_margin = edge_margin(element.attribute(names::EDGE_MARGIN).unwrap_or("0"), rect.size(), assets);
        let bounds = edge_margin.map_or(Rect::EVERYTHING, |edges| frame.inset(edges));
        Some(Self { id, rect, bounds, insets: Edges { top: start.y, right: end.x, bottom: end.y, left: start.x } })
    }

    fn put(self, tree: &mut Tree, shift: Vec2, growth: Option<Vec2>, overrides: &mut Overrides) -> Option<()> {
        let node = tree.get(self.id)?;
        let (style, is_absolute) = (node.style.clone(), node.kind == BoxKind::Absolute);
        let rim = (node.geometry.border + node.geometry.padding).sum();
        let size = (self.rect.size() + growth.unwrap_or_default()).max(rim);
        let stated = if style.box_sizing == BoxSizing::ContentBox { size - rim } else { size };
        let (start, end) = (self.insets.start() + shift, self.insets.end() - shift - (size - self.rect.size()));
        let lengths = [
            [&style.left, &style.right, &style.margin_left, &style.margin_right, &style.width],
            [&style.top, &style.bottom, &style.margin_top, &style.margin_bottom, &style.height],
        ];
        for axis in Axis::BOTH.map(Axis::index) {
            let [has_start, has_end, has_margin_before, has_margin_after, has_size] =
                lengths[axis].map(|it| !it.is_auto());
            let is_stretched = is_absolute && has_start && has_end && !has_size;
            let values = [
                (has_start || !has_end).then_some(start[axis]),
                (has_end && (is_absolute || growth.is_none())).then_some(end[axis]),
                (is_absolute && !has_margin_before).then_some(0.0),
                (is_absolute && !has_margin_after).then_some(0.0),
                (growth.is_some() && !is_stretched).then_some(stated[axis]),
            ];
            for (name, pixels) in PROPERTIES[axis].into_iter().zip(values) {
                pixels.into_iter().for_each(|pixels| overrides.set_pixels(tree, self.id, name, pixels));
            }
        }
        if !is_absolute && style.position == Position::Static && shift != Vec2::ZERO {
            overrides.set(tree, self.id, "position", "relative".into());
        }
        Some(())
    }
}

/// One to four lengths, as in `margin`, with percentages of `size`. Anything else, such as `none`, gives `None`.
fn edge_margin(text: &str, size: Vec2, assets: &Assets) -> Option<Edges> {
    let units =
        [("%", size / 100.0), ("dp", Vec2::splat(assets.environment.dp_ratio)), ("px", Vec2::ONE), ("", Vec2::ONE)];
    let length = |word: &str| {
        let (number, unit) = units.iter().find_map(|(suffix, unit)| Some((word.strip_suffix(suffix)?, *unit)))?;
        Some(number.parse::<f32>().ok().filter(|number| number.abs() < MAX_LENGTH)? * unit)
    };
    let [top, right, bottom, left] = match text.split_whitespace().map(length).collect::<Option<Vec<_>>>()?[..] {
        [all] => [all; 4],
        [down, across] => [down, across, down, across],
        [top, across, bottom] => [top, across, bottom, across],
        [top, right, bottom, left] => [top, right, bottom, left],
        _ => return None,
    };
    Some(Edges { top: top.y, right: right.x, bottom: bottom.y, left: left.x })
}
