//! How an importer reaches the files that a model refers to.

use std::borrow::Cow;
use std::io::Cursor;

use footlight_draw::{Bitmap, PixelFormat, Shared};
use image::{ImageFormat, ImageReader, Limits};

use crate::{ImportError, Library};

/// The library, as the model at `path` sees it.
pub struct Source<'a> {
    pub library: &'a mut Library,
    pub path: &'a str,
}

impl Source<'_> {
    pub fn read(&self, reference: &str) -> Result<Cow<'static, [u8]>, String> {
        let path =
            self.library.index.beside(self.path, reference).ok_or_else(|| format!("`{reference}` is missing"))?;
        self.library.files.read(path).map_err(|why| format!("cannot read `{path}`: {why}"))
    }

    pub fn texture(&mut self, reference: &str) -> Option<Shared<Bitmap>> {
        let Some(path) = self.library.index.texture(self.path, reference).map(str::to_owned) else {
            self.warn(reference, format!("{} has it for a texture, but there is no such image", self.path));
            return None;
        };
        self.image(path.clone(), |library| library.files.read(&path).map_err(|why| why.to_string()))
    }

    /// The image that is in the model's own file under this number.
    pub fn embedded<'b>(&mut self, number: usize, bytes: Result<Cow<'b, [u8]>, String>) -> Option<Shared<Bitmap>> {
        self.image(format!("image {number} of {}", self.path), |_| bytes)
    }

    pub fn warn(&mut self, path: &str, cause: String) {
        let warning = ImportError::File { path: path.into(), cause };
        if !self.library.warnings.contains(&warning) {
            self.library.warnings.push(warning);
        }
    }

    fn image<'b>(
        &mut self,
        key: String,
        read: impl FnOnce(&Library) -> Result<Cow<'b, [u8]>, String>,
    ) -> Option<Shared<Bitmap>> {
        if let Some(known) = self.library.textures.get(&key) {
            return known.clone();
        }
        let bitmap = read(self.library).and_then(|bytes| decode(&bytes)).map_err(|cause| self.warn(&key, cause)).ok();
        self.library.textures.entry(key).or_insert(bitmap).clone()
    }
}

fn decode(bytes: &[u8]) -> Result<Shared<Bitmap>, String> {
    // TGA alone has no signature.
    let mut reader =
        ImageReader::with_format(Cursor::new(bytes), image::guess_format(bytes).unwrap_or(ImageFormat::Tga));
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(Bitmap::MAX_SIDE), Some(Bitmap::MAX_SIDE));
    reader.limits(limits);
    let mut image = reader.decode().map_err(|why| why.to_string())?.into_rgba8();
    // Meshes ignore alpha, so the colour under it must not be multiplied away.
    image.pixels_mut().for_each(|pixel| pixel[3] = u8::MAX);
    let bitmap = Bitmap::new(image.dimensions().into(), PixelFormat::Rgba, image.into_raw());
    bitmap.map(Shared::new).ok_or_else(|| "it has no pixels".into())
}
