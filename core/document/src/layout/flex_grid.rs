//! Flex and grid containers, laid out by taffy one level at a time.

use std::cell::RefCell;

use footlight_draw::{Rect, Vec2, vec2};
use footlight_style::values::{AlignItems, FlexWrap, Length};
use smallvec::SmallVec;
use taffy::{AvailableSpace, LayoutInput, LayoutOutput, RequestedAxis, RunMode, Size, SizingMode};

use super::intrinsic::Fit;
use super::sizing::{FlexBasis, Sizing, measures_height};
use super::taffy_style::{ContainerStyle, ItemStyle, main_axis, reversed_axis};
use super::{Baselines, Content, HeightUse, Layout, Space};
use crate::tree::{Axis, BoxKind, Element, NodeId};

/// To taffy, an item is its index, and this is the container.
const CONTAINER: u64 = u64::MAX;

/// One container and its items, as taffy sees them.
struct Level<'l, 'a> {
    layout: &'l mut Layout<'a>,
    container: NodeId,
    space: Option<Space>,
    items: SmallVec<[Item; 8]>,
    /// The `calc()` lengths that taffy has been given handles to.
    calcs: RefCell<Vec<Length>>,
}

struct Item {
    id: NodeId,
    /// What a picture's own size makes of its style.
    replaced: Option<Sizing>,
    rect: Rect,
    end_margin: Vec2,
    extent: Vec2,
}

impl Layout<'_> {
    /// The children of a container that are laid out as its items, in order.
    pub(super) fn items(&self, container: NodeId) -> SmallVec<[NodeId; 8]> {
        let is_item = |child: &NodeId| match self.tree[*child].text() {
            Some(text) => !text.source.trim_ascii().is_empty(),
            None => self.tree[*child].kind == BoxKind::Item,
        };
        let mut items: SmallVec<_> = self.tree[container].children.iter().copied().filter(is_item).collect();
        items.sort_by_key(|item| self.tree[*item].style.order);
        items
    }

    pub(super) fn flex_or_grid(&mut self, id: NodeId, space: &Space) -> Content {
        let style = &self.tree[id].style;
        let (is_flex, is_row) = (main_axis(style).is_some(), main_axis(style) == Some(Axis::X));
        let mut measures = !is_row || style.row_gap.is_relative();
        let mut index = 0;
        while let Some(child) = self.tree.child(id, index) {
            let node = &mut self.tree[child];
            measures |= measures_height(&node.style);
            if node.kind == BoxKind::Absolute {
                self.set_offset(child, Vec2::ZERO);
            } else if node.text_mut().is_some_and(|text| text.source.trim_ascii().is_empty()) {
                self.clear_words(child);
            }
            index += 1;
        }
        let is_column = is_flex && !is_row;
        let height = space.height.or_else(|| is_column.then(|| self.column_height(id, space)).flatten());
        let known_dimensions = Size { width: Some(space.width), height };
        let mut level = Level::new(self, id, Some(*space));
        let inputs = inputs(RunMode::PerformLayout, known_dimensions, AvailableSpace::Definite(space.width));
        let output = if is_flex {
            taffy::compute_flexbox_layout(&mut level, CONTAINER.into(), inputs)
        } else {
            taffy::compute_grid_layout(&mut level, CONTAINER.into(), inputs)
        };
        let size = vec2(space.width, output.size.height);
        let (items, mut extent) = (level.items, size.with_y(if space.height.is_some() { 0.0 } else { size.y }));
        let reversed = reversed_axis(&self.tree[id].style).map(Axis::index);
        let mut filled = extent;
        for Item { id, rect, end_margin, extent: reach, .. } in items {
            let mut offset = rect.min;
            if let Some(axis) = reversed {
                offset[axis] = size[axis] - rect.max[axis];
            }
            (extent, filled) = (extent.max(offset + reach), filled.max(offset + rect.size() + end_margin));
            self.set_offset(id, offset);
        }
        Content {
            height: size.y,
            extent,
            filled,
            baselines: output.baselines.first.map(|first| Baselines { first, last: first }),
            height_use: if measures { HeightUse::Measures } else { HeightUse::Fills },
            ..Content::default()
        }
    }

    /// The height of a flex column that has none of its own. In RCSS that is the sum of its items' starting sizes,
    /// however much their content needs.
    fn column_height(&mut self, id: NodeId, space: &Space) -> Option<f32> {
        let style = self.tree[id].style.clone();
        let heights = self.items(id).into_iter().map(|item| {
            let (sizing, own) = (self.sizing(item, [Some(space.width), None]), &self.tree[item].style);
            let align = if own.align_self == AlignItems::Auto { style.align_items } else { own.align_self };
            let stretches = matches!(align, AlignItems::Auto | AlignItems::Stretch)
                && !own.margin_left.is_auto()
                && !own.margin_right.is_auto();
            let stated = own.stated_basis(Axis::Y, None).map(|basis| basis + sizing.added_rim(own).y);
            let height = stated.unwrap_or_else(|| {
                let stretched = stretches.then(|| sizing.limit(Axis::X, space.width - sizing.margin.sum().x));
                let width = sizing.width.or(stretched).unwrap_or_else(|| self.shrunk_width(item, &sizing, space.width));
                self.measure(|layout| layout.lay_out(item, &sizing, width, sizing.height_at(width), None)).size.y
            });
            sizing.limit(Axis::Y, height) + sizing.margin.sum().y
        });
        let natural = heights.reduce(|above, below| above + style.row_gap.resolve(0.0) + below).unwrap_or(0.0);
        // One that wraps is as high as its longest line, which only taffy knows.
        (style.flex_wrap == FlexWrap::NoWrap || natural <= space.max_height).then(|| space.height_for(natural))
    }

    pub(super) fn grid_width(&mut self, id: NodeId, fit: Fit) -> f32 {
        let available = if fit == Fit::Widest { AvailableSpace::MaxContent } else { AvailableSpace::MinContent };
        let inputs =
            LayoutInput { axis: RequestedAxis::Horizontal, ..inputs(RunMode::ComputeSize, Size::NONE, available) };
        // Measuring may move the items, so the grid is no longer in place for any answer.
        self.tree[id].memo.disturb();
        self.measure(|layout| {
            taffy::compute_grid_layout(&mut Level::new(layout, id, None), CONTAINER.into(), inputs).size.width
        })
    }
}

fn inputs(run_mode: RunMode, known_dimensions: Size<Option<f32>>, width: AvailableSpace) -> LayoutInput {
    let height = known_dimensions.height.map_or(AvailableSpace::MaxContent, AvailableSpace::Definite);
    let available_space = Size { width, height };
    LayoutInput { run_mode, known_dimensions, parent_size: known_dimensions, available_space, ..LayoutInput::HIDDEN }
}

impl<'l, 'a> Level<'l, 'a> {
    fn new(layout: &'l mut Layout<'a>, container: NodeId, space: Option<Space>) -> Self {
        let basis = space.map_or([None, None], |space| [Some(space.width), space.height]);
        let ids = layout.items(container);
        let item = |id| {
            let replaced = layout.tree.element(id).is_some_and(Element::is_replaced).then(|| layout.sizing(id, basis));
            Item { id, replaced, rect: Rect::default(), end_margin: Vec2::ZERO, extent: Vec2::ZERO }
        };
        let items = ids.into_iter().map(item).collect();
        Self { layout, container, space, items, calcs: RefCell::default() }
    }

    fn container_style(&self) -> ContainerStyle<'_> {
        ContainerStyle { style: &self.layout.tree[self.container].style, space: self.space, calcs: &self.calcs }
    }

    fn item_style(&self, item: taffy::NodeId) -> ItemStyle<'_> {
        let (tree, Item { id, replaced, .. }) = (&self.layout.tree, &self.items[usize::from(item)]);
        ItemStyle {
            style: &tree[*id].style,
            container: &tree[self.container].style,
            replaced: replaced.as_ref(),
            room: self.space.map_or([None; 2], |space| [Some(space.width), space.height]),
            calcs: &self.calcs,
        }
    }

    fn is_flex(&self) -> bool {
        main_axis(&self.layout.tree[self.container].style).is_some()
    }

    fn width_of(&mut self, id: NodeId, sizing: &Sizing, inputs: &LayoutInput) -> f32 {
        let available = match inputs.available_space.width {
            AvailableSpace::MinContent => {
                return sizing.limit(Axis::X, self.layout.content_width(id, Fit::Narrowest) + sizing.rim().x);
            }
            // In RCSS a flex item starts no wider than its container.
            _ if self.is_flex() => self.space.map_or(f32::MAX, |space| space.width),
            AvailableSpace::MaxContent => f32::MAX,
            AvailableSpace::Definite(width) => {
                let narrowest = self.layout.content_width(id, Fit::Narrowest) + sizing.rim().x;
                width.max(narrowest) + sizing.margin.sum().x
            }
        };
        self.layout.shrunk_width(id, sizing, available)
    }
}

impl taffy::TraversePartialTree for Level<'_, '_> {
    type ChildIter<'a>
        = std::iter::Map<std::ops::Range<usize>, fn(usize) -> taffy::NodeId>
    where
        Self: 'a;

    fn child_ids(&self, parent: taffy::NodeId) -> Self::ChildIter<'_> {
        (0..self.child_count(parent)).map(Into::into)
    }

    fn child_count(&self, parent: taffy::NodeId) -> usize {
        if parent == CONTAINER.into() { self.items.len() } else { 0 }
    }

    fn get_child_id(&self, _: taffy::NodeId, index: usize) -> taffy::NodeId {
        index.into()
    }
}

impl taffy::LayoutPartialTree for Level<'_, '_> {
    type CoreContainerStyle<'a>
        = ContainerStyle<'a>
    where
        Self: 'a;
    type CustomIdent = std::sync::Arc<str>;

    fn get_core_container_style(&self, _: taffy::NodeId) -> ContainerStyle<'_> {
        self.container_style()
    }

    fn resolve_calc_value(&self, handle: taffy::CalcHandle, basis: f32) -> f32 {
        super::taffy_style::resolve_calc(&self.calcs, handle, basis)
    }

    fn set_unrounded_layout(&mut self, item: taffy::NodeId, layout: &taffy::Layout) {
        self.items[usize::from(item)].rect =
            Rect::new(vec2(layout.location.x, layout.location.y), vec2(layout.size.width, layout.size.height));
    }

    fn compute_child_layout(&mut self, item: taffy::NodeId, inputs: LayoutInput) -> LayoutOutput {
        let Item { id, replaced, .. } = self.items[usize::from(item)];
        let down = if self.is_flex() { self.space.and_then(|space| space.height) } else { inputs.parent_size.height };
        let mut sizing = self.layout.sizing(id, [inputs.parent_size.width, down]);
        if inputs.sizing_mode == SizingMode::ContentSize && replaced.is_none() {
            sizing = sizing.unconstrained();
        }
        let Size { width, height } = inputs.known_dimensions;
        let width = width.or(sizing.width).unwrap_or_else(|| self.width_of(id, &sizing, &inputs));
        let height = height.or_else(|| sizing.height_at(width));
        let laid = match (inputs.run_mode, height) {
            (RunMode::ComputeSize, _) if height.is_some() || inputs.axis == RequestedAxis::Horizontal => {
                return LayoutOutput::from_outer_size(Size { width, height: height.unwrap_or(0.0) });
            }
            (RunMode::ComputeSize, _) => self.layout.measure(|layout| layout.lay_out(id, &sizing, width, height, None)),
            _ => self.layout.lay_out(id, &sizing, width, height, None),
        };
        let item = &mut self.items[usize::from(item)];
        (item.extent, item.end_margin) = (laid.extent, sizing.margin.end());
        // RCSS aligns flex items by their last lines.
        let baseline = laid.baselines.map(|own| if self.is_flex() { own.last } else { own.first });
        LayoutOutput {
            baselines: taffy::Baselines::from_first(baseline),
            ..LayoutOutput::from_outer_size(Size { width: laid.size.x, height: laid.size.y })
        }
    }
}

macro_rules! container {
    ($trait:ident: $Container:ident by $container:ident, $Item:ident by $item:ident) => {
        impl taffy::$trait for Level<'_, '_> {
            type $Container<'a>
                = ContainerStyle<'a>
            where
                Self: 'a;
            type $Item<'a>
                = ItemStyle<'a>
            where
                Self: 'a;

            fn $container(&self, _: taffy::NodeId) -> ContainerStyle<'_> {
                self.container_style()
            }

            fn $item(&self, item: taffy::NodeId) -> ItemStyle<'_> {
                self.item_style(item)
            }
        }
    };
}

container!(LayoutFlexboxContainer: FlexboxContainerStyle by get_flexbox_container_style, FlexboxItemStyle by get_flexbox_child_style);
container!(LayoutGridContainer: GridContainerStyle by get_grid_container_style, GridItemStyle by get_grid_child_style);
