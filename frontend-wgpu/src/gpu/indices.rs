//! The index buffer that lets a quad's two triangles share their vertices.

use wgpu::util::DeviceExt;

use super::Uplink;

/// The indices that one quad takes.
pub const PER_QUAD: u32 = 6;

/// Draws quad `n` from the vertices `4n` to `4n + 3`. Shaders find their data by vertex number alone.
///
/// An instance for each quad would need no indices, but CPU rasterisers and some GPUs shade one instance at a time.
#[derive(Default)]
pub struct Indices {
    buffer: Option<wgpu::Buffer>,
    quads: u32,
}

impl Indices {
    const LEAST_QUADS: u32 = 4096;

    /// `None` until the first call of [`Indices::reserve`].
    pub fn buffer(&self) -> Option<&wgpu::Buffer> {
        self.buffer.as_ref()
    }

    /// Makes sure that there are indices for this many quads.
    pub fn reserve(&mut self, quads: u32, uplink: &mut Uplink) {
        if self.buffer.is_some() && quads <= self.quads {
            return;
        }
        self.quads = quads.next_power_of_two().max(Self::LEAST_QUADS);
        let indices: Vec<u32> =
            (0..self.quads).flat_map(|quad| [0, 1, 2, 2, 1, 3].map(|corner| quad * 4 + corner)).collect();
        let contents = bytemuck::cast_slice(&indices);
        uplink.bytes += contents.len();
        self.buffer = Some(uplink.device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
            label: Some("footlight indices"),
            contents,
            usage: wgpu::BufferUsages::INDEX,
        }));
    }
}
