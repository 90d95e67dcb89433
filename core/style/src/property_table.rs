//! Every property that is not a shorthand: its type, initial value, syntax and impact.

use std::ops::Deref;
use std::sync::Arc;

use cssparser::Parser;
use footlight_draw::{Color, Edges};

use crate::mix::Mix;
use crate::property::properties;
use crate::scope::{Parsed, Scope};
use crate::values::color::color;
use crate::values::grid::grid_areas;
use crate::values::length::{length, length_or_auto, length_or_none, pixels, place_x, place_y};
use crate::values::list::list;
use crate::values::scalar::{border_width, either, integer, number, pixels_or, ratio, unless, words};
use crate::values::text::{font_families, font_weight, of_font_size, strings, text_overflow};
use crate::values::*;
use crate::variables::Variables;
use crate::{Impact, PropertySet};

properties! {
    inherited {
        Color "color" color: Color = Color::WHITE, color, PAINT;
        FontFamily "font-family" font_family: Arc<str> = Arc::default(), font_families, TEXT;
        FontSize "font-size" font_size: f32 = Inherited::INITIAL_FONT_SIZE, of_font_size, TEXT;
        FontStyle "font-style" font_style: FontStyle = FontStyle::Normal, FontStyle::parse, TEXT;
        FontWeight "font-weight" font_weight: u16 = 400, font_weight, TEXT;
        FontKerning "font-kerning" font_kerning: FontKerning = FontKerning::Auto, FontKerning::parse, TEXT;
        FontEffect "font-effect" font_effect: List<FontEffect> = List::NONE, list(FontEffect::parse), LAYOUT | PAINT;
        TextShadow "text-shadow" text_shadow: List<FontEffect> = List::NONE, list(FontEffect::parse_text_shadow), LAYOUT | PAINT;
        LetterSpacing "letter-spacing" letter_spacing: f32 = 0.0, pixels_or("normal"), TEXT;
        LineHeight "line-height" line_height: LineHeight = LineHeight::NORMAL, LineHeight::parse, TEXT;
        Direction "direction" direction: Direction = Direction::Ltr, Direction::parse, TEXT;
        TextAlign "text-align" text_align: TextAlign = TextAlign::Start, TextAlign::parse, LAYOUT;
        TextDecoration "text-decoration" text_decoration: TextDecoration = TextDecoration::None, TextDecoration::parse, PAINT;
        TextTransform "text-transform" text_transform: TextTransform = TextTransform::None, TextTransform::parse, TEXT;
        WhiteSpace "white-space" white_space: WhiteSpace = WhiteSpace::Normal, WhiteSpace::parse, TEXT;
        WordBreak "word-break" word_break: WordBreak = WordBreak::Normal, WordBreak::parse, TEXT;
        CaretColor "caret-color" caret_color: Option<Color> = None, unless("auto", color), PAINT;
        Cursor "cursor" cursor: Option<Arc<str>> = None, unless("auto", words),;
        Focus "focus" takes_focus: bool = true, either("auto", "none"),;
        PointerEvents "pointer-events" takes_pointer: bool = true, either("auto", "none"), COMPOSE;
    }
    own {
        Display "display" display: Display = Display::Inline, Display::parse, BOX;
        Position "position" position: Position = Position::Static, Position::parse, BOX;
        Float "float" float: Float = Float::None, Float::parse, BOX;
        Clear "clear" clear: Clear = Clear::None, Clear::parse, LAYOUT;
        Top "top" top: Length = Length::Auto, length_or_auto, OFFSET;
        Right "right" right: Length = Length::Auto, length_or_auto, OFFSET;
        Bottom "bottom" bottom: Length = Length::Auto, length_or_auto, OFFSET;
        Left "left" left: Length = Length::Auto, length_or_auto, OFFSET;
        BoxSizing "box-sizing" box_sizing: BoxSizing = BoxSizing::ContentBox, BoxSizing::parse, LAYOUT;
        Width "width" width: Length = Length::Auto, length_or_auto, LAYOUT;
        Height "height" height: Length = Length::Auto, length_or_auto, LAYOUT;
        MinWidth "min-width" min_width: Length = Length::Auto, length_or_auto, LAYOUT;
        MinHeight "min-height" min_height: Length = Length::Auto, length_or_auto, LAYOUT;
        MaxWidth "max-width" max_width: Length = Length::Auto, length_or_none, LAYOUT;
        MaxHeight "max-height" max_height: Length = Length::Auto, length_or_none, LAYOUT;
        AspectRatio "aspect-ratio" aspect_ratio: Option<f32> = None, unless("auto", ratio), LAYOUT;
        MarginTop "margin-top" margin_top: Length = Length::ZERO, length_or_auto, LAYOUT;
        MarginRight "margin-right" margin_right: Length = Length::ZERO, length_or_auto, LAYOUT;
        MarginBottom "margin-bottom" margin_bottom: Length = Length::ZERO, length_or_auto, LAYOUT;
        MarginLeft "margin-left" margin_left: Length = Length::ZERO, length_or_auto, LAYOUT;
        PaddingTop "padding-top" padding_top: Length = Length::ZERO, length, LAYOUT;
        PaddingRight "padding-right" padding_right: Length = Length::ZERO, length, LAYOUT;
        PaddingBottom "padding-bottom" padding_bottom: Length = Length::ZERO, length, LAYOUT;
        PaddingLeft "padding-left" padding_left: Length = Length::ZERO, length, LAYOUT;
        BorderTopWidth "border-top-width" border_top_width: f32 = 0.0, border_width, LAYOUT | PAINT;
        BorderRightWidth "border-right-width" border_right_width: f32 = 0.0, border_width, LAYOUT | PAINT;
        BorderBottomWidth "border-bottom-width" border_bottom_width: f32 = 0.0, border_width, LAYOUT | PAINT;
        BorderLeftWidth "border-left-width" border_left_width: f32 = 0.0, border_width, LAYOUT | PAINT;
        BorderTopStyle "border-top-style" border_top_style: BorderStyle = BorderStyle::Solid, BorderStyle::parse, LAYOUT | PAINT;
        BorderRightStyle "border-right-style" border_right_style: BorderStyle = BorderStyle::Solid, BorderStyle::parse, LAYOUT | PAINT;
        BorderBottomStyle "border-bottom-style" border_bottom_style: BorderStyle = BorderStyle::Solid, BorderStyle::parse, LAYOUT | PAINT;
        BorderLeftStyle "border-left-style" border_left_style: BorderStyle = BorderStyle::Solid, BorderStyle::parse, LAYOUT | PAINT;
        BorderTopColor "border-top-color" border_top_color: Color = Color::WHITE, color, PAINT;
        BorderRightColor "border-right-color" border_right_color: Color = Color::WHITE, color, PAINT;
        BorderBottomColor "border-bottom-color" border_bottom_color: Color = Color::WHITE, color, PAINT;
        BorderLeftColor "border-left-color" border_left_color: Color = Color::WHITE, color, PAINT;
        BorderTopLeftRadius "border-top-left-radius" border_top_left_radius: Length = Length::ZERO, length, PAINT;
        BorderTopRightRadius "border-top-right-radius" border_top_right_radius: Length = Length::ZERO, length, PAINT;
        BorderBottomRightRadius "border-bottom-right-radius" border_bottom_right_radius: Length = Length::ZERO, length, PAINT;
        BorderBottomLeftRadius "border-bottom-left-radius" border_bottom_left_radius: Length = Length::ZERO, length, PAINT;
        OverflowX "overflow-x" overflow_x: Overflow = Overflow::Visible, Overflow::parse, BOX;
        OverflowY "overflow-y" overflow_y: Overflow = Overflow::Visible, Overflow::parse, BOX;
        OverscrollBehavior "overscroll-behavior" contains_scroll: bool = false, either("contain", "auto"),;
        Clip "clip" clip: Clip = Clip::Escapes(0), Clip::parse, LAYOUT;
        Visibility "visibility" visibility: Visibility = Visibility::Visible, Visibility::parse, PAINT;
        ZIndex "z-index" z_index: Option<f32> = None, unless("auto", number), COMPOSE;
        VerticalAlign "vertical-align" vertical_align: VerticalAlign = VerticalAlign::BASELINE, VerticalAlign::parse, LAYOUT;
        FlexDirection "flex-direction" flex_direction: FlexDirection = FlexDirection::Row, FlexDirection::parse, LAYOUT;
        FlexWrap "flex-wrap" flex_wrap: FlexWrap = FlexWrap::NoWrap, FlexWrap::parse, LAYOUT;
        FlexGrow "flex-grow" flex_grow: f32 = 0.0, number, LAYOUT;
        FlexShrink "flex-shrink" flex_shrink: f32 = 1.0, number, LAYOUT;
        FlexBasis "flex-basis" flex_basis: Length = Length::Auto, length_or_auto, LAYOUT;
        Order "order" order: i32 = 0, integer, BOX;
        RowGap "row-gap" row_gap: Length = Length::ZERO, length, LAYOUT;
        ColumnGap "column-gap" column_gap: Length = Length::ZERO, length, LAYOUT;
        AlignContent "align-content" align_content: AlignContent = AlignContent::Normal, AlignContent::parse, LAYOUT;
        JustifyContent "justify-content" justify_content: AlignContent = AlignContent::Normal, AlignContent::parse, LAYOUT;
        AlignItems "align-items" align_items: AlignItems = AlignItems::Auto, AlignItems::parse, LAYOUT;
        AlignSelf "align-self" align_self: AlignItems = AlignItems::Auto, AlignItems::parse, LAYOUT;
        JustifyItems "justify-items" justify_items: AlignItems = AlignItems::Auto, AlignItems::parse, LAYOUT;
        JustifySelf "justify-self" justify_self: AlignItems = AlignItems::Auto, AlignItems::parse, LAYOUT;
        BackgroundColor "background-color" background_color: Color = Color::TRANSPARENT, color, PAINT;
        ImageColor "image-color" image_color: Color = Color::WHITE, color, PAINT;
        Decorator "decorator" decorator: List<Decorator> = List::NONE, list(Decorator::parse), PAINT;
        MaskImage "mask-image" mask_image: List<Decorator> = List::NONE, list(Decorator::parse), PAINT;
        BoxShadow "box-shadow" box_shadow: List<BoxShadow> = List::NONE, list(BoxShadow::parse), PAINT;
        Filter "filter" filter: List<FilterFunction> = List::NONE, list(FilterFunction::parse), COMPOSE;
        BackdropFilter "backdrop-filter" backdrop_filter: List<FilterFunction> = List::NONE, list(FilterFunction::parse), COMPOSE;
        Opacity "opacity" opacity: Opacity = Opacity(None), Opacity::parse, COMPOSE;
        Transform "transform" transform: List<TransformFunction> = List::NONE, list(TransformFunction::parse), COMPOSE;
        TransformOriginX "transform-origin-x" transform_origin_x: Length = Length::Fraction(0.5), place_x, COMPOSE;
        TransformOriginY "transform-origin-y" transform_origin_y: Length = Length::Fraction(0.5), place_y, COMPOSE;
        TransformOriginZ "transform-origin-z" transform_origin_z: f32 = 0.0, pixels, COMPOSE;
        Perspective "perspective" perspective: f32 = 0.0, pixels_or("none"), COMPOSE;
        Transition "transition" transition: List<Transition> = List::NONE, list(Transition::parse),;
        Animation "animation" animation: List<Animation> = List::NONE, list(Animation::parse),;
        TabIndex "tab-index" is_tab_stop: bool = false, either("auto", "none"),;
        Drag "drag" drag: Drag = Drag::None, Drag::parse,;
    }
    rare {
        ScrollbarMargin "scrollbar-margin" scrollbar_margin: f32 = 0.0, pixels, LAYOUT;
        TextOverflow "text-overflow" text_overflow: Option<Arc<str>> = None, unless("clip", text_overflow), LAYOUT;
        Content "content" content: Option<Arc<str>> = None, unless("none", strings), BOX;
        GridTemplateRows "grid-template-rows" grid_template_rows: List<TrackEntry> = List::NONE, list(TrackEntry::parse), LAYOUT;
        GridTemplateColumns "grid-template-columns" grid_template_columns: List<TrackEntry> = List::NONE, list(TrackEntry::parse), LAYOUT;
        GridTemplateAreas "grid-template-areas" grid_template_areas: List<GridArea> = List::NONE, grid_areas, LAYOUT;
        GridAutoRows "grid-auto-rows" grid_auto_rows: List<TrackSize> = List::NONE, list(TrackSize::parse), LAYOUT;
        GridAutoColumns "grid-auto-columns" grid_auto_columns: List<TrackSize> = List::NONE, list(TrackSize::parse), LAYOUT;
        GridAutoFlow "grid-auto-flow" grid_auto_flow: GridFlow = GridFlow::ROWS, GridFlow::parse, LAYOUT;
        GridRowStart "grid-row-start" grid_row_start: GridLine = GridLine::Auto, GridLine::parse, LAYOUT;
        GridRowEnd "grid-row-end" grid_row_end: GridLine = GridLine::Auto, GridLine::parse, LAYOUT;
        GridColumnStart "grid-column-start" grid_column_start: GridLine = GridLine::Auto, GridLine::parse, LAYOUT;
        GridColumnEnd "grid-column-end" grid_column_end: GridLine = GridLine::Auto, GridLine::parse, LAYOUT;
        FillImage "fill-image" fill_image: Option<ImageName> = None, unless("none", ImageName::parse), PAINT;
        PerspectiveOriginX "perspective-origin-x" perspective_origin_x: Length = Length::Fraction(0.5), place_x, COMPOSE;
        PerspectiveOriginY "perspective-origin-y" perspective_origin_y: Length = Length::Fraction(0.5), place_y, COMPOSE;
        NavUp "nav-up" nav_up: Nav = Nav::None, Nav::parse,;
        NavRight "nav-right" nav_right: Nav = Nav::None, Nav::parse,;
        NavDown "nav-down" nav_down: Nav = Nav::None, Nav::parse,;
        NavLeft "nav-left" nav_left: Nav = Nav::None, Nav::parse,;
    }
}

impl Inherited {
    pub(crate) const INITIAL_FONT_SIZE: f32 = 12.0;

    /// The least height of a line, in pixels.
    #[inline]
    pub fn line_pixels(&self) -> f32 {
        match self.line_height {
            LineHeight::Factor(factor) => factor * self.font_size,
            LineHeight::Px(pixels) => pixels,
        }
    }
}

impl Deref for Style {
    type Target = Inherited;

    #[inline]
    fn deref(&self) -> &Inherited {
        &self.inherited
    }
}

impl Style {
    /// The four margins.
    #[inline]
    pub fn margins(&self) -> Edges<&Length> {
        Edges { top: &self.margin_top, right: &self.margin_right, bottom: &self.margin_bottom, left: &self.margin_left }
    }

    /// The four paddings.
    #[inline]
    pub fn paddings(&self) -> Edges<&Length> {
        Edges {
            top: &self.padding_top,
            right: &self.padding_right,
            bottom: &self.padding_bottom,
            left: &self.padding_left,
        }
    }

    /// The room that the four borders take, in whole pixels. A hairline takes one.
    #[inline]
    pub fn border_widths(&self) -> Edges {
        let used = |width: f32, style| {
            if style == BorderStyle::None || width <= 0.0 { 0.0 } else { ((width + 0.5) as u32).max(1) as f32 }
        };
        Edges {
            top: used(self.border_top_width, self.border_top_style),
            right: used(self.border_right_width, self.border_right_style),
            bottom: used(self.border_bottom_width, self.border_bottom_style),
            left: used(self.border_left_width, self.border_left_style),
        }
    }

    /// The four borders' styles and colours.
    #[inline]
    pub fn border_strokes(&self) -> Edges<(BorderStyle, Color)> {
        Edges {
            top: (self.border_top_style, self.border_top_color),
            right: (self.border_right_style, self.border_right_color),
            bottom: (self.border_bottom_style, self.border_bottom_color),
            left: (self.border_left_style, self.border_left_color),
        }
    }

    /// The corners' radii, clockwise from the top left. A percentage is of `shorter_side`.
    pub fn radii(&self, shorter_side: f32) -> [f32; 4] {
        let corners = [
            &self.border_top_left_radius,
            &self.border_top_right_radius,
            &self.border_bottom_right_radius,
            &self.border_bottom_left_radius,
        ];
        corners.map(|radius| radius.resolve(shorter_side).max(0.0))
    }

    /// Whether either `overflow` is not `visible`.
    #[inline]
    pub fn is_scroll_container(&self) -> bool {
        self.overflow_x != Overflow::Visible || self.overflow_y != Overflow::Visible
    }
}
