//! The shared values that both ends of a stream know, by id.

use rustc_hash::FxHashMap;

use super::wire::Id;
use super::{MAX_DEPTH, MAX_ITEMS, MAX_STORED, StreamError};
use crate::view::Mesh;
use crate::{Bitmap, Content, GlyphRun, Primitive, Segment, Shared, SharedId};

/// A value that is sent once.
#[derive(Debug)]
pub enum Resource {
    Bitmap(Shared<Bitmap>),
    Run(Shared<GlyphRun>),
    Mesh(Shared<Mesh>),
    Segment(Shared<Segment>),
}

#[derive(Debug)]
struct Entry {
    resource: Resource,
    /// The uses by other entries, and as the root.
    uses: usize,
    /// The levels of segments in it.
    depth: usize,
    /// The items in it, counting a shared one each time.
    items: usize,
}

/// Ids depend only on the order of calls, so an encoder's table and a decoder's stay alike. The limits are checked
/// here, so an encoder writes nothing that a decoder would refuse.
#[derive(Debug, Default)]
pub struct Table {
    entries: Vec<Option<Entry>>,
    free: Vec<Id>,
    ids: FxHashMap<SharedId, Id>,
    root: Option<Id>,
    /// The items that are in memory, counting a shared one once.
    stored: usize,
}

impl Table {
    /// The id of a value, if it is here.
    pub fn id<T>(&self, value: &Shared<T>) -> Option<Id> {
        self.ids.get(&value.id()).copied()
    }

    pub fn bitmap(&self, id: Id) -> Result<Shared<Bitmap>, StreamError> {
        let Some(Resource::Bitmap(bitmap)) = self.resource(id) else { return Err(unknown("bitmap", id)) };
        Ok(bitmap.clone())
    }

    pub fn run(&self, id: Id) -> Result<Shared<GlyphRun>, StreamError> {
        let Some(Resource::Run(run)) = self.resource(id) else { return Err(unknown("glyph run", id)) };
        Ok(run.clone())
    }

    pub fn mesh(&self, id: Id) -> Result<Shared<Mesh>, StreamError> {
        let Some(Resource::Mesh(mesh)) = self.resource(id) else { return Err(unknown("mesh", id)) };
        Ok(mesh.clone())
    }

    pub fn segment(&self, id: Id) -> Result<Shared<Segment>, StreamError> {
        let Some(Resource::Segment(segment)) = self.resource(id) else { return Err(unknown("segment", id)) };
        Ok(segment.clone())
    }

    /// Adds a value whose parts are all here already.
    pub fn insert(&mut self, resource: Resource) -> Result<Id, StreamError> {
        let (mut depth, mut items) = (0, resource.own_items());
        resource.for_each_part(|part| {
            if let Some(entry) = &mut self.entries[self.ids[&part].0 as usize] {
                entry.uses += 1;
                depth = depth.max(entry.depth);
                items = items.saturating_add(entry.items);
            }
        });
        depth += usize::from(matches!(resource, Resource::Segment(_)));
        self.stored += resource.stored_items();
        if depth > MAX_DEPTH {
            return Err(StreamError::TooDeep);
        }
        if items > MAX_ITEMS || self.stored > MAX_STORED {
            return Err(StreamError::TooLarge);
        }
        let id = self.free.pop().unwrap_or_else(|| {
            self.entries.push(None);
            Id(self.entries.len() as u32 - 1)
        });
        self.ids.insert(resource.shared_id(), id);
        self.entries[id.0 as usize] = Some(Entry { resource, uses: 0, depth, items });
        Ok(id)
    }

    /// Ends a frame: frees all that the last root reached and this one, which must be here, does not.
    pub fn set_root(&mut self, root: Option<Id>) {
        if let Some(entry) = root.and_then(|id| self.entries[id.0 as usize].as_mut()) {
            entry.uses += 1;
        }
        let mut released = Vec::from_iter(std::mem::replace(&mut self.root, root));
        while let Some(id) = released.pop() {
            let is_last_use = |entry: &mut Entry| {
                entry.uses -= 1;
                entry.uses == 0
            };
            if let Some(Entry { resource, .. }) = self.entries[id.0 as usize].take_if(is_last_use) {
                resource.for_each_part(|part| released.push(self.ids[&part]));
                self.ids.remove(&resource.shared_id());
                self.stored -= resource.stored_items();
                self.free.push(id);
            }
        }
    }

    fn resource(&self, id: Id) -> Option<&Resource> {
        self.entries.get(id.0 as usize)?.as_ref().map(|entry| &entry.resource)
    }
}

fn unknown(kind: &str, id: Id) -> StreamError {
    StreamError::Damaged(format!("there is no {kind} with the id {}", id.0))
}

impl Resource {
    fn shared_id(&self) -> SharedId {
        match self {
            Self::Bitmap(bitmap) => bitmap.id(),
            Self::Run(run) => run.id(),
            Self::Mesh(mesh) => mesh.id(),
            Self::Segment(segment) => segment.id(),
        }
    }

    /// What it counts towards [`MAX_ITEMS`], apart from its parts.
    fn own_items(&self) -> usize {
        match self {
            Self::Bitmap(_) => 0,
            Self::Run(run) => run.glyphs().len(),
            Self::Mesh(mesh) => mesh.items(),
            Self::Segment(segment) => match segment.content() {
                Content::Primitives(primitives) => {
                    let items = |it: &Primitive| if let Primitive::View(view) = it { view.own_items() } else { 1 };
                    1 + primitives.iter().map(items).sum::<usize>()
                }
                Content::Group(_) => 1,
            },
        }
    }

    /// What it counts towards [`MAX_STORED`]. A few bytes can copy a long list of children, so the input's length is no bound.
    fn stored_items(&self) -> usize {
        let mut parts = 0;
        self.for_each_part(|_| parts += 1);
        self.own_items().max(parts).max(1)
    }

    fn for_each_part(&self, mut visit: impl FnMut(SharedId)) {
        match self {
            Self::Bitmap(_) => {}
            Self::Run(run) => run.glyphs().iter().for_each(|glyph| visit(glyph.bitmap.id())),
            Self::Mesh(mesh) => mesh.texture().into_iter().for_each(|texture| visit(texture.id())),
            Self::Segment(segment) => match segment.content() {
                Content::Primitives(primitives) => {
                    primitives.iter().for_each(|it| for_each_shared_part(it, &mut visit))
                }
                Content::Group(group) => {
                    let mask = group.layer.as_ref().and_then(|layer| layer.mask.as_ref());
                    group.children.iter().map(|child| &child.segment).chain(mask).map(Shared::id).for_each(visit);
                }
            },
        }
    }
}

fn for_each_shared_part(primitive: &Primitive, mut visit: impl FnMut(SharedId)) {
    match primitive {
        Primitive::Image(image) => visit(image.bitmap.id()),
        Primitive::Text { run, .. } => visit(run.id()),
        Primitive::View(view) => view.instances.iter().for_each(|instance| visit(instance.mesh.id())),
        Primitive::Fill(..)
        | Primitive::Border(_)
        | Primitive::Gradient(_)
        | Primitive::Shadow(_)
        | Primitive::Shader(..) => {}
    }
}
