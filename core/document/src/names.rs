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
    CLASS = "class",
    COLSPAN = "colspan",
    DISABLED = "disabled",
    HEIGHT = "height",
    ID = "id",
    IMG = "img",
    PSEUDO = "#pseudo",
    RECT = "rect",
    ROWSPAN = "rowspan",
    SCROLLBAR_CORNER = "scrollbarcorner",
    SCROLLBAR_HORIZONTAL = "scrollbarhorizontal",
    SCROLLBAR_VERTICAL = "scrollbarvertical",
    SLIDER_ARROW_DEC = "sliderarrowdec",
    SLIDER_ARROW_INC = "sliderarrowinc",
    SLIDER_BAR = "sliderbar",
    SLIDER_TRACK = "slidertrack",
    SPAN = "span",
    SPRITE = "sprite",
    SRC = "src",
    STYLE = "style",
    SVG = "svg",
    WIDTH = "width",
}
