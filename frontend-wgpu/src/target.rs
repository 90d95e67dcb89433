//! Describing the host's render target.

/// The attachments that a [`Renderer`](crate::Renderer) draws into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    /// The format of the colour attachment's view.
    pub format: wgpu::TextureFormat,
    /// What a shader's output means there.
    pub encoding: Encoding,
    /// The samples in each pixel.
    pub samples: u32,
    /// The format of the depth and stencil attachment in the host's pass. It is neither tested nor written.
    pub depth_stencil: Option<wgpu::TextureFormat>,
}

/// What the numbers that a shader writes to a target mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Encoding {
    /// sRGB values, as in an `Rgba8Unorm` or `Bgra8Unorm` surface. The UI is drawn straight into it.
    Srgb,
    /// Linear light, as in a floating-point target or an `Rgba8UnormSrgb` view. The UI is drawn apart, so that its parts
    /// blend with each other in sRGB, and then converted.
    Linear,
}

impl Target {
    /// A target with one sample, no depth, and the encoding that is usual for `format`.
    pub fn new(format: wgpu::TextureFormat) -> Self {
        use wgpu::TextureFormat::{Rg11b10Ufloat, Rgba16Float, Rgba32Float};
        let is_linear = format.is_srgb() || matches!(format, Rg11b10Ufloat | Rgba16Float | Rgba32Float);
        let encoding = if is_linear { Encoding::Linear } else { Encoding::Srgb };
        Self { format, encoding, samples: 1, depth_stencil: None }
    }
}
