//! Remembered layouts, and finding how far a change reaches.

use footlight_draw::Rect;
use footlight_style::values::Display;
use smallvec::SmallVec;

use super::floats::Floats;
use super::intrinsic::Fit;
use super::{Content, HeightUse, Layout, Space};
use crate::controls::Kind;
use crate::tree::{BoxKind, Cursor, Dirty, NodeId};

/// How many answers a box keeps from earlier passes. Within a pass it keeps all, or nesting would cost exponential time.
const KEPT_ANSWERS: usize = 3;

/// What a box's content has been asked, and what it answered.
#[derive(Default)]
pub struct Memo {
    answers: SmallVec<[Answer; 1]>,
    /// The answer that the boxes in it are now in place for.
    current: Option<u16>,
    /// Whether something around it rests on an answer that is not here.
    is_partial: bool,
    /// Its narrowest and widest widths, by [`Fit`].
    pub(super) widths: [Option<f32>; 2],
    /// What the absolute and the relative boxes in it were placed against, if it is their frame.
    pub frame: Option<Box<[Rect; 2]>>,
}

#[derive(Clone, Copy)]
struct Answer {
    space: Space,
    content: Content,
    pass: u64,
}

impl Answer {
    fn fits(&self, space: &Space) -> bool {
        let asked = &self.space;
        let has_same_heights =
            (asked.height, asked.min_height, asked.max_height) == (space.height, space.min_height, space.max_height);
        asked.width == space.width
            && match self.content.height_use {
                _ if self.content.is_cut_short => asked == space,
                HeightUse::Ignores => true,
                HeightUse::Fills => {
                    has_same_heights || (asked.height.is_none() && space.height == Some(self.content.height))
                }
                HeightUse::Measures => has_same_heights,
            }
    }
}

impl Memo {
    fn forget(&mut self) -> Self {
        let frame = self.frame.take();
        std::mem::replace(self, Self { frame, ..Self::default() })
    }

    /// Notes that the boxes in it have been moved, for no answer.
    pub(super) fn disturb(&mut self) {
        self.current = None;
    }

    fn store(&mut self, answer: Answer, is_in_place: bool) {
        self.answers.retain(|old| !old.fits(&answer.space));
        if self.answers.len() >= KEPT_ANSWERS && self.answers[0].pass != answer.pass {
            self.answers.remove(0);
            self.is_partial = true;
        }
        self.current = u16::try_from(self.answers.len()).ok().filter(|_| is_in_place);
        self.answers.push(answer);
    }
}

impl Layout<'_> {
    /// Lays out the content of `id` in `space`, unless that is known. `floats` are those around it that it shares.
    pub(super) fn content(&mut self, id: NodeId, space: &Space, floats: Option<&mut Floats>) -> Content {
        let is_disturbed = floats.as_ref().is_some_and(|floats| floats.reach_below(0.0));
        let memo = &self.tree[id].memo;
        if let Some(index) = memo.answers.iter().position(|answer| answer.fits(space)).filter(|_| !is_disturbed) {
            let is_current = memo.current.map(usize::from) == Some(index);
            if is_current || !self.commits {
                self.is_in_place &= is_current;
                return memo.answers[index].content;
            }
        }
        self.assets.counts.laid_out += 1;
        self.assets.trace.iter_mut().for_each(|trace| trace.laid_out.push(id));
        let was_in_place = std::mem::replace(&mut self.is_in_place, true);
        let content = match self.tree[id].style.display {
            _ if self.tree.control_kind(id) == Some(Kind::TextArea) => self.text_area_content(id, space),
            _ if self.tree.control_kind(id).is_some_and(Kind::is_replaced) => {
                Content { baselines: None, ..self.flow(id, space, floats) }
            }
            Display::Flex | Display::InlineFlex | Display::Grid | Display::InlineGrid => self.flex_or_grid(id, space),
            Display::Table | Display::InlineTable => self.table(id, space),
            _ => self.flow(id, space, floats),
        };
        let memo = &mut self.tree[id].memo;
        if is_disturbed || content.leaves_floats {
            (memo.current, memo.is_partial) = (None, true);
        } else {
            memo.store(Answer { space: *space, content, pass: self.pass }, self.is_in_place && !content.is_cut_short);
        }
        self.is_in_place &= was_in_place;
        content
    }

    /// Runs `measure` for its result alone. What it lays out must be laid out again to be in place.
    pub(super) fn measure<T>(&mut self, measure: impl FnOnce(&mut Self) -> T) -> T {
        let outer = (std::mem::replace(&mut self.commits, false), self.is_in_place);
        let result = measure(self);
        (self.commits, self.is_in_place) = outer;
        result
    }

    /// Brings the marked content under `id` up to date, and tells whether the content around it must be laid out again.
    pub(super) fn refresh(&mut self, id: NodeId, is_parent_stale: bool) -> bool {
        if self.tree[id].kind == BoxKind::None {
            return false;
        }
        let dirty = self.tree[id].dirty.take(Dirty::ANY_LAYOUT);
        let mut is_stale = dirty.contains(Dirty::LAYOUT);
        if dirty.contains(Dirty::LAYOUT_BELOW) {
            let mut children = Cursor::new(id);
            while let Some(child) = children.next_marked(self.tree, Dirty::ANY_LAYOUT) {
                is_stale |= self.refresh(child, is_stale);
            }
        }
        if !is_stale {
            return false;
        }
        let old = self.tree[id].memo.forget();
        if !self.tree[id].kind.is_in_flow() {
            self.tree.mark(self.tree.owner(id), Dirty::PLACE);
            return false;
        }
        is_parent_stale || !self.answers_the_same(id, &old)
    }

    fn answers_the_same(&mut self, id: NodeId, old: &Memo) -> bool {
        let Some(current) = old.current.and_then(|index| old.answers.get(usize::from(index))) else { return false };
        let holds = |layout: &mut Self, answer: &Answer| {
            let mut floats = layout.shares_floats(id).then(Floats::default);
            layout.content(id, &answer.space, floats.as_mut()) == answer.content
        };
        let mut widths = [Fit::Narrowest, Fit::Widest].into_iter().zip(old.widths);
        !old.is_partial
            && old.answers.len() <= KEPT_ANSWERS
            && widths.all(|(fit, width)| width.is_none_or(|width| self.content_width(id, fit) == width))
            && old.answers.iter().all(|answer| self.measure(|layout| holds(layout, answer)))
            && holds(self, current)
    }
}
