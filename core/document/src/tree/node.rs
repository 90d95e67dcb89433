//! One node, and what each stage keeps on it.

use std::sync::Arc;

use compact_str::CompactString;
use footlight_style::Style;
use footlight_style::values::Visibility;

use super::{Chunk, Dirty, Element, Geometry, NodeId, Origin, Scroll};
use crate::layout::{Memo, Piece, PlacedWord};
use crate::paint::Painted;
use crate::{DocumentId, names};

pub struct Node {
    pub document: DocumentId,
    pub parent: Option<NodeId>,
    pub children: Vec<NodeId>,
    /// Empty unless it has many children.
    pub chunks: Box<[Chunk]>,
    /// Which of its parent's chunks it is in.
    pub(super) chunk: u32,
    pub content: Content,
    pub dirty: Dirty,
    pub style: Arc<Style>,
    pub kind: BoxKind,
    /// Whether a positioned box has ever been in it.
    pub holds_placed: bool,
    /// Whether a sticky box has.
    pub holds_sticky: bool,
    pub geometry: Geometry,
    pub memo: Memo,
    /// `Some` for a box whose `overflow` is not `visible`.
    pub scroll: Option<Box<Scroll>>,
    pub painted: Painted,
}

pub enum Content {
    Element(Element),
    Text(Text),
    /// Marks where a loop's rows end.
    Anchor,
}

#[derive(Default)]
pub struct Text {
    pub source: CompactString,
    pub pieces: smallvec::SmallVec<[Piece; 1]>,
    /// Where layout put the words, in the content box that holds the lines.
    pub words: smallvec::SmallVec<[PlacedWord; 1]>,
}

/// How a node takes part in its parent's layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoxKind {
    /// Not at all.
    None,
    Text,
    /// `<br>`
    Break,
    /// Its content joins the lines around it.
    Inline,
    /// One box on a line.
    Atomic,
    Block,
    /// A child of a flex or grid container.
    Item,
    /// A row, a column or a group of them, in a table.
    Band,
    /// Anything else in a table.
    Cell,
    Float,
    Absolute,
    /// A piece of a control or scrollbar, which its owner places.
    Part,
}

impl BoxKind {
    /// Whether it affects the layout of what is around it.
    pub fn is_in_flow(self) -> bool {
        !matches!(self, Self::None | Self::Absolute | Self::Part)
    }
}

impl Content {
    pub fn text(source: &str) -> Self {
        Self::Text(Text { source: source.into(), ..Text::default() })
    }
}

impl Node {
    pub(super) fn new(document: DocumentId, parent: Option<NodeId>, content: Content, style: Arc<Style>) -> Self {
        let (kind, dirty) = match content {
            Content::Element(_) => (BoxKind::None, Dirty::MATCH | Dirty::NEW),
            Content::Text(_) => (BoxKind::Text, Dirty::SHAPE),
            Content::Anchor => (BoxKind::None, Dirty::empty()),
        };
        let (children, geometry, memo, painted) = Default::default();
        Self {
            document,
            parent,
            children,
            chunks: Box::default(),
            chunk: 0,
            content,
            dirty,
            style,
            kind,
            holds_placed: false,
            holds_sticky: false,
            geometry,
            memo,
            scroll: None,
            painted,
        }
    }

    pub fn element(&self) -> Option<&Element> {
        if let Content::Element(element) = &self.content { Some(element) } else { None }
    }

    pub fn element_mut(&mut self) -> Option<&mut Element> {
        if let Content::Element(element) = &mut self.content { Some(element) } else { None }
    }

    pub fn text(&self) -> Option<&Text> {
        if let Content::Text(text) = &self.content { Some(text) } else { None }
    }

    pub fn text_mut(&mut self) -> Option<&mut Text> {
        if let Content::Text(text) = &mut self.content { Some(text) } else { None }
    }

    /// Whether it is drawn, if what is around it is.
    #[inline]
    pub fn is_shown(&self) -> bool {
        self.kind != BoxKind::None && self.geometry.is_present && self.style.visibility == Visibility::Visible
    }

    /// False for the nodes that are made again at any time, with all that is in them.
    pub fn can_hold_markup(&self) -> bool {
        self.element().is_none_or(|element| element.origin == Origin::Markup || element.tag == names::SELECT_BOX)
    }

    /// Whether it has a filter or a mask, and so is drawn apart.
    pub fn is_layer(&self) -> bool {
        !(self.style.filter.is_empty() && self.style.backdrop_filter.is_empty() && self.style.mask_image.is_empty())
    }
}
