//! Meshes and their textures, kept on the GPU for as long as they live.

use bytemuck::cast_slice;
use footlight_draw::view::Mesh;
use footlight_draw::{Bitmap, Shared, SharedId, UVec2, Watch};
use rustc_hash::FxHashMap;
use wgpu::{BufferUsages, TextureUsages};

use super::records::Corner;
use crate::gpu::Uplink;
use crate::gpu::texture::{FORMAT, Texture, Textures};

/// A mesh on the GPU.
#[derive(Clone)]
pub struct Uploaded {
    pub corners: wgpu::Buffer,
    pub indices: wgpu::Buffer,
    pub index_count: u32,
    pub texture: Option<Texture>,
}

pub struct Meshes {
    textures: Textures,
    meshes: FxHashMap<SharedId, (Watch<Mesh>, Uploaded)>,
    /// They stay out of the atlas, since they repeat.
    bitmaps: FxHashMap<SharedId, (Watch<Bitmap>, Texture)>,
}

impl Meshes {
    pub fn new(textures: Textures) -> Self {
        Self { textures, meshes: FxHashMap::default(), bitmaps: FxHashMap::default() }
    }

    /// Finds or uploads a mesh that has triangles.
    pub fn get(&mut self, mesh: &Shared<Mesh>, uplink: &mut Uplink) -> Uploaded {
        if let Some((_, uploaded)) = self.meshes.get(&mesh.id()) {
            return uploaded.clone();
        }
        let data = mesh.data();
        let corner = |(index, vertex)| Corner::new(vertex, data.influences.get(index).copied().unwrap_or_default());
        let corners: Vec<_> = data.vertices.iter().enumerate().map(corner).collect();
        let uploaded = Uploaded {
            corners: uplink.buffer(cast_slice(&corners), BufferUsages::VERTEX),
            indices: uplink.buffer(cast_slice(&data.triangles), BufferUsages::INDEX),
            index_count: data.triangles.len() as u32 * 3,
            texture: mesh.texture().and_then(|bitmap| self.texture(bitmap, uplink)),
        };
        self.meshes.insert(mesh.id(), (mesh.watch(), uploaded.clone()));
        uploaded
    }

    /// Drops those that no longer exist.
    pub fn sweep(&mut self) {
        self.meshes.retain(|_, (mesh, _)| mesh.is_alive());
        self.bitmaps.retain(|_, (bitmap, _)| bitmap.is_alive());
    }

    /// `None` if it is larger than the device's textures can be.
    fn texture(&mut self, bitmap: &Shared<Bitmap>, uplink: &mut Uplink) -> Option<Texture> {
        if bitmap.size().max_element() > self.textures.max_side() {
            return None;
        }
        let (_, texture) = self.bitmaps.entry(bitmap.id()).or_insert_with(|| {
            let texture = self.textures.create(bitmap.size(), 1, FORMAT, TextureUsages::COPY_DST);
            uplink.write_bitmap(bitmap, &texture, UVec2::ZERO, 0);
            (bitmap.watch(), texture)
        });
        Some(texture.clone())
    }
}
