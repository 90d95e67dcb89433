//! Values that are one of a few words.

use cssparser::Parser;

use crate::mix::Mix;
use crate::scope::{Parsed, Scope, invalid};

macro_rules! keywords {
    ($($(#[$doc:meta])* $name:ident { $($variant:ident = $($text:literal)|+),+ $(,)? })+) => {
        /// The words of every kind.
        pub(crate) const KEYWORDS: &[&str] = &[$($($($text),+),+),+];
    $(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $($(#[doc = concat!("`", $text, "`")])+ $variant),+
        }

        impl $name {
            pub(crate) fn parse(input: &mut Parser, _: &Scope) -> Parsed<Self> {
                let word = input.expect_ident()?;
                $(if $(word.eq_ignore_ascii_case($text))||+ {
                    return Ok(Self::$variant);
                })+
                invalid()
            }
        }
    )+};
}

macro_rules! discrete {
    ($($name:ident),+) => { $(impl Mix for $name {})+ };
}

keywords! {
    /// What kind of box an element makes.
    Display {
        None = "none", Inline = "inline", Block = "block", InlineBlock = "inline-block", FlowRoot = "flow-root",
        Flex = "flex", InlineFlex = "inline-flex", Grid = "grid", InlineGrid = "inline-grid", Table = "table",
        InlineTable = "inline-table", TableRowGroup = "table-row-group" | "table-header-group" | "table-footer-group",
        TableRow = "table-row", TableColumnGroup = "table-column-group", TableColumn = "table-column",
        TableCell = "table-cell",
    }
    /// How a box is placed.
    Position { Static = "static", Relative = "relative", Absolute = "absolute", Fixed = "fixed", Sticky = "sticky" }
    /// The side that a box floats to.
    Float { None = "none", Left = "left", Right = "right" }
    /// The floats that a box goes below.
    Clear { None = "none", Left = "left", Right = "right", Both = "both" }
    /// What `width` and `height` measure.
    BoxSizing { ContentBox = "content-box", BorderBox = "border-box" }
    /// One of the nested areas of a box.
    BoxArea { Border = "border-box", Padding = "padding-box", Content = "content-box" }
    /// What happens to content that does not fit.
    Overflow { Visible = "visible", Hidden = "hidden" | "clip", Auto = "auto", Scroll = "scroll" }
    /// Whether a box and all in it is drawn.
    Visibility { Visible = "visible", Hidden = "hidden" }
    /// How a border is drawn.
    BorderStyle {
        None = "none" | "hidden", Solid = "solid", Dashed = "dashed", Dotted = "dotted", Double = "double",
        Inset = "inset", Outset = "outset", Groove = "groove", Ridge = "ridge",
    }
    /// A flex container's main axis.
    FlexDirection { Row = "row", RowReverse = "row-reverse", Column = "column", ColumnReverse = "column-reverse" }
    /// Whether flex items make several lines.
    FlexWrap { NoWrap = "nowrap", Wrap = "wrap", WrapReverse = "wrap-reverse" }
    /// Where an item goes in its line or cell.
    AlignItems {
        Auto = "auto" | "normal", Start = "start", End = "end", FlexStart = "flex-start", FlexEnd = "flex-end",
        Center = "center", Baseline = "baseline", Stretch = "stretch",
    }
    /// How spare room is shared among items, lines or tracks.
    AlignContent {
        Normal = "normal", Start = "start", End = "end", FlexStart = "flex-start", FlexEnd = "flex-end",
        Center = "center", Stretch = "stretch", SpaceBetween = "space-between", SpaceAround = "space-around",
        SpaceEvenly = "space-evenly",
    }
    /// Where a line's content goes.
    TextAlign { Start = "start", End = "end", Left = "left", Right = "right", Center = "center", Justify = "justify" }
    /// The line drawn with text.
    TextDecoration { None = "none", Underline = "underline", Overline = "overline", LineThrough = "line-through" }
    /// A change of letter case.
    TextTransform { None = "none", Capitalize = "capitalize", Uppercase = "uppercase", Lowercase = "lowercase" }
    /// Whether white space is kept, and whether lines wrap.
    WhiteSpace { Normal = "normal", Pre = "pre", NoWrap = "nowrap", PreWrap = "pre-wrap", PreLine = "pre-line" }
    /// Where a word may be broken.
    WordBreak { Normal = "normal", BreakAll = "break-all", BreakWord = "break-word" }
    /// Whether a face is italic.
    FontStyle { Normal = "normal", Italic = "italic" | "oblique" }
    /// Whether pairs of letters are moved closer.
    FontKerning { Auto = "auto", Normal = "normal", None = "none" }
    /// The way that text and rows run.
    Direction { Ltr = "ltr", Rtl = "rtl" }
    /// How an element can be dragged.
    Drag { None = "none", Drag = "drag", DragDrop = "drag-drop", Block = "block", Clone = "clone" }
    /// How an image is turned.
    Orientation {
        None = "none", FlipHorizontal = "flip-horizontal", FlipVertical = "flip-vertical", Rotate180 = "rotate-180",
    }
    /// How an image fills an area.
    ImageFit {
        Fill = "fill", Contain = "contain", Cover = "cover", ScaleNone = "scale-none", ScaleDown = "scale-down",
        Repeat = "repeat", RepeatX = "repeat-x", RepeatY = "repeat-y",
    }
    /// What a radial gradient's ellipse touches.
    Extent {
        ClosestSide = "closest-side", FarthestSide = "farthest-side", ClosestCorner = "closest-corner",
        FarthestCorner = "farthest-corner",
    }
    /// Which way each round of an animation plays.
    PlayDirection {
        Normal = "normal", Reverse = "reverse", Alternate = "alternate", AlternateReverse = "alternate-reverse",
    }
    /// Whether an animation holds its first values before it starts, and its last after it ends.
    FillMode { Forwards = "forwards", Backwards = "backwards", Both = "both" }
}

discrete!(Position, Float, Clear, BoxSizing, Overflow, BorderStyle, FlexDirection, FlexWrap, AlignItems, AlignContent);
discrete!(TextAlign, TextDecoration, TextTransform, WhiteSpace, WordBreak, FontStyle, FontKerning, Direction, Drag);

/// Shows a box for the whole of a change to or from `hidden`, so that it can fade.
fn shown_throughout<T: Copy + PartialEq>(from: T, to: T, hidden: T, t: f32) -> T {
    if t >= 1.0 || (from == hidden && t > 0.0) { to } else { from }
}

impl Mix for Visibility {
    fn mix(&self, to: &Self, t: f32) -> Self {
        shown_throughout(*self, *to, Self::Hidden, t)
    }
}

impl Mix for Display {
    fn mix(&self, to: &Self, t: f32) -> Self {
        shown_throughout(*self, *to, Self::None, t)
    }
}

impl Position {
    /// Whether the box is taken out of flow.
    pub fn is_absolute(self) -> bool {
        matches!(self, Self::Absolute | Self::Fixed)
    }
}

impl Overflow {
    /// Whether the player can scroll the content, and so a scrollbar may show.
    #[inline]
    pub fn is_scrollable(self) -> bool {
        matches!(self, Self::Auto | Self::Scroll)
    }
}

impl TextAlign {
    /// The share of a line's spare width that goes to its left.
    #[inline]
    pub fn left_share(self, direction: Direction) -> f32 {
        let start = f32::from(direction == Direction::Rtl);
        match self {
            Self::Start | Self::Justify => start,
            Self::End => 1.0 - start,
            Self::Left => 0.0,
            Self::Center => 0.5,
            Self::Right => 1.0,
        }
    }
}

impl WhiteSpace {
    /// Whether runs of spaces become one.
    pub fn collapses(self) -> bool {
        matches!(self, Self::Normal | Self::NoWrap | Self::PreLine)
    }

    /// Whether a line feed starts a line.
    pub fn keeps_line_feeds(self) -> bool {
        matches!(self, Self::Pre | Self::PreWrap | Self::PreLine)
    }

    /// Whether lines break to fit.
    pub fn wraps(self) -> bool {
        matches!(self, Self::Normal | Self::PreWrap | Self::PreLine)
    }
}
