//! Where bitmaps live on the GPU.

use std::sync::Arc;

use etagere::{AllocId, AtlasAllocator, size2};
use footlight_draw::{Bitmap, Shared, SharedId, UVec2, Watch, uvec2};
use rustc_hash::FxHashMap;
use wgpu::TextureUsages;

use super::Uplink;
use super::texture::{FORMAT, Texture, Textures};

/// A bitmap's place. It stays there for as long as anyone holds this.
pub struct Slot {
    /// The texture of a bitmap that does not fit in the atlas.
    pub own: Option<Arc<Texture>>,
    pub page: u16,
    pub origin: UVec2,
    allocation: Option<AllocId>,
}

impl Slot {
    /// The top left of a texture outside the atlas.
    pub fn own(texture: Arc<Texture>) -> Self {
        Self { own: Some(texture), page: 0, origin: UVec2::ZERO, allocation: None }
    }
}

/// One array texture for glyphs, images and gradient ramps alike, so that one draw call can use them all.
pub struct Atlas {
    textures: Textures,
    texture: Texture,
    pages: Vec<AtlasAllocator>,
    slots: FxHashMap<SharedId, (Watch<Bitmap>, Arc<Slot>)>,
    own_bytes: usize,
}

const PAGE_SIDE: u32 = 2048;
const MAX_PAGES: usize = 16;
const USAGE: TextureUsages = TextureUsages::COPY_SRC.union(TextureUsages::COPY_DST);

impl Atlas {
    pub fn new(textures: Textures) -> Self {
        let texture = textures.create(UVec2::splat(PAGE_SIDE), 1, FORMAT, USAGE);
        Self { textures, texture, pages: vec![empty_page()], slots: FxHashMap::default(), own_bytes: 0 }
    }

    pub fn texture(&self) -> &Texture {
        &self.texture
    }

    /// The memory that bitmaps take, in the atlas and outside it.
    pub fn bytes(&self) -> usize {
        self.texture.bytes() + self.own_bytes
    }

    /// Finds or uploads a bitmap. `None` if it is larger than the device's textures can be.
    pub fn slot(&mut self, uplink: &mut Uplink, bitmap: &Shared<Bitmap>) -> Option<Arc<Slot>> {
        if let Some((_, slot)) = self.slots.get(&bitmap.id()) {
            return Some(slot.clone());
        }
        let slot = Arc::new(self.reserve(uplink, bitmap.size()).or_else(|| self.own_texture(bitmap.size()))?);
        let texture = slot.own.as_deref().unwrap_or(&self.texture);
        uplink.write_bitmap(bitmap, texture, slot.origin, slot.page.into());
        self.slots.insert(bitmap.id(), (bitmap.watch(), slot.clone()));
        Some(slot)
    }

    /// Frees the places of bitmaps that no longer exist.
    pub fn sweep(&mut self) {
        self.evict(|bitmap| !bitmap.is_alive());
    }

    /// Frees those places, among the ones that nobody holds, whose bitmap is `unwanted`.
    fn evict(&mut self, unwanted: impl Fn(&Watch<Bitmap>) -> bool) {
        self.slots.retain(|_, (bitmap, slot)| {
            if !unwanted(bitmap) || Arc::strong_count(slot) > 1 {
                return true;
            }
            if let Some(allocation) = slot.allocation {
                self.pages[usize::from(slot.page)].deallocate(allocation);
            }
            self.own_bytes -= slot.own.as_ref().map_or(0, |texture| texture.bytes());
            false
        });
    }

    fn reserve(&mut self, uplink: &Uplink, size: UVec2) -> Option<Slot> {
        if size.max_element() > PAGE_SIDE {
            return None;
        }
        if let Some(slot) = self.pack(size) {
            return Some(slot);
        }
        // A glyph cache may keep bitmaps alive long after they were last shown. They go before the atlas grows.
        self.evict(|_| true);
        self.pack(size).or_else(|| {
            self.grow(uplink);
            self.pack(size)
        })
    }

    fn pack(&mut self, size: UVec2) -> Option<Slot> {
        self.pages.iter_mut().zip(0..).find_map(|(allocator, page)| {
            let allocation = allocator.allocate(size2(size.x as i32, size.y as i32))?;
            let origin = uvec2(allocation.rectangle.min.x as u32, allocation.rectangle.min.y as u32);
            Some(Slot { own: None, page, origin, allocation: Some(allocation.id) })
        })
    }

    fn grow(&mut self, uplink: &Uplink) {
        if self.pages.len() == MAX_PAGES {
            return;
        }
        self.pages.resize_with(self.pages.len() * 2, empty_page);
        let larger = self.textures.create(self.texture.size(), self.pages.len() as u32, FORMAT, USAGE);
        let (old, new) = (&self.texture.raw, &larger.raw);
        uplink.submit_now(|encoder| {
            encoder.copy_texture_to_texture(old.as_image_copy(), new.as_image_copy(), old.size());
        });
        self.texture = larger;
    }

    fn own_texture(&mut self, size: UVec2) -> Option<Slot> {
        (size.max_element() <= self.textures.max_side()).then(|| {
            let texture = self.textures.create(size, 1, FORMAT, USAGE);
            self.own_bytes += texture.bytes();
            Slot::own(Arc::new(texture))
        })
    }
}

fn empty_page() -> AtlasAllocator {
    AtlasAllocator::new(size2(PAGE_SIDE as i32, PAGE_SIDE as i32))
}
