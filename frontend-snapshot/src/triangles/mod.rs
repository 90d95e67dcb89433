//! Draw lists as plain triangles, for a host with a renderer of its own.
//!
//! Square fills, glyphs and images become quads. All else is *baked*: drawn by the CPU renderer, kept for as long as
//! its segment lives, and shown as an image.

mod atlas;
mod bakery;
mod mesher;

use std::ops::Range;

use atlas::Atlas;
use bakery::Bakery;
use footlight_draw::{DrawList, Rect, UVec2};
use mesher::{Mesher, Quads};

/// Turns one stream of draw lists into triangles, and remembers which pixels the host has.
#[derive(Default)]
pub struct Tessellator {
    atlas: Atlas,
    bakery: Bakery,
}

/// One frame. Make the uploads, and then draw each batch in order with premultiplied blending (`ONE`,
/// `ONE_MINUS_SRC_ALPHA`), no depth test and no culling. A pixel is its vertex colour times its bilinear texel.
#[derive(Clone, Debug, Default)]
pub struct Triangles {
    /// Pixels that are new since the last frame.
    pub uploads: Vec<Upload>,
    /// The corners.
    pub vertices: Vec<Vertex>,
    /// Three corners for each triangle.
    pub indices: Vec<u32>,
    /// Back to front.
    pub batches: Vec<Batch>,
}

/// A corner of a triangle.
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Vertex {
    /// In pixels from the viewport's top left corner.
    pub position: [f32; 2],
    /// In its batch's texture, from 0 to 1.
    pub uv: [f32; 2],
    /// Premultiplied sRGB, which is not to be converted.
    pub color: [u8; 4],
}

/// One draw call.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    /// The number of its texture.
    pub texture: usize,
    /// Whole pixels of the viewport, from its top left corner.
    pub scissor: Rect,
    /// Its part of [`Triangles::indices`].
    pub indices: Range<usize>,
}

/// A rectangle of a texture. Textures are numbered from 0, and each is to be made when it is first named.
#[derive(Clone, Debug, PartialEq)]
pub struct Upload {
    /// The number of the texture.
    pub texture: usize,
    /// The top left texel.
    pub origin: UVec2,
    /// Width and height.
    pub size: UVec2,
    /// Four bytes of premultiplied sRGB a texel, in rows from the top.
    pub rgba: Vec<u8>,
}

impl Tessellator {
    /// The width and height of every texture, which any OpenGL ES 3 device allows.
    pub const TEXTURE_SIDE: u32 = 2048;

    /// The triangles of `list`. They may use the uploads of every earlier call.
    pub fn tessellate(&mut self, list: &DrawList) -> Triangles {
        self.bakery.sweep();
        self.atlas.sweep();
        let mut mesher = Mesher {
            quads: Quads { atlas: &mut self.atlas, triangles: Triangles::default() },
            bakery: &mut self.bakery,
        };
        list.walk(&mut mesher);
        let Quads { atlas, triangles } = mesher.quads;
        Triangles { uploads: std::mem::take(&mut atlas.uploads), ..triangles }
    }
}
