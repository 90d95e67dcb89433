//! The marks that lead each stage to what changed.

use super::{NodeId, Tree};

bitflags::bitflags! {
    /// Work that a node is waiting for. Each stage has a `BELOW` flag on the nodes above, so it finds its work from the
    /// root without looking anywhere else.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Dirty: u16 {
        /// It may match other rules.
        const MATCH = 1;
        /// All in it may match other rules.
        const MATCH_ALL = 1 << 1;
        /// A bound value or a clock has moved its style.
        const OVERLAY = 1 << 2;
        /// It has just been made, and so has all in it.
        const NEW = 1 << 3;
        const STYLE_BELOW = 1 << 4;

        /// Its content must be laid out again.
        const LAYOUT = 1 << 5;
        const LAYOUT_BELOW = 1 << 6;
        /// Its text must be shaped again, when it is next laid out.
        const SHAPE = 1 << 7;

        /// It, its parts, or the positioned boxes in it must be placed again.
        const PLACE = 1 << 8;
        const PLACE_BELOW = 1 << 9;

        /// Its own primitives must be made again.
        const PAINT = 1 << 10;
        /// Its segments must be put together again.
        const COMPOSE = 1 << 11;
        /// Its segments stand, but go elsewhere or fade.
        const MOVE = 1 << 12;
        const PAINT_BELOW = 1 << 13;
    }
}

impl Dirty {
    pub const ANY_STYLE: Self = Self::from_bits_retain(0b1_1111);
    pub const ANY_LAYOUT: Self = Self::LAYOUT.union(Self::LAYOUT_BELOW);
    pub const ANY_PLACE: Self = Self::PLACE.union(Self::PLACE_BELOW);
    pub const ANY_PAINT: Self = Self::PAINT.union(Self::COMPOSE).union(Self::MOVE).union(Self::PAINT_BELOW);

    /// The flags that lead to these from above.
    #[inline]
    fn trail(self) -> Self {
        let below = |stage: Self, below: Self| if self.intersects(stage) { below } else { Self::empty() };
        below(Self::ANY_STYLE, Self::STYLE_BELOW)
            | below(Self::ANY_LAYOUT, Self::LAYOUT_BELOW)
            | below(Self::ANY_PLACE, Self::PLACE_BELOW)
            | below(Self::ANY_PAINT, Self::PAINT_BELOW)
    }

    /// Clears `flags`, and gives those of them that were set.
    #[inline]
    pub fn take(&mut self, flags: Self) -> Self {
        let taken = *self & flags;
        self.remove(flags);
        taken
    }
}

impl Tree {
    /// Marks a node, and the way to it.
    #[inline]
    pub fn mark(&mut self, id: NodeId, flags: Dirty) {
        let node = &mut self[id];
        node.dirty |= flags;
        let (mut above, mut chunk, trail) = (node.parent, node.chunk, flags.trail());
        while let Some(node) = above.map(|id| &mut self[id]) {
            if let Some(chunk) = node.chunks.get_mut(chunk as usize) {
                chunk.dirty |= trail;
            }
            if node.dirty.contains(trail) {
                return;
            }
            node.dirty |= trail;
            (above, chunk) = (node.parent, node.chunk);
        }
    }

    /// Marks an element whose box, and not only its content, may take other room.
    pub fn mark_resized(&mut self, id: NodeId) {
        let owner = self.owner(id);
        self.mark(id, Dirty::LAYOUT | Dirty::PLACE | Dirty::COMPOSE);
        self.mark(owner, Dirty::PLACE);
        if let Some(parent) = self[owner].parent.filter(|_| self[owner].kind.is_in_flow()) {
            self.mark(parent, Dirty::LAYOUT);
        }
    }
}
