//! Finished pictures, and PNG files.

use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use footlight_draw::{Color, Rect, UVec2};
use image::{ImageError, ImageFormat, ImageReader, RgbaImage, imageops};
use png::Compression;
use png::text_metadata::ITXtChunk;

/// The name of the text chunk that holds notes.
const NOTES_KEYWORD: &str = "footlight";
const MAX_NOTES_BYTES: usize = 64 << 20;

/// At least one pixel of 8-bit sRGB with straight alpha.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture(pub(crate) RgbaImage);

/// A PNG file that could not be used.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the fields explain themselves")]
pub enum PictureError {
    /// It is missing, unreadable or not a PNG.
    #[error("cannot read the picture {}: {cause}", path.display())]
    Read { path: PathBuf, cause: ImageError },
    /// It could not be written.
    #[error("cannot write the picture {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
}

impl Picture {
    /// A picture from rows of pixels, top first. `None` if it is empty or `bytes` is not exactly four for each pixel.
    pub fn from_rgba(size: UVec2, bytes: Vec<u8>) -> Option<Self> {
        let fits = !bytes.is_empty() && bytes.len() as u128 == u128::from(size.x) * u128::from(size.y) * 4;
        RgbaImage::from_raw(size.x, size.y, bytes).filter(|_| fits).map(Self)
    }

    /// Reads a PNG file of any colour type.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, PictureError> {
        let path = path.as_ref();
        let read = || ImageReader::with_format(io::BufReader::new(fs::File::open(path)?), ImageFormat::Png).decode();
        read().map(|image| Self(image.into_rgba8())).map_err(|cause| PictureError::Read { path: path.into(), cause })
    }

    /// Writes a PNG file, whatever the extension, making its folder if need be.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), PictureError> {
        write(path.as_ref(), self.encode(Compression::Fast, None))
    }

    /// Writes a PNG file that is as small as can be, and holds `notes` too.
    pub(crate) fn archive(&self, path: &Path, notes: Option<String>) -> Result<(), PictureError> {
        write(path, self.encode(Compression::High, notes))
    }

    /// The notes in a file from [`Picture::archive`].
    pub(crate) fn notes_in(path: &Path) -> Option<String> {
        let reader = png::Decoder::new(io::BufReader::new(fs::File::open(path).ok()?)).read_info().ok()?;
        let mut chunk = reader.info().utf8_text.iter().find(|chunk| chunk.keyword == NOTES_KEYWORD)?.clone();
        chunk.decompress_text_with_limit(MAX_NOTES_BYTES).ok()?;
        chunk.get_text().ok()
    }

    pub(crate) fn encode(&self, compression: Compression, notes: Option<String>) -> io::Result<Vec<u8>> {
        let is_opaque = self.0.pixels().all(|pixel| pixel[3] == u8::MAX);
        let mut info = png::Info::with_size(self.0.width(), self.0.height());
        info.color_type = if is_opaque { png::ColorType::Rgb } else { png::ColorType::Rgba };
        if let Some(notes) = notes {
            let mut chunk = ITXtChunk::new(NOTES_KEYWORD, notes);
            chunk.compressed = true;
            info.utf8_text.push(chunk);
        }
        let channels = info.color_type.samples();
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::with_info(&mut bytes, info)?;
        encoder.set_compression(compression);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.0.chunks_exact(4).flat_map(|it| &it[..channels]).copied().collect::<Vec<_>>())?;
        writer.finish()?;
        Ok(bytes)
    }

    /// The part of it in `area`, rounded outwards, unless there is none.
    pub fn cropped(&self, area: Rect) -> Option<Self> {
        let (min, max) = (area.min.floor().as_uvec2(), area.max.ceil().as_uvec2().min(self.size()));
        let size = max.saturating_sub(min);
        (size.min_element() > 0).then(|| Self(imageops::crop_imm(&self.0, min.x, min.y, size.x, size.y).to_image()))
    }

    /// Width and height.
    pub fn size(&self) -> UVec2 {
        self.0.dimensions().into()
    }

    /// One pixel.
    ///
    /// # Panics
    ///
    /// If it is outside the picture.
    pub fn pixel(&self, x: u32, y: u32) -> Color {
        let [r, g, b, a] = self.0.get_pixel(x, y).0;
        Color::rgba(r, g, b, a)
    }

    /// The bytes, as [`Picture::from_rgba`] takes them.
    pub fn rgba(&self) -> &[u8] {
        self.0.as_raw()
    }
}

fn write(path: &Path, png: io::Result<Vec<u8>>) -> Result<(), PictureError> {
    let written = png.and_then(|png| crate::write_file(path, &png));
    written.map_err(|cause| PictureError::Write { path: path.into(), cause })
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Picture {}x{}", self.0.width(), self.0.height())
    }
}
