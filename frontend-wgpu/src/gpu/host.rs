//! Reading the picture that the host drew before the UI.

use footlight_draw::{Rect, uvec2};
use wgpu::TextureUsages;

use super::texture::{Texture, Textures, extent, texel_of};

/// Shows the host's texture to shaders: directly if it can be bound, and otherwise through a copy.
pub struct HostReader {
    pub textures: Textures,
    copy: Option<Texture>,
}

impl HostReader {
    pub fn new(textures: Textures) -> Self {
        Self { textures, copy: None }
    }

    /// Whether [`HostReader::read`] works with `texture`.
    pub fn can_read(texture: &wgpu::Texture) -> bool {
        let filterable = wgpu::TextureSampleType::Float { filterable: true };
        texture.usage().intersects(TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_SRC)
            && texture.sample_count() == 1
            && texture.dimension() == wgpu::TextureDimension::D2
            && texture.depth_or_array_layers() == 1
            && texture.format().sample_type(None, None) == Some(filterable)
    }

    /// A texture that matches `host` within `areas`, once the encoder gets this far.
    pub fn read(&mut self, host: &wgpu::Texture, areas: &[Rect], encoder: &mut wgpu::CommandEncoder) -> Texture {
        if host.usage().contains(TextureUsages::TEXTURE_BINDING) {
            return self.textures.wrap(host.clone());
        }
        self.copy.take_if(|copy| copy.raw.size() != host.size() || copy.raw.format() != host.format());
        let size = uvec2(host.width(), host.height());
        let copy =
            self.copy.get_or_insert_with(|| self.textures.create(size, 1, host.format(), TextureUsages::COPY_DST));
        for area in areas {
            let [from, to] = [host, &copy.raw].map(|texture| texel_of(texture, area.min.as_uvec2(), 0));
            encoder.copy_texture_to_texture(from, to, extent(area.size().as_uvec2()));
        }
        copy.clone()
    }
}
