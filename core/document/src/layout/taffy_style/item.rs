//! An item's style, and what only a flex item has.

use footlight_draw::{Edges, Vec2};
use footlight_style::Style;
use footlight_style::values::{self as rcss, Length};
use taffy::style_helpers::{auto, length, percent};
use taffy::{AlignItems, Dimension, LengthPercentage, LengthPercentageAuto, Rect, Size};

use super::{Calcs, Ident, align_items, definite, main_axis, reversed_axis};
use crate::layout::sizing::{Basis, FlexBasis, Sizing};
use crate::tree::Axis;

pub(in crate::layout) struct ItemStyle<'a> {
    pub style: &'a Style,
    pub container: &'a Style,
    pub replaced: Option<&'a Sizing>,
    /// The container's content box, as far as its style gives it.
    pub room: Basis,
    pub calcs: &'a Calcs,
}

impl ItemStyle<'_> {
    fn main_axis(&self) -> Option<Axis> {
        main_axis(self.container)
    }

    /// Its border and padding, if taffy must not see them. Taffy would start a flex item no smaller than they are, and
    /// RCSS starts it from its basis even so.
    #[inline]
    fn hidden_rim(&self) -> Option<Vec2> {
        let axis = self.main_axis().filter(|_| self.style.box_sizing == rcss::BoxSizing::BorderBox)?;
        let basis = self.style.stated_basis(axis, self.room[axis.index()])?;
        Some(Sizing::of(self.style, self.room).rim()).filter(|rim| basis < rim[axis.index()])
    }

    fn size_of<T: From<LengthPercentage> + taffy::style_helpers::TaffyAuto>(
        &self,
        width: &Length,
        height: &Length,
    ) -> Size<T> {
        Size { width: optional(self.calcs, width), height: optional(self.calcs, height) }
    }
}

impl taffy::CoreStyle for ItemStyle<'_> {
    type CustomIdent = Ident;

    fn is_replaced(&self) -> bool {
        self.replaced.is_some()
    }

    fn box_sizing(&self) -> taffy::BoxSizing {
        match self.style.box_sizing {
            rcss::BoxSizing::ContentBox => taffy::BoxSizing::ContentBox,
            rcss::BoxSizing::BorderBox => taffy::BoxSizing::BorderBox,
        }
    }

    fn overflow(&self) -> taffy::Point<taffy::Overflow> {
        let overflow =
            if self.style.is_scroll_container() { taffy::Overflow::Hidden } else { taffy::Overflow::Visible };
        taffy::Point { x: overflow, y: overflow }
    }

    fn size(&self) -> Size<Dimension> {
        self.size_of(&self.style.width, &self.style.height)
    }

    /// In RCSS a flex item can shrink below its content, unless it is in a column and starts from its content.
    fn min_size(&self) -> Size<LengthPercentageAuto> {
        if self.hidden_rim().is_some() {
            let min = Sizing::of(self.style, self.room).min;
            return Size { width: length(min.x), height: length(min.y) };
        }
        let (is_grid, is_column) = (self.main_axis().is_none(), self.main_axis() == Some(Axis::Y));
        let least = |stated: &Length, keeps_content| {
            if keeps_content { optional(self.calcs, stated) } else { definite(self.calcs, stated).into() }
        };
        let keeps_height = is_grid || (is_column && self.style.stated_basis(Axis::Y, None).is_none());
        Size { width: least(&self.style.min_width, is_grid), height: least(&self.style.min_height, keeps_height) }
    }

    fn max_size(&self) -> Size<LengthPercentageAuto> {
        self.size_of(&self.style.max_width, &self.style.max_height)
    }

    /// A flex item's ratio applies to the size that it flexes to, which is done when it is laid out.
    fn aspect_ratio(&self) -> Option<f32> {
        self.style.aspect_ratio.filter(|_| self.main_axis().is_none())
    }

    fn margin(&self) -> Rect<LengthPercentageAuto> {
        let mut margin = rect(self.style.margins().map(|margin| match margin {
            Length::Px(pixels) => length(*pixels),
            Length::Fraction(fraction) => percent(*fraction),
            _ => optional(self.calcs, margin),
        }));
        for (side, stated) in
            [(&mut margin.top, &self.style.margin_top), (&mut margin.bottom, &self.style.margin_bottom)]
        {
            if stated.is_relative() && self.main_axis().is_some() {
                *side = length(stated.resolve(self.room[1].unwrap_or(0.0)));
            }
        }
        match reversed_axis(self.container) {
            Some(Axis::X) => Rect { left: margin.right, right: margin.left, ..margin },
            Some(Axis::Y) => Rect { top: margin.bottom, bottom: margin.top, ..margin },
            None => margin,
        }
    }

    fn padding(&self) -> Rect<LengthPercentage> {
        if self.hidden_rim().is_some() {
            Rect::zero()
        } else {
            rect(self.style.paddings().map(|padding| definite(self.calcs, padding)))
        }
    }

    fn border(&self) -> Rect<LengthPercentage> {
        if self.hidden_rim().is_some() {
            Rect::zero()
        } else {
            rect(self.style.border_widths().map(|width| length(*width)))
        }
    }
}

impl taffy::FlexboxItemStyle for ItemStyle<'_> {
    fn flex_basis(&self) -> Dimension {
        let axis = self.main_axis().unwrap_or(Axis::X);
        self.style.stated_basis(axis, self.room[axis.index()]).map_or(auto(), length)
    }

    fn flex_grow(&self) -> f32 {
        self.style.flex_grow.max(0.0)
    }

    fn flex_shrink(&self) -> f32 {
        self.style.flex_shrink.max(0.0)
    }

    fn align_self(&self) -> Option<AlignItems> {
        align_items(self.style.align_self)
    }
}

fn rect<T>(Edges { top, right, bottom, left }: Edges<T>) -> Rect<T> {
    Rect { left, right, top, bottom }
}

#[inline]
fn optional<T: From<LengthPercentage> + taffy::style_helpers::TaffyAuto>(calcs: &Calcs, value: &Length) -> T {
    if value.is_auto() { T::AUTO } else { definite(calcs, value).into() }
}
