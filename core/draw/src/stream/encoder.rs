//! From draw lists to bytes.

use std::borrow::Cow;

use super::delta::{Revision, describe_group};
use super::table::{Resource, Table};
use super::wire::{self, Id, MAGIC, Record};
use super::{StreamError, VERSION};
use crate::view::Mesh;
use crate::{Bitmap, Content, DrawList, GlyphRun, Image, Primitive, Shared};

/// Writes a stream. The bytes depend only on what the lists hold and on which parts they share.
///
/// It keeps the last list alive. A new encoder begins with a keyframe, which may follow another stream's bytes.
#[derive(Debug, Default)]
pub struct Encoder {
    table: Table,
    last: Option<DrawList>,
}

impl Encoder {
    /// An encoder whose first frame is a keyframe.
    pub fn new() -> Self {
        Self::default()
    }

    /// Appends one frame to `bytes`. On an error it appends nothing, and the next frame is a keyframe.
    pub fn encode(&mut self, list: &DrawList, bytes: &mut Vec<u8>) -> Result<(), StreamError> {
        let length = bytes.len();
        self.write_frame(list, bytes).inspect_err(|_| {
            bytes.truncate(length);
            *self = Self::new();
        })
    }

    fn write_frame(&mut self, list: &DrawList, bytes: &mut Vec<u8>) -> Result<(), StreamError> {
        let identity = |list: &DrawList| (list.size, list.root.as_ref().map(Shared::id));
        match &self.last {
            Some(last) if identity(last) == identity(list) => return Record::Unchanged.write(bytes),
            Some(_) => {}
            None => bytes.extend(MAGIC.iter().chain(&[VERSION])),
        }
        let last_root = self.last.replace(list.clone()).and_then(|last| last.root);
        if let Some(segment) = &list.root {
            Writer { table: &mut self.table, bytes }.tree(Revision { segment, replaced: last_root.as_ref() })?;
        }
        let root = list.root.as_ref().and_then(|root| self.table.id(root));
        self.table.set_root(root);
        Record::Frame { size: list.size, root }.write(bytes)
    }
}

/// Defines the values that the table lacks, parts first.
struct Writer<'a> {
    table: &'a mut Table,
    bytes: &'a mut Vec<u8>,
}

impl Writer<'_> {
    /// It keeps its own stack, since a deep tree could overflow the thread's.
    fn tree(&mut self, root: Revision) -> Result<(), StreamError> {
        let mut stack = vec![root];
        while let Some(revision @ Revision { segment, replaced }) = stack.pop() {
            if self.table.id(segment).is_some() {
                continue;
            }
            let record = match segment.content() {
                Content::Primitives(primitives) => Record::Leaf(
                    primitives.iter().map(|primitive| self.primitive(primitive)).collect::<Result<_, _>>()?,
                ),
                Content::Group(group) => match describe_group(group, replaced, self.table) {
                    Ok(group) => Record::Group(group),
                    Err(missing) => {
                        stack.push(revision);
                        stack.extend(missing.into_iter().rev());
                        continue;
                    }
                },
            };
            self.define(&record, Resource::Segment(segment.clone()))?;
        }
        Ok(())
    }

    fn primitive<'p>(&mut self, primitive: &'p Primitive) -> Result<wire::Primitive<'p>, StreamError> {
        Ok(match *primitive {
            Primitive::Fill(shape, color) => wire::Primitive::Fill(shape, color),
            Primitive::Border(ref border) => wire::Primitive::Border(Cow::Borrowed(border)),
            Primitive::Gradient(ref gradient) => wire::Primitive::Gradient(Cow::Borrowed(gradient)),
            Primitive::Shadow(ref shadow) => wire::Primitive::Shadow(Cow::Borrowed(shadow)),
            Primitive::Image(Image { ref bitmap, rect, source, tint, repeat }) => {
                wire::Primitive::Image { bitmap: self.bitmap(bitmap)?, rect, source, tint, repeat }
            }
            Primitive::Text { origin, ref run, color } => wire::Primitive::Text { origin, run: self.run(run)?, color },
            Primitive::Shader(shape, ref name) => wire::Primitive::Shader(shape, name),
            Primitive::View(ref view) => {
                let meshes = view.instances.iter().map(|instance| self.mesh(&instance.mesh));
                wire::Primitive::View(Box::new(wire::View::new(view, meshes.collect::<Result<Vec<_>, _>>()?)))
            }
        })
    }

    fn mesh(&mut self, mesh: &Shared<Mesh>) -> Result<Id, StreamError> {
        if let Some(id) = self.table.id(mesh) {
            return Ok(id);
        }
        let texture = mesh.texture().map(|texture| self.bitmap(texture)).transpose()?;
        self.define(&Record::Mesh(Cow::Borrowed(mesh.data()), texture), Resource::Mesh(mesh.clone()))
    }

    fn run(&mut self, run: &Shared<GlyphRun>) -> Result<Id, StreamError> {
        if let Some(id) = self.table.id(run) {
            return Ok(id);
        }
        let glyphs = run.glyphs().iter().map(|glyph| Ok((self.bitmap(&glyph.bitmap)?, glyph.offset)));
        let record = Record::Run(glyphs.collect::<Result<_, _>>()?);
        self.define(&record, Resource::Run(run.clone()))
    }

    fn bitmap(&mut self, bitmap: &Shared<Bitmap>) -> Result<Id, StreamError> {
        if let Some(id) = self.table.id(bitmap) {
            return Ok(id);
        }
        let record = Record::Bitmap { size: bitmap.size(), format: bitmap.format(), pixels: bitmap.pixels() };
        self.define(&record, Resource::Bitmap(bitmap.clone()))
    }

    fn define(&mut self, record: &Record, resource: Resource) -> Result<Id, StreamError> {
        record.write(self.bytes)?;
        self.table.insert(resource)
    }
}
