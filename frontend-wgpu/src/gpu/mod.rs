//! What the renderer keeps on the device.

pub mod atlas;
pub mod host;
pub mod pipelines;
pub mod pool;
pub mod records;
pub mod table;
pub mod tables;
pub mod texture;

use std::borrow::Cow;

use footlight_draw::{Bitmap, PixelFormat, UVec2};
use wgpu::util::{BufferInitDescriptor, DeviceExt};

use self::texture::{Texture, extent, texel_of};

/// The way to the device during one frame, which counts what is sent along it.
pub struct Uplink<'a> {
    pub device: &'a wgpu::Device,
    pub queue: &'a wgpu::Queue,
    /// The bytes written to buffers and textures so far.
    pub bytes: usize,
    /// The draw calls submitted so far, for 3D views.
    pub draw_calls: usize,
}

impl Uplink<'_> {
    /// A new buffer that holds `contents`.
    pub fn buffer(&mut self, contents: &[u8], usage: wgpu::BufferUsages) -> wgpu::Buffer {
        self.bytes += contents.len();
        self.device.create_buffer_init(&BufferInitDescriptor { label: Some("footlight"), contents, usage })
    }

    /// Copies a bitmap to a place in a texture.
    pub fn write_bitmap(&mut self, bitmap: &Bitmap, texture: &Texture, origin: UVec2, page: u32) {
        // Coverage becomes premultiplied white, so that shaders treat all bitmaps alike.
        let pixels = match bitmap.format() {
            PixelFormat::Rgba => Cow::Borrowed(bitmap.pixels()),
            PixelFormat::Coverage => bitmap.pixels().iter().flat_map(|&coverage| [coverage; 4]).collect(),
        };
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(bitmap.size().x * 4), ..Default::default() };
        self.queue.write_texture(texel_of(&texture.raw, origin, page), &pixels, layout, extent(bitmap.size()));
        self.bytes += pixels.len();
    }

    /// Runs commands after the writes made so far, and before any that follow.
    fn submit_now(&self, record: impl FnOnce(&mut wgpu::CommandEncoder)) {
        let mut encoder = self.device.create_command_encoder(&Default::default());
        record(&mut encoder);
        self.queue.submit([encoder.finish()]);
    }
}
