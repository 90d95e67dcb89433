//! From draw lists to bytes.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::table::{Resource, Table};
use super::wire::{self, Children, Id, MAGIC, Record};
use super::{MAX_DEPTH, StreamError, VERSION};
use crate::{Bitmap, Content, DrawList, GlyphRun, Group, Image, Placement, Primitive, Segment, Shared};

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
        let mut writer = Writer { table: &mut self.table, bytes };
        let root = list.root.as_ref().map(|root| writer.segment(root, last_root.as_ref(), 1)).transpose()?;
        self.table.set_root(root);
        Record::Frame { size: list.size, root }.write(bytes)
    }
}

/// Gives the ids of values, first defining those that the table lacks.
struct Writer<'a> {
    table: &'a mut Table,
    bytes: &'a mut Vec<u8>,
}

impl Writer<'_> {
    /// `replaced` is a guess at the last frame's version of `segment`.
    fn segment(
        &mut self,
        segment: &Shared<Segment>,
        replaced: Option<&Shared<Segment>>,
        depth: usize,
    ) -> Result<Id, StreamError> {
        if let Some(id) = self.table.id(segment) {
            return Ok(id);
        }
        let record = match segment.content() {
            _ if depth > MAX_DEPTH => return Err(StreamError::TooDeep),
            Content::Primitives(primitives) => {
                Record::Leaf(primitives.iter().map(|primitive| self.primitive(primitive)).collect::<Result<_, _>>()?)
            }
            Content::Group(group) => Record::Group(self.group(group, replaced, depth)?),
        };
        self.define(&record, Resource::Segment(segment.clone()))
    }

    fn group<'g>(
        &mut self,
        group: &'g Group,
        replaced: Option<&Shared<Segment>>,
        depth: usize,
    ) -> Result<wire::Group<'g>, StreamError> {
        let (base, old) = match replaced.map(|segment| (segment, segment.content())) {
            Some((segment, Content::Group(group))) => (self.table.id(segment), &*group.children),
            _ => (None, &[][..]),
        };
        let children = self.children(&group.children, old, depth + 1)?;
        let layer = match &group.layer {
            Some(layer) => Some(wire::Layer {
                backdrop: Cow::Borrowed(&layer.backdrop),
                filters: Cow::Borrowed(&layer.filters),
                mask: layer.mask.as_ref().map(|mask| self.segment(mask, None, depth + 1)).transpose()?,
            }),
            None => None,
        };
        Ok(wire::Group { base, children, clip: group.clip.as_deref().copied(), layer })
    }

    /// Describes `new` by the runs that it keeps of `old`, so that a change to one row of a long list sends one row.
    fn children(&mut self, new: &[Placement], old: &[Placement], depth: usize) -> Result<Vec<Children>, StreamError> {
        let index_of: FxHashMap<_, _> = old.iter().enumerate().map(|(index, old)| (old.segment.id(), index)).collect();
        let mut children = Vec::new();
        let mut next = 0;
        for child in new {
            let is_child = |&index: &usize| old.get(index).is_some_and(|old| is_identical(old, child));
            let kept =
                Some(next).filter(is_child).or_else(|| index_of.get(&child.segment.id()).copied().filter(is_child));
            match (kept, children.last_mut()) {
                (Some(index), Some(Children::Kept(run))) if run.end == index => run.end += 1,
                (Some(index), _) => children.push(Children::Kept(index..index + 1)),
                (None, _) => {
                    let segment = self.segment(&child.segment, old.get(next).map(|old| &old.segment), depth)?;
                    children.push(Children::New {
                        segment,
                        transform: child.transform.clone(),
                        opacity: child.opacity,
                    });
                }
            }
            next = kept.unwrap_or(next) + 1;
        }
        Ok(children)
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
        })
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

/// Whether they place the very same segment in the same way. `==` would compare the segments' contents.
fn is_identical(a: &Placement, b: &Placement) -> bool {
    a.segment.id() == b.segment.id() && a.transform == b.transform && a.opacity == b.opacity
}
