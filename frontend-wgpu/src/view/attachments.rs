//! The textures that a view needs only while it is being drawn.

use footlight_draw::UVec2;
use rustc_hash::FxHashMap;
use wgpu::{TextureFormat, TextureUsages};

use crate::gpu::texture::extent;

const MAX_IDLE_LISTS: u32 = 60;
/// A window that is being resized would otherwise leave a trail of them.
const MAX_IDLE_TEXTURES: usize = 8;

/// One texture of each kind, shared by all views, since they are drawn one after another.
#[derive(Default)]
pub struct Attachments {
    /// By size, format and samples, with the number of lists since each was used.
    textures: FxHashMap<(UVec2, TextureFormat, u32), (wgpu::TextureView, u32)>,
}

impl Attachments {
    /// A texture to draw into. With one sample it can also be read.
    pub fn get(
        &mut self,
        device: &wgpu::Device,
        size: UVec2,
        format: TextureFormat,
        samples: u32,
    ) -> wgpu::TextureView {
        let (view, idle) = self.textures.entry((size, format, samples)).or_insert_with(|| {
            let read = if samples == 1 { TextureUsages::TEXTURE_BINDING } else { TextureUsages::empty() };
            (
                create(device, size, format, samples, TextureUsages::RENDER_ATTACHMENT | read)
                    .create_view(&Default::default()),
                0,
            )
        });
        *idle = 0;
        view.clone()
    }

    /// Starts a new list, and drops the textures that have not been used for a while.
    pub fn age(&mut self) {
        let patience = if self.textures.len() > MAX_IDLE_TEXTURES { 1 } else { MAX_IDLE_LISTS };
        self.textures.retain(|_, (_, idle)| {
            *idle += 1;
            *idle <= patience
        });
    }
}

pub fn create(
    device: &wgpu::Device,
    size: UVec2,
    format: TextureFormat,
    samples: u32,
    usage: TextureUsages,
) -> wgpu::Texture {
    device.create_texture(&wgpu::TextureDescriptor {
        label: super::LABEL,
        size: extent(size),
        mip_level_count: 1,
        sample_count: samples,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
    })
}
