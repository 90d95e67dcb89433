//! Textures that shaders read.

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
