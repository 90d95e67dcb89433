//! Where each bitmap is in the host's textures.

use etagere::{AllocId, AtlasAllocator, size2};
use footlight_draw::{Bitmap, PixelFormat, Shared, SharedId, UVec2, Vec2, Watch, uvec2};

use super::{Tessellator, Upload};

const SIDE: i32 = Tessellator::TEXTURE_SIDE as i32;
/// A gigabyte. What finds no room is not drawn.
const MAX_TEXTURES: usize = 64;

#[derive(Default)]
pub struct Atlas {
    pub uploads: Vec<Upload>,
    textures: Vec<AtlasAllocator>,
    entries: Vec<Entry>,
    white: Option<Shared<Bitmap>>,
    places: rustc_hash::FxHashMap<SharedId, Place>,
}

struct Entry {
    bitmap: (SharedId, Watch<Bitmap>),
    texture: usize,
    room: AllocId,
}

#[derive(Clone, Copy)]
pub struct Place {
    pub texture: usize,
    /// The bitmap's top left corner, in texels.
    pub origin: Vec2,
}

impl Atlas {
    /// Whether a bitmap fits a texture, with its rim.
    pub fn can_hold(bitmap: &Bitmap) -> bool {
        bitmap.size().max_element() + 2 <= Tessellator::TEXTURE_SIDE
    }

    /// One white pixel, for plain fills.
    pub fn white(&mut self) -> Option<Shared<Bitmap>> {
        self.white =
            self.white.take().or_else(|| Bitmap::new(UVec2::ONE, PixelFormat::Rgba, [255; 4]).map(Shared::new));
        self.white.clone()
    }

    /// Where a bitmap is, once the uploads are made.
    pub fn place(&mut self, bitmap: &Shared<Bitmap>) -> Option<Place> {
        if let Some(place) = self.places.get(&bitmap.id()) {
            return Some(*place);
        }
        let size = bitmap.size() + 2;
        let allocate = |texture: &mut AtlasAllocator| texture.allocate(size2(size.x as i32, size.y as i32));
        let found = self.textures.iter_mut().enumerate().find_map(|(index, texture)| Some((index, allocate(texture)?)));
        let (texture, room) = found.or_else(|| {
            let mut texture = (self.textures.len() < MAX_TEXTURES).then(|| AtlasAllocator::new(size2(SIDE, SIDE)))?;
            let room = allocate(&mut texture)?;
            self.textures.push(texture);
            Some((self.textures.len() - 1, room))
        })?;
        let origin = uvec2(room.rectangle.min.x as u32, room.rectangle.min.y as u32);
        self.uploads.push(Upload { texture, origin, size, rgba: with_rim(bitmap) });
        self.entries.push(Entry { bitmap: (bitmap.id(), bitmap.watch()), texture, room: room.id });
        let place = Place { texture, origin: (origin + 1).as_vec2() };
        self.places.insert(bitmap.id(), place);
        Some(place)
    }

    /// Frees the room of the bitmaps that no list has any more.
    pub fn sweep(&mut self) {
        for Entry { bitmap, texture, room } in self.entries.extract_if(.., |entry| !entry.bitmap.1.is_alive()) {
            self.places.remove(&bitmap.0);
            self.textures[texture].deallocate(room);
        }
    }
}

/// The pixels with one more all round, so that filtering meets no neighbour: clear for a glyph, else the edge's own.
fn with_rim(bitmap: &Bitmap) -> Vec<u8> {
    let (size, pixels) = (bitmap.size(), bitmap.pixels());
    let texel = |at: UVec2| {
        let inner = at.clamp(UVec2::ONE, size) - 1;
        let index = (inner.y * size.x + inner.x) as usize;
        match bitmap.format() {
            PixelFormat::Rgba => pixels.as_chunks::<4>().0[index],
            PixelFormat::Coverage => [if inner + 1 == at { pixels[index] } else { 0 }; 4],
        }
    };
    (0..size.y + 2).flat_map(|y| (0..size.x + 2).map(move |x| uvec2(x, y))).flat_map(texel).collect()
}
