//! A group as changes to the one that it replaces, so that a change to one row of a long list sends one row.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::table::Table;
use super::wire::{self, Children, Id};
use crate::{Content, Group, Placement, Segment, Shared};

/// A segment of this frame.
#[derive(Clone, Copy)]
pub struct Revision<'a> {
    pub segment: &'a Shared<Segment>,
    /// A guess at the last frame's version of it. A wrong one costs only bytes.
    pub replaced: Option<&'a Shared<Segment>>,
}

/// The group's record, or else the segments that must be defined before it.
pub fn describe_group<'a>(
    group: &'a Group,
    replaced: Option<&'a Shared<Segment>>,
    table: &Table,
) -> Result<wire::Group<'a>, Vec<Revision<'a>>> {
    let mut missing = Vec::new();
    let mut id_of = |revision: Revision<'a>| {
        let id = table.id(revision.segment);
        missing.extend(id.is_none().then_some(revision));
        id
    };
    let (base, old) = match replaced.map(|segment| (segment, segment.content())) {
        Some((segment, Content::Group(group))) => (table.id(segment), &*group.children),
        _ => (None, &[][..]),
    };
    let children = describe_children(&group.children, old, &mut id_of);
    let layer = group.layer.as_ref().map(|layer| wire::Layer {
        backdrop: Cow::Borrowed(&layer.backdrop),
        filters: Cow::Borrowed(&layer.filters),
        mask: layer.mask.as_ref().and_then(|segment| id_of(Revision { segment, replaced: None })),
    });
    let clip = group.clip.as_deref().copied();
    if missing.is_empty() { Ok(wire::Group { base, children, clip, layer }) } else { Err(missing) }
}

fn describe_children<'a>(
    new: &'a [Placement],
    old: &'a [Placement],
    mut id_of: impl FnMut(Revision<'a>) -> Option<Id>,
) -> Vec<Children> {
    let index_of: FxHashMap<_, _> = old.iter().enumerate().map(|(index, old)| (old.segment.id(), index)).collect();
    let mut children = Vec::new();
    // Where in `old` the next child would be if nothing were added, removed or reordered.
    let mut next = 0;
    for child in new {
        let Placement { segment, transform, opacity } = child;
        let is_child = |&index: &usize| old.get(index).is_some_and(|old| is_identical(old, child));
        let kept = Some(next).filter(is_child).or_else(|| index_of.get(&segment.id()).copied().filter(is_child));
        match (kept, children.last_mut()) {
            (Some(index), Some(Children::Kept(run))) if run.end == index => run.end += 1,
            (Some(index), _) => children.push(Children::Kept(index..index + 1)),
            (None, _) => {
                let id = id_of(Revision { segment, replaced: old.get(next).map(|old| &old.segment) });
                children.extend(id.map(|segment| Children::New {
                    segment,
                    transform: transform.clone(),
                    opacity: *opacity,
                }));
            }
        }
        next = kept.unwrap_or(next) + 1;
    }
    children
}

/// Whether they place the very same segment in the same way. `==` would compare the segments' contents.
fn is_identical(a: &Placement, b: &Placement) -> bool {
    a.segment.id() == b.segment.id() && a.transform == b.transform && a.opacity == b.opacity
}
