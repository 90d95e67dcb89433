//! Drawing with no window.

use std::fmt::Display;

use footlight_draw::{Color, DrawList, UVec2, uvec2};

use crate::connection::Connection;
use crate::gpu::texture::{FORMAT, extent};
use crate::{GpuError, Renderer, Stats, Target};

/// A renderer with a device and a target of its own.
pub struct Offscreen {
    gpu: Connection,
    renderer: Renderer,
    view: wgpu::TextureView,
}

/// A picture that was read back from the GPU.
#[derive(Clone, PartialEq, Eq)]
pub struct Pixels {
    /// Width and height.
    pub size: UVec2,
    /// Four bytes of sRGB a pixel, in rows from the top with no padding.
    pub rgba: Vec<u8>,
}

impl Offscreen {
    /// Opens the best adapter. wgpu's environment variables, such as `WGPU_BACKEND`, steer the choice.
    ///
    /// # Errors
    ///
    /// If there is no adapter, or it cannot be opened.
    pub fn new() -> Result<Self, GpuError> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let gpu = Connection::open(&instance, None)?;
        let renderer = Renderer::new(&gpu.device, Target::new(FORMAT));
        Ok(Self { view: target(&gpu.device, UVec2::ONE), gpu, renderer })
    }

    /// The adapter's name, as its driver gives it.
    pub fn adapter_name(&self) -> String {
        self.gpu.adapter.get_info().name
    }

    /// The renderer, to register shaders with.
    pub fn renderer(&mut self) -> &mut Renderer {
        &mut self.renderer
    }

    /// Draws `list` over opaque black, and waits until the GPU has finished.
    ///
    /// # Errors
    ///
    /// If no texture can have the list's size, or the device fails.
    pub fn draw(&mut self, list: &DrawList) -> Result<Stats, GpuError> {
        let (size, max_side) = (list.size, self.gpu.device.limits().max_texture_dimension_2d);
        if size.min_element() == 0 || size.max_element() > max_side {
            return Err(GpuError::Size { size, max_side });
        }
        if self.view.texture().size() != extent(size) {
            self.view = target(&self.gpu.device, size);
        }
        self.renderer.render(&self.gpu.queue, list, &self.view, Some(Color::BLACK));
        self.gpu.device.poll(wgpu::PollType::wait_indefinitely()).map_err(failed)?;
        Ok(self.renderer.stats())
    }

    /// The picture that was drawn last.
    ///
    /// # Errors
    ///
    /// If the device fails.
    pub fn read(&self) -> Result<Pixels, GpuError> {
        Pixels::read(&self.gpu.device, &self.gpu.queue, self.view.texture())
    }
}

impl Pixels {
    /// Copies an `Rgba8Unorm` or `Rgba8UnormSrgb` texture with the usage `COPY_SRC`, and waits for that.
    ///
    /// # Errors
    ///
    /// If the device fails.
    pub fn read(device: &wgpu::Device, queue: &wgpu::Queue, texture: &wgpu::Texture) -> Result<Self, GpuError> {
        let size = uvec2(texture.width(), texture.height());
        let row = size.x * 4;
        let stride = row.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("footlight read-back"),
            size: u64::from(stride) * u64::from(size.y),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        let mut encoder = device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(texture.as_image_copy(), destination, extent(size));
        queue.submit([encoder.finish()]);
        // A failure to map shows as one to get the range.
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        device.poll(wgpu::PollType::wait_indefinitely()).map_err(failed)?;
        let padded = buffer.get_mapped_range(..).map_err(failed)?;
        let rows: Vec<_> = padded.chunks(stride as usize).map(|padded_row| &padded_row[..row as usize]).collect();
        Ok(Self { size, rgba: rows.concat() })
    }
}

fn target(device: &wgpu::Device, size: UVec2) -> wgpu::TextureView {
    let texture = device.create_texture(&wgpu::TextureDescriptor {
        label: Some("footlight offscreen"),
        size: extent(size),
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: FORMAT,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
        view_formats: &[],
    });
    texture.create_view(&Default::default())
}

fn failed(error: impl Display) -> GpuError {
    GpuError::Failed(error.to_string())
}
