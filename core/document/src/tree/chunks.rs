//! Summaries of runs of children, so that a change in a long list does not visit every row.

use footlight_draw::Rect;

use super::{Dirty, Node, NodeId, Tree};

/// How many children one chunk stands for. A node with fewer than two chunks' worth has none.
pub const CHUNK: usize = 32;

#[derive(Clone, Copy)]
pub struct Chunk {
    /// At least the `BELOW` flags for the work in these children.
    pub dirty: Dirty,
    pub reach: Reach,
}

/// How far some children's pictures reach.
#[derive(Clone, Copy)]
pub struct Reach {
    /// Of those that scroll with their parent, in its content box.
    pub content: Rect,
    pub parts: Rect,
    /// The most clips that any of them ignores.
    pub escapes: u8,
}

impl Reach {
    pub const NOTHING: Self = Self { content: Rect::NOTHING, parts: Rect::NOTHING, escapes: 0 };

    /// Whether any of their content may be seen in `window`.
    pub fn may_show_in(&self, window: Rect) -> bool {
        self.escapes > 0 || !self.content.intersection(window).is_empty()
    }

    pub fn union(self, other: Self) -> Self {
        let escapes = self.escapes.max(other.escapes);
        Self { content: self.content.union(other.content), parts: self.parts.union(other.parts), escapes }
    }
}

/// A walk through a node's children that can skip whole chunks. It holds no borrow, so the tree may change on the way.
pub struct Cursor {
    parent: NodeId,
    next: usize,
}

impl Cursor {
    pub fn new(parent: NodeId) -> Self {
        Self { parent, next: 0 }
    }

    /// The next child that is in a chunk that `is_wanted`.
    #[inline]
    pub fn next_in(&mut self, tree: &Tree, is_wanted: impl Fn(&Chunk) -> bool) -> Option<NodeId> {
        let Node { children, chunks, .. } = &tree[self.parent];
        if self.next.is_multiple_of(CHUNK) {
            self.next += CHUNK * chunks.iter().skip(self.next / CHUNK).take_while(|chunk| !is_wanted(chunk)).count();
        }
        self.next += 1;
        children.get(self.next - 1).copied()
    }

    /// The next child.
    #[inline]
    pub fn next(&mut self, tree: &Tree) -> Option<NodeId> {
        self.next_in(tree, |_| true)
    }

    /// The next child that has any of the flags of `stage`.
    #[inline]
    pub fn next_marked(&mut self, tree: &mut Tree, stage: Dirty) -> Option<NodeId> {
        loop {
            let child = self.next_in(tree, |chunk| chunk.dirty.intersects(stage))?;
            let index = self.next - 1;
            if index.is_multiple_of(CHUNK)
                && let Some(chunk) = tree[self.parent].chunks.get_mut(index / CHUNK)
            {
                chunk.dirty.remove(stage);
            }
            if tree[child].dirty.intersects(stage) {
                return Some(child);
            }
        }
    }
}

impl Tree {
    /// Makes the chunks of `parent`, if its children have changed since they were made.
    pub(super) fn index_children(&mut self, parent: NodeId) {
        let count = self[parent].children.len();
        if count >= 2 * CHUNK && self[parent].chunks.is_empty() {
            self.mark(parent, Dirty::COMPOSE);
            self[parent].chunks =
                vec![Chunk { dirty: Dirty::all(), reach: Reach::NOTHING }; count.div_ceil(CHUNK)].into();
            for index in 0..count {
                let child = self[parent].children[index];
                self[child].chunk = (index / CHUNK) as u32;
            }
        }
    }
}
