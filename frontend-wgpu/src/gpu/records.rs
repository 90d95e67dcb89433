//! The records that shaders read. Each has a twin in `shaders/records.wgsl` or `shaders/effect.wgsl`.

use bytemuck::{Pod, Zeroable};
use footlight_draw::{Color, Shape, Transform, UVec2, Vec2};
use glam::Mat3;

use crate::pixels::RectExt;

/// The unit of the heap, which holds [`Quad`]s and their [`Detail`]s.
pub type Word = [u32; 4];

/// How a quad colours its pixels, and what its [`Detail`] means.
#[derive(Clone, Copy)]
pub enum Kind {
    /// Its own area in one colour. It has no detail.
    Rect,
    /// A whole bitmap at its own size. It has no detail.
    Sprite,
    /// The outer shape in one colour.
    Fill,
    /// The ring between the shapes. The numbers are widths and the words colours, both left, top, right, bottom.
    Border,
    /// The numbers are the scale and then the offset from the shape's corner to the bitmap. The first two words are the
    /// bitmap's place and size.
    Image,
    /// The numbers are the start, and the direction divided by the length. The words are the ramp's place and size, its
    /// first offset, and the reciprocal of its span.
    Linear,
    /// As `Linear`, with the centre and the reciprocals of the radii.
    Radial,
    /// As `Linear`, with the centre and the angle in turns.
    Conic,
    /// The inner shape, blurred by the first number and seen outside the outer shape.
    Shadow,
    /// All but the inner shape, blurred by the first number and seen inside the outer shape.
    InsetShadow,
    /// The outer shape, coloured by the host's shader.
    Host,
}

/// A primitive, a part of one, or a glyph.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Quad {
    /// What it covers, in its leaf's coordinates.
    pub area: [f32; 4],
    /// A [`Kind`].
    pub kind: u8,
    /// [`Quad::REPEAT`], and below it a bit for each edge of `area` along which another quad continues the primitive.
    pub flags: u8,
    /// The page of the texture that holds its bitmap.
    pub page: u16,
    /// Multiplies every pixel.
    pub color: u32,
    /// The texel for the top left pixel, where texels and pixels match one to one.
    pub texel: u32,
    /// How many words after the quad its detail lies.
    pub detail: u32,
}

impl Quad {
    /// The words that one takes.
    pub const WORDS: u32 = (size_of::<Self>() / size_of::<Word>()) as u32;
    /// The flag of a bitmap or gradient that repeats.
    pub const REPEAT: u8 = 16;
}

/// What the quads of one primitive share. See [`Kind`].
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Detail {
    pub outer: Outline,
    pub inner: Outline,
    pub numbers: [f32; 4],
    pub words: [u32; 4],
}

impl Detail {
    /// The words that one takes.
    pub const WORDS: u32 = (size_of::<Self>() / size_of::<Word>()) as u32;
}

/// A [`Shape`], arranged so that a shader can work on all its corners at once.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Outline {
    rect: [f32; 4],
    radii_x: [f32; 4],
    radii_y: [f32; 4],
}

impl From<&Shape> for Outline {
    fn from(shape: &Shape) -> Self {
        let radii = shape.radii.map(|radius| if radius.cmpgt(Vec2::ZERO).all() { radius } else { Vec2::ZERO });
        Self { rect: shape.rect.to_array(), radii_x: radii.map(|r| r.x), radii_y: radii.map(|r| r.y) }
    }
}

/// One quad to draw. A draw call is a range of these.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Entry {
    /// The quad's address in the heap.
    pub quad: u32,
    /// The index of its [`Placement`].
    pub placement: u32,
}

/// Where a leaf is this frame.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Placement {
    /// The pixels that it may touch.
    pub scissor: [f32; 4],
    /// How far it is moved, if it has no warp.
    pub offset: [f32; 2],
    pub opacity: f32,
    /// The index of the innermost [`Clip`] that the scissor cannot stand for, or 0.
    pub clip: u32,
    /// The index of its [`Warp`]. The first is the identity.
    pub warp: u32,
    pub padding: [u32; 3],
}

/// A `mat3x3f`, whose columns are padded.
type Matrix = [[f32; 4]; 3];

/// A transform of the plane, in both directions.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Warp {
    forward: Matrix,
    pub inverse: Matrix,
}

impl Warp {
    /// Changes nothing.
    pub fn identity() -> Self {
        Self { forward: padded(Mat3::IDENTITY), inverse: padded(Mat3::IDENTITY) }
    }

    /// `None` if `transform` flattens the plane, so that nothing on it shows.
    pub fn new(transform: &Transform) -> Option<Self> {
        let forward = transform.homography();
        let inverse = forward.as_dmat3().try_inverse()?.as_mat3();
        inverse.is_finite().then(|| Self { forward: padded(forward), inverse: padded(inverse) })
    }
}

fn padded(matrix: Mat3) -> Matrix {
    matrix.to_cols_array_2d().map(|[x, y, z]| [x, y, z, 0.0])
}

/// A clip that is rounded, transformed or off the pixel grid.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Clip {
    /// From the viewport to the outline's coordinates.
    pub inverse: Matrix,
    pub outline: Outline,
    /// The index of the next clip out, or 0.
    pub parent: u32,
    pub padding: [u32; 3],
}

/// One step that fills a rectangle from a texture.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Effect {
    /// The rectangle to fill, as shares of the pass's area.
    pub place: [f32; 4],
    /// The texture coordinates that go there.
    pub source: [f32; 4],
    /// The texture coordinates of the outermost texels that may be read.
    pub limits: [f32; 4],
    /// For recolouring: each new channel as weights of the old ones.
    pub weights: [[f32; 4]; 4],
    /// For blurring: the step to the next texel, then the standard deviation and the radius, in texels.
    pub blur: [f32; 4],
}

/// A colour as `unpack4x8unorm` reads it.
pub fn pack_color(color: Color) -> u32 {
    u32::from_le_bytes([color.r, color.g, color.b, color.a])
}

/// A texel's place or a bitmap's size, in one word.
pub fn pack_pair(pair: UVec2) -> u32 {
    pair.x | pair.y << 16
}
