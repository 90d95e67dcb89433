//! What all documents share: files, fonts, images, names and the viewport.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::Arc;

use footlight_draw::{Bitmap, Color, PixelFormat, Shared, uvec2};
use footlight_source::{Diagnostic, Files, Location, SourceText};
use footlight_style::{Environment, FontFace, Inherited, Names, Sheet, values};
use footlight_text::{FaceOptions, Font, FontQuery, Fonts};
use image::{ImageFormat, ImageReader, Limits};
use rustc_hash::FxHashMap;

use crate::tree::NodeId;
use crate::{Counts, Trace, names};

pub const KEYBOARD_PATH: &str = "footlight/keyboard.rml";
pub const GLYPHS_PATH: &str = "footlight/glyphs.rcss";
/// The files that every `Ui` has.
const BUILT_IN: [(&str, &str); 3] = [
    ("footlight/base.rcss", include_str!("base.rcss")),
    (KEYBOARD_PATH, include_str!("interact/keyboard.rml")),
    (GLYPHS_PATH, include_str!("prompt/glyphs.rcss")),
];

pub struct Assets {
    files: Box<dyn Files>,
    pub fonts: Fonts,
    pub names: Names,
    pub environment: Environment,
    /// Faults found since the last frame.
    pub faults: Vec<Diagnostic>,
    pub counts: Counts,
    /// `Some` while a tool asks which nodes the work was on.
    pub trace: Option<Trace<NodeId>>,
    /// Every path that has been asked for.
    pub paths_read: BTreeSet<String>,
    /// Whether text that was shaped before must be shaped again.
    pub has_new_fonts: bool,
    /// `None` for a file that could not be read, so that it is tried once.
    images: FxHashMap<Box<str>, Option<Shared<Bitmap>>>,
    sheets: FxHashMap<Box<str>, Arc<Sheet>>,
    font_faces: Vec<(String, FaceOptions)>,
}

impl Assets {
    pub fn new(files: Box<dyn Files>) -> Self {
        Self {
            files,
            fonts: Fonts::default(),
            names: names::table(),
            environment: Environment::default(),
            faults: Vec::new(),
            counts: Counts::default(),
            trace: None,
            paths_read: BTreeSet::new(),
            has_new_fonts: false,
            images: FxHashMap::default(),
            sheets: FxHashMap::default(),
            font_faces: Vec::new(),
        }
    }

    /// Has sheets and images read again when they are next wanted.
    pub fn forget_files(&mut self) {
        self.images.clear();
        self.sheets.clear();
    }

    pub fn warn(&mut self, at: &Location, message: String) {
        self.faults.push(Diagnostic::warning(at.clone(), message));
    }

    /// The file at `path`, which is named at `at`.
    pub fn read(&mut self, path: &str, at: &Location) -> Result<Cow<'static, [u8]>, Diagnostic> {
        if let Some((_, text)) = BUILT_IN.iter().find(|file| file.0 == path) {
            return Ok(text.as_bytes().into());
        }
        self.paths_read.insert(path.to_owned());
        self.files.read(path).map_err(|why| Diagnostic::warning(at.clone(), format!("cannot read `{path}`: {why}")))
    }

    pub fn read_text(&mut self, path: &str, at: &Location) -> Result<SourceText, Diagnostic> {
        SourceText::decode(path, &self.read(path, at)?)
    }

    pub fn sheet(&mut self, path: &str, at: &Location) -> Result<Arc<Sheet>, Diagnostic> {
        if let Some(sheet) = self.sheets.get(path) {
            return Ok(sheet.clone());
        }
        let source = self.read_text(path, at)?;
        let sheet = Arc::new(Sheet::parse(&source.whole(), &self.environment, &mut self.names, &mut self.faults));
        self.sheets.insert(path.into(), sheet.clone());
        Ok(sheet)
    }

    pub fn load_font_face(&mut self, face: &FontFace) -> Result<(), Diagnostic> {
        let FontFace { path, family, weight, italic, location } = face;
        let request =
            (path.clone(), FaceOptions { family: family.as_deref().map(Into::into), weight: *weight, italic: *italic });
        if !self.font_faces.contains(&request) {
            let bytes = self.read(path, location)?;
            let added = self.fonts.add(bytes, &request.1);
            added.map_err(|why| Diagnostic::warning(location.clone(), format!("cannot use `{path}`: {why}")))?;
            self.font_faces.push(request);
            self.has_new_fonts = true;
        }
        Ok(())
    }

    pub fn font(&mut self, style: &Inherited) -> Font {
        /// At this size and below, kerning by whole pixels does more harm than good.
        const SMALL: f32 = 15.0;
        self.fonts.select(&FontQuery {
            families: &style.font_family,
            weight: style.font_weight,
            italic: style.font_style == values::FontStyle::Italic,
            size: style.font_size,
            letter_spacing: style.letter_spacing,
            kerning: match style.font_kerning {
                values::FontKerning::Auto => style.font_size >= SMALL,
                kerning => kerning == values::FontKerning::Normal,
            },
        })
    }

    pub fn image(&mut self, path: &str, at: &Location) -> Option<Shared<Bitmap>> {
        if let Some(image) = self.images.get(path) {
            return image.clone();
        }
        let unusable = |why| Diagnostic::warning(at.clone(), format!("cannot use `{path}`: {why}"));
        let image = self.read(path, at).and_then(|bytes| decode_image(&bytes).map_err(unusable));
        let image = image.map_err(|fault| self.faults.push(fault)).ok();
        self.images.insert(path.into(), image.clone());
        image
    }
}

fn decode_image(bytes: &[u8]) -> Result<Shared<Bitmap>, String> {
    let format = match image::guess_format(bytes) {
        Ok(format) if format.reading_enabled() => format,
        Ok(ImageFormat::Jpeg) => return Err("a JPEG image needs Footlight's `jpeg` feature".into()),
        // TGA has no signature.
        _ => ImageFormat::Tga,
    };
    let mut reader = ImageReader::with_format(std::io::Cursor::new(bytes), format);
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(Bitmap::MAX_SIDE), Some(Bitmap::MAX_SIDE));
    reader.limits(limits);
    let refusal =
        |why| format!("it is not a PNG, JPEG or TGA image of up to {} pixels a side ({why})", Bitmap::MAX_SIDE);
    let mut image = reader.decode().map_err(|error| refusal(error.to_string()))?.into_rgba8();
    for pixel in image.pixels_mut() {
        pixel.0 = Color::rgba(pixel[0], pixel[1], pixel[2], pixel[3]).premultiplied();
    }
    let bitmap = Bitmap::new(uvec2(image.width(), image.height()), PixelFormat::Rgba, image.into_raw());
    bitmap.map(Shared::new).ok_or_else(|| refusal("it is empty".into()))
}
