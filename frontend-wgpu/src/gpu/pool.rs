//! The textures that layers are drawn into.

use std::sync::Arc;

use footlight_draw::UVec2;
use wgpu::TextureUsages;

use super::texture::{FORMAT, Texture, Textures};

/// Lends out textures to draw into. One is free again once every clone of it is dropped.
pub struct Pool {
    textures: Textures,
    stock: Vec<Stocked>,
    bytes: usize,
}

struct Stocked {
    texture: Arc<Texture>,
    view: wgpu::TextureView,
    idle_frames: u32,
}

impl Stocked {
    fn is_free(&self) -> bool {
        Arc::strong_count(&self.texture) == 1
    }
}

impl Pool {
    /// Sizes are rounded up to a multiple of this, so that a growing layer can keep its texture.
    const STEP: u32 = 64;
    const MAX_IDLE_FRAMES: u32 = 8;
    /// Layers past this much memory are left out, rather than exhaust the device.
    const MAX_BYTES: usize = 1 << 30;

    pub fn new(textures: Textures) -> Self {
        Self { textures, stock: Vec::new(), bytes: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// A texture of at least `size` with a view to attach, if the device has room for one.
    pub fn take(&mut self, size: UVec2) -> Option<(Arc<Texture>, wgpu::TextureView)> {
        let max_side = self.textures.max_side();
        if size.min_element() == 0 || size.max_element() > max_side {
            return None;
        }
        let size = size.map(|side| side.next_multiple_of(Self::STEP).min(max_side));
        let found = self.stock.iter().position(|stocked| stocked.is_free() && stocked.texture.size() == size);
        let index = found.or_else(|| self.add(size))?;
        let stocked = &mut self.stock[index];
        stocked.idle_frames = 0;
        Some((stocked.texture.clone(), stocked.view.clone()))
    }

    /// Drops the textures that have been free for a while.
    pub fn age(&mut self) {
        for stocked in self.stock.iter_mut().filter(|stocked| stocked.is_free()) {
            stocked.idle_frames += 1;
        }
        self.discard(|stocked| stocked.idle_frames > Self::MAX_IDLE_FRAMES);
    }

    fn add(&mut self, size: UVec2) -> Option<usize> {
        let bytes = size.x as usize * size.y as usize * 4;
        if self.bytes + bytes > Self::MAX_BYTES {
            self.discard(Stocked::is_free);
        }
        if self.bytes + bytes > Self::MAX_BYTES {
            return None;
        }
        let texture = self.textures.create(size, 1, FORMAT, TextureUsages::RENDER_ATTACHMENT);
        let view = texture.raw.create_view(&Default::default());
        self.stock.push(Stocked { texture: Arc::new(texture), view, idle_frames: 0 });
        self.bytes += bytes;
        Some(self.stock.len() - 1)
    }

    fn discard(&mut self, unwanted: impl Fn(&Stocked) -> bool) {
        self.stock.retain(|stocked| !unwanted(stocked));
        self.bytes = self.stock.iter().map(|stocked| stocked.texture.bytes()).sum();
    }
}
