//! The records of a stream, and their bytes.

use std::borrow::Cow;
use std::ops::Range;

use bincode::config::Config;
use bincode::error::DecodeError;
use glam::{Affine3, UVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::StreamError;
use crate::view::{Camera, Lighting, Line, Material, MeshData};
use crate::{Backdrop, Bitmap, Border, Color, Filter, Gradient, PixelFormat, Rect, Shadow, Shape, Transform};

/// Begins a keyframe, and is followed by the version. No [`Record`] begins so.
pub const MAGIC: &[u8] = b"FLDL";

/// Twice the largest bitmap.
const MAX_RECORD_BYTES: usize = 2 * Bitmap::MAX_SIDE as usize * Bitmap::MAX_SIDE as usize * 4;

/// A place in the table.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Id(pub u32);

/// A definition, or the end of a frame. None holds another, so reading one takes a fixed amount of stack; and bytes and
/// text are borrowed, so a damaged length allocates nothing.
#[derive(Serialize, Deserialize)]
pub enum Record<'a> {
    /// Ends a frame that is like the last.
    Unchanged,
    /// Ends a frame.
    Frame {
        size: UVec2,
        root: Option<Id>,
    },
    Bitmap {
        size: UVec2,
        format: PixelFormat,
        pixels: &'a [u8],
    },
    /// Each glyph's bitmap and offset.
    Run(Vec<(Id, Vec2)>),
    Leaf(#[serde(borrow)] Vec<Primitive<'a>>),
    Group(Group<'a>),
    /// A mesh and its texture.
    Mesh(Cow<'a, MeshData>, Option<Id>),
}

/// A [`crate::Primitive`] with ids for what it shares.
#[derive(Serialize, Deserialize)]
pub enum Primitive<'a> {
    Fill(Shape, Color),
    Border(Cow<'a, Border>),
    Gradient(Cow<'a, Gradient>),
    Shadow(Cow<'a, Shadow>),
    Image { bitmap: Id, rect: Rect, source: Rect, tint: Color, repeat: bool },
    Text { origin: Vec2, run: Id, color: Color },
    Shader(Shape, &'a str),
    View(Box<View<'a>>),
}

/// A [`crate::View`] with an `M` in place of each mesh.
#[derive(Serialize, Deserialize)]
pub struct View<'a, M = Id> {
    pub rect: Rect,
    pub camera: Camera,
    pub lighting: Lighting,
    /// Each one's mesh, transform, material and first joint.
    pub instances: Vec<(M, Affine3, Material, Option<u32>)>,
    pub joints: Cow<'a, [Affine3]>,
    pub lines: Cow<'a, [Line]>,
}

impl<'a, M> View<'a, M> {
    /// `meshes` has one for each instance.
    pub fn new(view: &'a crate::View, meshes: impl IntoIterator<Item = M>) -> Self {
        let crate::View { rect, camera, lighting, ref instances, ref joints, ref lines } = *view;
        let instances =
            instances.iter().zip(meshes).map(|(it, mesh)| (mesh, it.transform, it.material, it.first_joint));
        Self { rect, camera, lighting, instances: instances.collect(), joints: joints.into(), lines: lines.into() }
    }
}

/// A [`crate::Group`], as changes to an earlier one.
#[derive(Serialize, Deserialize)]
pub struct Group<'a> {
    /// The group that [`Children::Kept`] refers to.
    pub base: Option<Id>,
    pub children: Vec<Children>,
    pub clip: Option<Shape>,
    pub layer: Option<Layer<'a>>,
}

/// One or more of a group's children.
#[derive(Serialize, Deserialize)]
pub enum Children {
    /// These children of the base, as they are.
    Kept(Range<usize>),
    New {
        segment: Id,
        transform: Transform,
        opacity: Option<f32>,
    },
}

/// A [`crate::Layer`] with an id for its mask.
#[derive(Serialize, Deserialize)]
pub struct Layer<'a> {
    pub backdrop: Cow<'a, Option<Backdrop>>,
    pub filters: Cow<'a, [Filter]>,
    pub mask: Option<Id>,
}

impl<'a> Record<'a> {
    pub fn write(&self, bytes: &mut Vec<u8>) -> Result<(), StreamError> {
        match bincode::serde::encode_into_std_write(self, bytes, config()).map_err(StreamError::damaged)? {
            0..=MAX_RECORD_BYTES => Ok(()),
            _ => Err(StreamError::TooLarge),
        }
    }

    /// Takes one record off the front of `bytes`.
    pub fn read(bytes: &mut &'a [u8]) -> Result<Self, StreamError> {
        let (record, length) =
            bincode::serde::borrow_decode_from_slice(bytes, config()).map_err(|error| match error {
                DecodeError::UnexpectedEnd { .. } => StreamError::Truncated,
                error => StreamError::damaged(error),
            })?;
        *bytes = &bytes[length..];
        Ok(record)
    }
}

/// A hash of a value's bytes, which is the same on every machine.
pub fn digest(value: &impl Serialize) -> u64 {
    // Only a value of unknown length could fail, and draw lists have none.
    xxhash_rust::xxh3::xxh3_64(&bincode::serde::encode_to_vec(value, config()).unwrap_or_default())
}

/// A hash of all that a view shows.
pub fn view_digest(view: &crate::View) -> u64 {
    digest(&View::new(view, view.instances.iter().map(|instance| instance.mesh.digest())))
}

fn config() -> impl Config {
    bincode::config::standard().with_limit::<MAX_RECORD_BYTES>()
}
