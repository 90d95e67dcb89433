//! How wide content wants to be.

use footlight_style::values::{Clear, Display, FlexWrap};

use super::Layout;
use super::sizing::FlexBasis;
use super::taffy_style::main_axis;
use crate::tree::{Axis, BoxKind, NodeId};

/// What percentages are of while content is measured. As in RmlUi, content with one wants all the room there is.
const UNBOUNDED: f32 = 10_000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fit {
    /// With every line broken that can be.
    Narrowest,
    /// With no line broken that need not be.
    Widest,
}

/// Adds up the lines of a flow.
#[derive(Default)]
struct Ruler {
    widest: f32,
    line: f32,
    /// The white space at the end of the line, if it has content.
    trailing_space: Option<f32>,
    /// The floats that are side by side, and the most that those have come to.
    floats: f32,
    widest_floats: f32,
}

impl Ruler {
    fn end_line(&mut self) {
        self.widest = self.widest.max(self.line - self.trailing_space.take().unwrap_or(0.0));
        self.line = 0.0;
    }

    fn add(&mut self, width: f32, space: f32) {
        self.line += width + space;
        self.trailing_space = Some(space);
    }
}

impl Layout<'_> {
    /// The width of the content of `id`.
    pub(super) fn content_width(&mut self, id: NodeId, fit: Fit) -> f32 {
        if let Some(width) = self.tree[id].memo.widths[fit as usize] {
            return width;
        }
        let width = match self.tree[id].style.display {
            Display::Flex | Display::InlineFlex => self.flex_width(id, fit),
            Display::Grid | Display::InlineGrid => self.grid_width(id, fit),
            Display::Table | Display::InlineTable => self.table_width(id, fit),
            _ => {
                let mut ruler = Ruler::default();
                if self.tree[id].kind == BoxKind::Text {
                    self.rule_text(&mut ruler, id, fit)
                } else {
                    self.rule_children(&mut ruler, id, fit)
                }
                ruler.end_line();
                ruler.widest + ruler.widest_floats
            }
        };
        self.tree[id].memo.widths[fit as usize] = Some(width);
        width
    }

    /// The width of the margin box of `id`. Unless it `takes_share`, a `width` that is a percentage counts as `auto`.
    pub(super) fn outer_width(&mut self, id: NodeId, fit: Fit, takes_share: bool) -> f32 {
        let sizing = self.sizing(id, [Some(UNBOUNDED).filter(|_| fit == Fit::Widest), None]);
        let stated = sizing.width.filter(|_| takes_share || !self.tree[id].style.width.is_relative());
        let width = stated.unwrap_or_else(|| sizing.limit(Axis::X, self.content_width(id, fit) + sizing.rim().x));
        width + sizing.margin.sum().x
    }

    fn flex_width(&mut self, id: NodeId, fit: Fit) -> f32 {
        let style = self.tree[id].style.clone();
        let is_row = main_axis(&style) == Some(Axis::X);
        let widths = self.items(id).into_iter().map(|item| {
            let sizing = self.sizing(item, [None, None]);
            match self.tree[item].style.stated_basis(Axis::X, None).filter(|_| is_row) {
                Some(basis) => {
                    sizing.limit(Axis::X, basis + sizing.added_rim(&self.tree[item].style).x) + sizing.margin.sum().x
                }
                None => self.outer_width(item, fit, !is_row),
            }
        });
        let is_one_line = is_row && (fit == Fit::Widest || style.flex_wrap == FlexWrap::NoWrap);
        widths.reduce(|a, b| if is_one_line { a + style.column_gap.resolve(0.0) + b } else { a.max(b) }).unwrap_or(0.0)
    }

    fn rule_children(&mut self, ruler: &mut Ruler, parent: NodeId, fit: Fit) {
        let breaks_always = fit == Fit::Narrowest && self.tree[parent].style.white_space.wraps();
        let mut index = 0;
        while let Some(child) = self.tree.child(parent, index) {
            match self.tree[child].kind {
                BoxKind::None | BoxKind::Part | BoxKind::Absolute => {}
                BoxKind::Text => self.rule_text(ruler, child, fit),
                BoxKind::Break => ruler.end_line(),
                BoxKind::Inline => {
                    let sizing = self.sizing(child, [None, None]);
                    let edges = sizing.margin + sizing.border + sizing.padding;
                    ruler.line += edges.left;
                    self.rule_children(ruler, child, fit);
                    ruler.line += edges.right;
                }
                BoxKind::Atomic => {
                    if breaks_always && ruler.trailing_space.is_some() {
                        ruler.end_line();
                    }
                    ruler.add(self.outer_width(child, fit, true), 0.0);
                }
                kind @ (BoxKind::Block | BoxKind::Item | BoxKind::Band | BoxKind::Cell | BoxKind::Float) => {
                    if kind != BoxKind::Float || fit == Fit::Narrowest {
                        ruler.end_line();
                    }
                    if self.tree[child].style.clear != Clear::None {
                        ruler.floats = 0.0;
                    }
                    let width = self.outer_width(child, fit, kind == BoxKind::Float);
                    if kind == BoxKind::Float && fit == Fit::Widest {
                        ruler.floats += width;
                        ruler.widest_floats = ruler.widest_floats.max(ruler.floats);
                    } else {
                        ruler.widest = ruler.widest.max(width);
                    }
                }
            }
            index += 1;
        }
    }

    fn rule_text(&mut self, ruler: &mut Ruler, id: NodeId, fit: Fit) {
        self.shape(id);
        let white_space = self.tree.inherited(id).white_space;
        for piece in self.tree[id].text().into_iter().flat_map(|text| &text.pieces) {
            let is_blank = piece.word.text().is_empty();
            if fit == Fit::Narrowest
                && white_space.wraps()
                && !piece.is_joined
                && !is_blank
                && ruler.trailing_space.is_some()
            {
                ruler.end_line();
            }
            if !piece.hangs {
                ruler.add(piece.word.width() + piece.space, 0.0);
            } else if !is_blank || ruler.trailing_space.is_some() {
                ruler.add(piece.word.width(), piece.space);
            }
            if piece.ends_line {
                ruler.end_line();
            }
        }
    }
}
