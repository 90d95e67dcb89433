//! From bytes to draw lists.

use super::table::{Resource, Table};
use super::wire::{self, Children, MAGIC, Record};
use super::{MAX_STORED, StreamError, VERSION};
use crate::view::{Instance, Mesh, View};
use crate::{Bitmap, Content, DrawList, Glyph, GlyphRun, Group, Image, Layer, Placement, Primitive, Segment, Shared};

/// Reads a stream. Whatever was shared in and between the encoded lists is shared in and between the decoded ones.
///
/// Any bytes are safe to give it. There is no checksum, so damage that leaves them well-formed goes unnoticed.
#[derive(Debug, Default)]
pub struct Decoder {
    table: Table,
    last: Option<DrawList>,
}

impl Decoder {
    /// A decoder that expects a keyframe.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes one whole frame off the front of `bytes`. On an error it takes nothing, and expects a keyframe next.
    pub fn decode(&mut self, bytes: &mut &[u8]) -> Result<DrawList, StreamError> {
        let mut rest = *bytes;
        let list = self.read_frame(&mut rest).inspect_err(|_| *self = Self::new())?;
        *bytes = rest;
        Ok(self.last.insert(list).clone())
    }

    fn read_frame(&mut self, bytes: &mut &[u8]) -> Result<DrawList, StreamError> {
        match bytes.strip_prefix(MAGIC) {
            Some([VERSION, rest @ ..]) => (*self, *bytes) = (Self::new(), rest),
            Some([version, ..]) => return Err(StreamError::Version(*version)),
            _ if MAGIC.starts_with(bytes) => return Err(StreamError::Truncated),
            _ if self.last.is_none() => return Err(StreamError::NoKeyframe),
            _ => {}
        }
        loop {
            let resource = match Record::read(bytes)? {
                Record::Unchanged => return self.last.clone().ok_or(StreamError::NoKeyframe),
                Record::Frame { size, root } => {
                    let list = DrawList { size, root: root.map(|id| self.table.segment(id)).transpose()? };
                    self.table.set_root(root);
                    return Ok(list);
                }
                Record::Bitmap { size, format, pixels } => {
                    let bitmap = Bitmap::try_from((size, format, pixels.into())).map_err(StreamError::damaged)?;
                    Resource::Bitmap(Shared::new(bitmap))
                }
                Record::Run(glyphs) => {
                    let glyph = |(id, offset)| Ok(Glyph { bitmap: self.table.bitmap(id)?, offset });
                    Resource::Run(Shared::new(GlyphRun::new(convert(glyphs, glyph)?)))
                }
                Record::Leaf(primitives) => {
                    Resource::Segment(Segment::leaf(convert(primitives, |primitive| self.primitive(primitive))?))
                }
                Record::Group(group) => Resource::Segment(Segment::group(self.group(group)?)),
                Record::Mesh(data, texture) => {
                    let texture = texture.map(|id| self.table.bitmap(id)).transpose()?;
                    Resource::Mesh(Shared::new(Mesh::new(data.into_owned(), texture).map_err(StreamError::damaged)?))
                }
            };
            self.table.insert(resource)?;
        }
    }

    fn primitive(&self, primitive: wire::Primitive) -> Result<Primitive, StreamError> {
        Ok(match primitive {
            wire::Primitive::Fill(shape, color) => Primitive::Fill(shape, color),
            wire::Primitive::Border(border) => Primitive::Border(border.into_owned()),
            wire::Primitive::Gradient(gradient) => Primitive::Gradient(gradient.into_owned().into()),
            wire::Primitive::Shadow(shadow) => Primitive::Shadow(shadow.into_owned().into()),
            wire::Primitive::Image { bitmap, rect, source, tint, repeat } => {
                Primitive::Image(Image { bitmap: self.table.bitmap(bitmap)?, rect, source, tint, repeat })
            }
            wire::Primitive::Text { origin, run, color } => {
                Primitive::Text { origin, run: self.table.run(run)?, color }
            }
            wire::Primitive::Shader(shape, name) => Primitive::Shader(shape, name.into()),
            wire::Primitive::View(view) => Primitive::View(Box::new(self.view(*view)?)),
        })
    }

    fn view(&self, view: wire::View) -> Result<View, StreamError> {
        let wire::View { rect, camera, lighting, instances, joints, lines } = view;
        let instances = convert(instances, |(mesh, transform, material, first_joint)| {
            Ok(Instance { mesh: self.table.mesh(mesh)?, transform, material, first_joint })
        })?;
        Ok(View { rect, camera, lighting, instances: instances.into(), joints: joints.into(), lines: lines.into() })
    }

    fn group(&self, group: wire::Group) -> Result<Group, StreamError> {
        let base = group.base.map(|id| self.table.segment(id)).transpose()?;
        let old = match base.as_deref().map(Segment::content) {
            Some(Content::Group(base)) => &*base.children,
            _ => &[],
        };
        let mut children = Vec::new();
        for part in group.children {
            match part {
                Children::Kept(run) => children.extend_from_slice(
                    old.get(run).ok_or_else(|| StreamError::damaged("a group keeps children that never existed"))?,
                ),
                Children::New { segment, transform, opacity } => {
                    children.push(Placement { segment: self.table.segment(segment)?, transform, opacity });
                }
            }
            if children.len() > MAX_STORED {
                return Err(StreamError::TooLarge);
            }
        }
        let layer = group.layer.map(|layer| self.layer(layer)).transpose()?;
        Ok(Group { children: children.into(), clip: group.clip.map(Box::new), layer: layer.map(Box::new) })
    }

    fn layer(&self, layer: wire::Layer) -> Result<Layer, StreamError> {
        let mask = layer.mask.map(|id| self.table.segment(id)).transpose()?;
        Ok(Layer { backdrop: layer.backdrop.into_owned(), filters: layer.filters.into(), mask })
    }
}

fn convert<T, U>(items: Vec<T>, convert: impl Fn(T) -> Result<U, StreamError>) -> Result<Box<[U]>, StreamError> {
    items.into_iter().map(convert).collect()
}
