//! Leaf segments as quads, kept on the GPU for as long as the segment lives.

mod encode;
mod ramp;
mod slice;

use std::collections::hash_map::Entry;
use std::ops::Range;
use std::sync::Arc;

use bytemuck::cast_slice;
use footlight_draw::{Color, Primitive, Rect, Segment, Shared, SharedId, Watch};
use range_alloc::RangeAllocator;
use rustc_hash::FxHashMap;

pub use self::encode::Supplies;
use self::encode::{Encoded, Encoder};
use crate::gpu::atlas::Slot;
use crate::gpu::pipelines::{ShaderId, Tier};
use crate::gpu::records::{Quad, Word};
use crate::gpu::table::Table;
use crate::gpu::texture::Texture;

/// The texture that a draw call reads.
#[derive(Clone, PartialEq)]
pub enum Source {
    Atlas,
    /// A large bitmap, or a layer.
    Own(Arc<Texture>),
    /// What the host drew before the UI.
    Host,
}

/// What quads need from the draw call that they are in.
#[derive(Clone, PartialEq)]
pub struct Material {
    pub tier: Tier,
    pub source: Option<Source>,
    pub shader: Option<ShaderId>,
}

impl From<Tier> for Material {
    fn from(tier: Tier) -> Self {
        Self { tier, source: None, shader: None }
    }
}

/// Consecutive quads that lie close together and need the same, such as a line of text.
#[derive(Clone)]
pub struct Run {
    /// The first quad's address in the heap.
    pub address: u32,
    pub quads: u32,
    pub bounds: Rect,
    pub material: Material,
    /// The colour, if it is one opaque quad that fills its bounds.
    pub opaque: Option<Color>,
}

struct Leaf {
    segment: Watch<Segment>,
    words: Range<u32>,
    runs: Box<[Run]>,
    /// If it has a 3D view, the list that last showed it.
    view_shown: Option<u64>,
    /// Keeps its bitmaps where its quads expect them.
    _slots: Box<[Arc<Slot>]>,
}

/// Every leaf that has been drawn and is still alive, and the owner of the heap's space.
pub struct Leaves {
    leaves: FxHashMap<SharedId, Leaf>,
    space: RangeAllocator<u32>,
    /// The quads that last for one list only.
    passing: Vec<Range<u32>>,
    scratch: Encoded,
    /// Counts the lists.
    now: u64,
}

impl Leaves {
    pub fn new(heap: &Table<Word>) -> Self {
        let space = RangeAllocator::new(0..heap.limit());
        Self { leaves: FxHashMap::default(), space, passing: Vec::new(), scratch: Encoded::default(), now: 0 }
    }

    /// The runs of a leaf, which is encoded if it is new. There are none if the heap is full.
    pub fn runs(
        &mut self,
        segment: &Shared<Segment>,
        primitives: &[Primitive],
        heap: &mut Table<Word>,
        supplies: Supplies,
    ) -> &[Run] {
        let vacancy = match self.leaves.entry(segment.id()) {
            Entry::Occupied(leaf) => {
                let leaf = leaf.into_mut();
                leaf.view_shown = leaf.view_shown.and(Some(self.now));
                return &leaf.runs;
            }
            Entry::Vacant(vacancy) => vacancy,
        };
        let encoded = &mut self.scratch;
        Encoder { out: encoded, supplies }.leaf(primitives);
        let (quads, details): (&[Word], &[Word]) = (cast_slice(&encoded.quads), cast_slice(&encoded.details));
        let length = u32::try_from(quads.len() + details.len()).unwrap_or(u32::MAX);
        let Ok(words) = self.space.allocate_range(length.max(1)) else { return &[] };
        heap.write(words.start as usize, quads);
        heap.write(words.start as usize + quads.len(), details);
        let runs = encoded.runs.drain(..).map(|run| Run { address: words.start + run.address, ..run }).collect();
        let view_shown = primitives.iter().any(|it| matches!(it, Primitive::View(_))).then_some(self.now);
        &vacancy
            .insert(Leaf {
                segment: segment.watch(),
                words,
                runs,
                view_shown,
                _slots: encoded.slots.drain(..).collect(),
            })
            .runs
    }

    /// Stores a quad until the next [`Leaves::sweep`], and returns its address.
    pub fn passing_quad(&mut self, quad: Quad, heap: &mut Table<Word>) -> Option<u32> {
        let words = self.space.allocate_range(Quad::WORDS).ok()?;
        heap.write(words.start as usize, cast_slice(&[quad]));
        self.passing.push(words.clone());
        Some(words.start)
    }

    /// Starts a new list. Frees the leaves that no longer exist, and those that hold the picture of a view that the
    /// last list did not show.
    pub fn sweep(&mut self) {
        let last = self.now;
        self.now += 1;
        self.evict(|leaf| !leaf.segment.is_alive() || leaf.view_shown.is_some_and(|shown| shown < last));
    }

    /// Forgets every leaf.
    pub fn clear(&mut self) {
        self.evict(|_| true);
    }

    fn evict(&mut self, unwanted: impl Fn(&Leaf) -> bool) {
        self.passing.extend(self.leaves.extract_if(|_, leaf| unwanted(leaf)).map(|(_, leaf)| leaf.words));
        // In order of address, neighbours merge at once and the free list stays short.
        self.passing.sort_unstable_by_key(|words| words.start);
        for words in self.passing.drain(..) {
            self.space.free_range(words);
        }
    }
}
