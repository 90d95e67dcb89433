//! The loaded font files, and which of them a style gets.

use std::borrow::Cow;
use std::sync::Arc;

use cosmic_text::fontdb::{self, Database, Source};
use swash::FontRef;

const BUILT_IN: [&[u8]; 4] = [
    include_bytes!("../fonts/NotoSans-Regular.ttf"),
    include_bytes!("../fonts/NotoSans-Bold.ttf"),
    include_bytes!("../fonts/NotoSansSymbols.ttf"),
    include_bytes!("../fonts/NotoColorEmoji.ttf"),
];

/// What to file a face under, where that differs from what it says of itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FaceOptions {
    /// The name that `font-family` finds it by.
    pub family: Option<String>,
    /// From 1 to 1000.
    pub weight: Option<u16>,
    /// Whether `font-style: italic` finds it.
    pub italic: Option<bool>,
}

/// Bytes that are not a font.
#[derive(Debug, thiserror::Error)]
#[error("it is not a TrueType or OpenType font")]
pub struct NotAFont;

pub(crate) struct Face {
    /// In lower case.
    family: String,
    weight: u16,
    italic: bool,
    pub is_emoji: bool,
    pub font: cosmic_text::Font,
    /// For a font size of 1.
    pub metrics: swash::Metrics,
    /// A bit for each ASCII character that it has, since most words need no others.
    ascii: u128,
}

impl Face {
    pub fn outlines(&self) -> FontRef<'_> {
        self.font.as_swash()
    }

    pub fn has(&self, character: char) -> bool {
        self.outlines().charmap().map(character) != 0
    }

    /// Whether `text` is ASCII, and it has all of that.
    pub fn has_as_ascii(&self, text: &str) -> bool {
        text.bytes().all(|byte| byte.is_ascii() && self.ascii >> byte & 1 == 1)
    }
}

/// The built-in faces, and then the game's.
pub(crate) struct Faces {
    pub all: Vec<Face>,
}

impl Faces {
    pub fn new() -> Self {
        let mut faces = Self { all: Vec::new() };
        for bytes in BUILT_IN {
            faces.add(Cow::Borrowed(bytes), &FaceOptions::default()).expect("the built-in fonts are valid");
        }
        faces
    }

    pub fn add(&mut self, bytes: Cow<'static, [u8]>, options: &FaceOptions) -> Result<(), NotAFont> {
        let mut file = Database::new();
        file.load_font_source(Source::Binary(Arc::new(bytes)));
        let info = file.faces().next().ok_or(NotAFont)?;
        let font = cosmic_text::Font::new(&file, info.id, info.weight);
        let font = font.filter(|font| font.metrics().units_per_em > 0).ok_or(NotAFont)?;
        let own_family = info.families.first().map_or("", |family| &family.0);
        let charmap = font.as_swash().charmap();
        self.all.push(Face {
            ascii: (0..128u8).map(|byte| u128::from(charmap.map(byte) != 0) << byte).sum(),
            family: options.family.as_deref().unwrap_or(own_family).to_lowercase(),
            weight: options.weight.unwrap_or(info.weight.0),
            italic: options.italic.unwrap_or(info.style != fontdb::Style::Normal),
            is_emoji: font.as_swash().color_strikes().len() + font.as_swash().color_palettes().len() > 0,
            metrics: font.as_swash().metrics(&[]).scale(1.0),
            font,
        });
        Ok(())
    }

    /// The faces to try for each character: of the named families, then the built-in font, then every other.
    pub fn stack(&self, families: &str, weight: u16, italic: bool) -> Vec<usize> {
        let nearest = |family: &str| {
            let members = self.all.iter().enumerate().rev().filter(|(_, face)| face.family == family);
            members
                .min_by_key(|(_, face)| (face.italic != italic, face.weight.abs_diff(weight)))
                .map(|(index, _)| index)
        };
        let others = self.all[..1].iter().chain(self.all.iter().rev()).map(|face| face.family.as_str());
        let mut stack = Vec::new();
        for face in families.split(',').chain(others).filter_map(nearest) {
            if !stack.contains(&face) {
                stack.push(face);
            }
        }
        stack
    }
}
