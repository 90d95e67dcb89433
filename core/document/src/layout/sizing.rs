//! A style's sizes, in pixels.

use footlight_draw::{Edges, Vec2, vec2};
use footlight_style::Style;
use footlight_style::values::{BoxSizing, Length, MAX_LENGTH};

use super::Layout;
use crate::controls::Kind;
use crate::tree::{Axis, NodeId};

/// The size that percentages are of, as far as it is known.
pub(super) type Basis = [Option<f32>; 2];

/// What a style says of a box's size. Sizes are of the border box.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sizing {
    /// With `auto` as 0.
    pub margin: Edges,
    pub border: Edges,
    pub padding: Edges,
    /// Within the limits, or `None` for `auto`.
    pub width: Option<f32>,
    pub height: Option<f32>,
    pub min: Vec2,
    pub max: Vec2,
    /// Width over height, of the box that `box-sizing` names.
    ratio: Option<(f32, BoxSizing)>,
}

impl Sizing {
    pub fn of(style: &Style, [across, down]: Basis) -> Self {
        let edge = |length: &&Length| length.resolve(across.unwrap_or(0.0));
        let (border, padding) = (style.border_widths(), style.paddings().map(|length| edge(length).max(0.0)));
        let rim = (border + padding).sum();
        let added = if style.box_sizing == BoxSizing::ContentBox { rim } else { Vec2::ZERO };
        let width = |length: &Length| length.definite(across).map(|width| width + added.x);
        let height = |length: &Length| length.definite(down).map(|height| height + added.y);
        let min = vec2(width(&style.min_width).unwrap_or(0.0), height(&style.min_height).unwrap_or(0.0)).max(rim);
        let max =
            vec2(width(&style.max_width).unwrap_or(f32::MAX), height(&style.max_height).unwrap_or(f32::MAX)).max(min);
        let ratio = style.aspect_ratio.map(|ratio| (ratio, style.box_sizing));
        // Unlike in CSS, a percentage for the top or bottom margin is of the height.
        let (top, bottom) =
            (style.margin_top.resolve(down.unwrap_or(0.0)), style.margin_bottom.resolve(down.unwrap_or(0.0)));
        let margin = Edges { top, right: edge(&&style.margin_right), bottom, left: edge(&&style.margin_left) };
        let mut sizing = Self { margin, border, padding, width: None, height: None, min, max, ratio };
        sizing.height = height(&style.height).map(|height| sizing.limit(Axis::Y, height));
        let width = width(&style.width).or_else(|| sizing.transfer(Axis::Y, sizing.height?));
        sizing.width = width.map(|width| sizing.limit(Axis::X, width));
        sizing
    }

    /// The width and height that border and padding take.
    pub fn rim(&self) -> Vec2 {
        (self.border + self.padding).sum()
    }

    /// What must be added to a size that `style` states to give the border box's.
    pub fn added_rim(&self, style: &Style) -> Vec2 {
        if style.box_sizing == BoxSizing::ContentBox { self.rim() } else { Vec2::ZERO }
    }

    /// Its width or its height, unless that is `auto`.
    pub fn along(&self, axis: Axis) -> Option<f32> {
        [self.width, self.height][axis.index()]
    }

    /// The width of a block in `room`.
    pub fn block_width(&self, room: f32) -> f32 {
        self.width.unwrap_or_else(|| self.limit(Axis::X, room - self.margin.sum().x))
    }

    pub fn limit(&self, axis: Axis, size: f32) -> f32 {
        size.min(self.max[axis.index()]).max(self.min[axis.index()])
    }

    /// The height that it has at `width` without looking at its content, if any.
    pub fn height_at(&self, width: f32) -> Option<f32> {
        self.height.or_else(|| self.transfer(Axis::X, width).map(|height| self.limit(Axis::Y, height)))
    }

    /// The size across `axis` that its ratio gives a box of `size` along it.
    pub fn transfer(&self, axis: Axis, size: f32) -> Option<f32> {
        let (ratio, measured) = self.ratio?;
        let rim = if measured == BoxSizing::ContentBox { self.rim() } else { Vec2::ZERO };
        let inner = size - rim[axis.index()];
        Some((if axis == Axis::X { inner / ratio } else { inner * ratio }).min(MAX_LENGTH) + rim[axis.across().index()])
    }

    /// The same box with no size or limit of its own.
    pub fn unconstrained(self) -> Self {
        Self { width: None, height: None, min: self.rim(), max: Vec2::MAX, ..self }
    }

    /// Fills in what the style left `auto` from a picture's own size.
    fn replaced(mut self, natural: Vec2, keeps_ratio: bool) -> Self {
        if keeps_ratio && natural.min_element() > 0.0 {
            self.ratio = self.ratio.or(Some((natural.x / natural.y, BoxSizing::ContentBox)));
        }
        let natural = natural + self.rim();
        let height = self.height.or_else(|| self.width.is_none().then(|| self.limit(Axis::Y, natural.y)));
        let width = self.width.or_else(|| self.transfer(Axis::Y, height?)).unwrap_or(natural.x);
        self.width = Some(self.limit(Axis::X, width));
        if self.ratio.is_none() {
            self.height = self.height.or(Some(self.limit(Axis::Y, natural.y)));
        }
        self
    }
}

impl Layout<'_> {
    pub(crate) fn sizing(&mut self, id: NodeId, basis: Basis) -> Sizing {
        let node = &mut self.tree[id];
        let sizing = Sizing::of(&node.style, basis);
        if let Some(control) = node.element().filter(|element| element.control.is_some())
            && let Some(natural) = control.control_size(&node.style, self.assets)
        {
            return sizing.replaced(natural, control.control_kind().is_some_and(Kind::is_toggle));
        }
        match node.element_mut().filter(|element| element.is_replaced()) {
            Some(element) => sizing.replaced(element.natural_size(self.stylist, self.assets), true),
            None => sizing,
        }
    }
}

pub(super) trait FlexBasis {
    /// The size along `axis` that a flex item starts from, unless its content decides. As in RmlUi, a percentage of
    /// an unknown size is 0.
    fn stated_basis(&self, axis: Axis, room: Option<f32>) -> Option<f32>;
}

impl FlexBasis for Style {
    fn stated_basis(&self, axis: Axis, room: Option<f32>) -> Option<f32> {
        let stated =
            [&self.flex_basis, [&self.width, &self.height][axis.index()]].into_iter().find(|length| !length.is_auto());
        stated.map(|length| length.resolve(room.unwrap_or(0.0)).max(0.0))
    }
}

/// Whether a box's size or place depends on the height of the box around it.
pub(super) fn measures_height(style: &Style) -> bool {
    [&style.height, &style.min_height, &style.max_height, &style.margin_top, &style.margin_bottom]
        .into_iter()
        .any(Length::is_relative)
}

/// The margin before a box, when `auto` margins share `spare` room.
pub(super) fn leading_margin(before: &Length, after: &Length, resolved: f32, spare: f32) -> f32 {
    match (before.is_auto(), after.is_auto()) {
        (true, true) => spare / 2.0,
        (true, false) => spare,
        (false, _) => resolved,
    }
}
