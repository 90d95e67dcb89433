//! Opening a device, for the frontends that do not borrow a host's.

use footlight_draw::UVec2;

/// Why the GPU could not do as asked.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GpuError {
    /// Nothing on this machine can run wgpu.
    #[error(
        "no graphics adapter was found; install a Vulkan, Metal or DirectX 12 driver (Mesa's lavapipe needs no GPU)"
    )]
    NoAdapter,
    /// The adapter lacks something that the renderer needs.
    #[error("the graphics adapter could not be opened: {0}")]
    Device(#[from] wgpu::RequestDeviceError),
    /// A picture has no pixels, or more than a texture can.
    #[error("cannot draw a picture of {}x{} pixels: each side must be from 1 to {max_side}", size.x, size.y)]
    Size {
        /// The size that was asked for.
        size: UVec2,
        /// The longest side that the adapter allows.
        max_side: u32,
    },
    /// A host's texture of this name cannot be shown in an element.
    #[error(
        "the texture `{0}` must be filterable, 2D, of one sample, not of an sRGB format, and have `TEXTURE_BINDING`"
    )]
    Texture(String),
    /// The device stopped working.
    #[error("the graphics device failed: {0}")]
    Failed(String),
}

/// An open device.
pub struct Connection {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
}

impl Connection {
    /// Opens the best adapter, among those that can present to `surface` if there is one.
    pub fn open(instance: &wgpu::Instance, surface: Option<&wgpu::Surface>) -> Result<Self, GpuError> {
        let adapter = pollster::block_on(instance.request_adapter(&wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::HighPerformance),
            compatible_surface: surface,
            ..Default::default()
        }))
        .map_err(|_| GpuError::NoAdapter)?;
        let (device, queue) = pollster::block_on(adapter.request_device(&wgpu::DeviceDescriptor {
            label: Some("footlight"),
            required_limits: adapter.limits(),
            ..Default::default()
        }))?;
        Ok(Self { adapter, device, queue })
    }
}
