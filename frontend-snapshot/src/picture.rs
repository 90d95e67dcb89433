//! Finished pictures, and PNG files.

use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use footlight_draw::{Color, UVec2};
use image::{ImageError, ImageFormat, ImageReader, RgbaImage};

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
    Write { path: PathBuf, cause: ImageError },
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
        let path = path.as_ref();
        let write = || {
            let mut png = io::Cursor::new(Vec::new());
            self.0.write_to(&mut png, ImageFormat::Png)?;
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            Ok(fs::write(path, png.into_inner())?)
        };
        write().map_err(|cause| PictureError::Write { path: path.into(), cause })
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

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Picture {}x{}", self.0.width(), self.0.height())
    }
}
