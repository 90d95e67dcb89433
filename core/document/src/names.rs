//! The tags and attributes that mean something to Footlight.

use footlight_style::{Name, Names};

macro_rules! known_names {
    ($($constant:ident = $text:literal,)+) => {
        #[expect(non_camel_case_types, clippy::upper_case_acronyms, reason = "it only numbers the constants")]
        enum Index {
            $($constant,)+
        }

        $(pub const $constant: Name = Name::preset(Index::$constant as u32);)+

        /// A table in which the constants above are valid.
        pub fn table() -> Names {
            Names::starting_with(&[$($text),+])
        }
    };
}

known_names! {
    AUTOFOCUS = "autofocus",
    BR = "br",
    BUTTON = "button",
    CHECKED = "checked",
    CLASS = "class",
    COLS = "cols",
    COLSPAN = "colspan",
    DIRECTION = "direction",
    DISABLED = "disabled",
    EDGE_MARGIN = "edge_margin",
    FILL = "fill",
    FOR = "for",
    FORM = "form",
    HANDLE = "handle",
    HEIGHT = "height",
    ID = "id",
    IMG = "img",
    INPUT = "input",
    LABEL = "label",
    MAX = "max",
    MAXLENGTH = "maxlength",
    MIN = "min",
    MOVE_TARGET = "move_target",
    NAME = "name",
    OPTION = "option",
    ORIENTATION = "orientation",
    PANEL = "panel",
    PANELS = "panels",
    PLACEHOLDER = "placeholder",
    PROGRESS = "progress",
    PROGRESSBAR = "progressbar",
    PROMPT = "prompt",
    PSEUDO = "#pseudo",
    READONLY = "readonly",
    RECT = "rect",
    ROWS = "rows",
    ROWSPAN = "rowspan",
    SCROLLBAR_CORNER = "scrollbarcorner",
    SCROLLBAR_HORIZONTAL = "scrollbarhorizontal",
    SCROLLBAR_VERTICAL = "scrollbarvertical",
    SELECT = "select",
    SELECTED = "selected",
    SELECTION = "selection",
    SELECT_ARROW = "selectarrow",
    SELECT_BOX = "selectbox",
    SELECT_VALUE = "selectvalue",
    SIZE = "size",
    SIZE_TARGET = "size_target",
    SLIDER_ARROW_DEC = "sliderarrowdec",
    SLIDER_ARROW_INC = "sliderarrowinc",
    SLIDER_BAR = "sliderbar",
    SLIDER_PROGRESS = "sliderprogress",
    SLIDER_TRACK = "slidertrack",
    SPACER = "#spacer",
    SPAN = "span",
    SPRITE = "sprite",
    SRC = "src",
    START_EDGE = "start-edge",
    STEP = "step",
    STYLE = "style",
    SVG = "svg",
    TAB = "tab",
    TABS = "tabs",
    TABSET = "tabset",
    TEXTAREA = "textarea",
    TYPE = "type",
    VALUE = "value",
    WIDTH = "width",
    WRAP = "wrap",
}
