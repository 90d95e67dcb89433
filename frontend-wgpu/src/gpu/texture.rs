//! Textures that shaders read, and a pool of those that layers are drawn into.

use std::sync::Arc;

use footlight_draw::{UVec2, uvec2};
use wgpu::TextureUsages;

/// The format of every bitmap and layer: premultiplied sRGB values, which the GPU does not convert.
pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// A texture of one or more pages, ready to bind.
#[derive(Clone, PartialEq)]
pub struct Texture {
    pub raw: wgpu::Texture,
    pub bind_group: wgpu::BindGroup,
}

impl Texture {
    pub fn size(&self) -> UVec2 {
        uvec2(self.raw.width(), self.raw.height())
    }

    pub fn bytes(&self) -> usize {
        self.size().element_product() as usize * self.raw.depth_or_array_layers() as usize * 4
    }
}

/// Makes [`Texture`]s.
#[derive(Clone)]
pub struct Textures {
    device: wgpu::Device,
    layout: wgpu::BindGroupLayout,
    max_side: u32,
}

impl Textures {
    pub fn new(device: &wgpu::Device) -> Self {
        let layout = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: Some("footlight texture"),
            entries: &[wgpu::BindGroupLayoutEntry {
                binding: 0,
                visibility: wgpu::ShaderStages::FRAGMENT,
                ty: wgpu::BindingType::Texture {
                    sample_type: wgpu::TextureSampleType::Float { filterable: true },
                    view_dimension: wgpu::TextureViewDimension::D2Array,
                    multisampled: false,
                },
                count: None,
            }],
        });
        Self { device: device.clone(), layout, max_side: device.limits().max_texture_dimension_2d }
    }

    pub fn layout(&self) -> &wgpu::BindGroupLayout {
        &self.layout
    }

    /// The longest side that the device allows.
    pub fn max_side(&self) -> u32 {
        self.max_side
    }

    /// A texture that can be read by shaders, and used as `usage` says.
    pub fn create(&self, size: UVec2, pages: u32, format: wgpu::TextureFormat, usage: TextureUsages) -> Texture {
        self.wrap(self.device.create_texture(&wgpu::TextureDescriptor {
            label: Some("footlight texture"),
            size: wgpu::Extent3d { depth_or_array_layers: pages, ..extent(size) },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: usage | TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        }))
    }

    /// Makes an existing texture ready to bind.
    pub fn wrap(&self, raw: wgpu::Texture) -> Texture {
        let view = raw.create_view(&wgpu::TextureViewDescriptor {
            dimension: Some(wgpu::TextureViewDimension::D2Array),
            usage: Some(TextureUsages::TEXTURE_BINDING),
            mip_level_count: Some(1),
            ..Default::default()
        });
        let bind_group = self.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some("footlight texture"),
            layout: &self.layout,
            entries: &[wgpu::BindGroupEntry { binding: 0, resource: wgpu::BindingResource::TextureView(&view) }],
        });
        Texture { raw, bind_group }
    }
}

/// One page of this size.
pub fn extent(size: UVec2) -> wgpu::Extent3d {
    wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}

/// A place in a texture, for a copy to start at.
pub fn texel_of(texture: &wgpu::Texture, texel: UVec2, page: u32) -> wgpu::TexelCopyTextureInfo<'_> {
    wgpu::TexelCopyTextureInfo { origin: wgpu::Origin3d { x: texel.x, y: texel.y, z: page }, ..texture.as_image_copy() }
}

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
