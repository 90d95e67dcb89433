//! Telling which element became which.

use std::collections::{BTreeMap, BTreeSet};

use footlight_document::ElementState;
use similar::{Algorithm, DiffTag, capture_diff_slices};

/// Two outlines, and which element of one is which of the other.
pub struct Trees<'a> {
    old: &'a [ElementState],
    new: &'a [ElementState],
    pub new_parents: Vec<Option<usize>>,
    /// The old index for each new one.
    matches: BTreeMap<usize, usize>,
}

impl<'a> Trees<'a> {
    pub fn new(old: &'a [ElementState], new: &'a [ElementState]) -> Self {
        let keys = |all: &'a [ElementState]| Vec::from_iter(all.iter().map(|it| (&it.tag, &it.id, &it.own_text)));
        let (mut matches, mut unmatched) = (BTreeMap::new(), BTreeSet::from_iter(0..old.len()));
        let edits = capture_diff_slices(Algorithm::Patience, &keys(old), &keys(new));
        for (tag, was, is) in edits.iter().map(|edit| edit.as_tag_tuple()) {
            // Among those that were replaced, one of the same kind has only changed its text.
            let mut was = was.peekable();
            for is in is {
                let is_alike = |was: &usize| (&old[*was].tag, &old[*was].id) == (&new[is].tag, &new[is].id);
                let found = if tag == DiffTag::Equal { was.next() } else { was.clone().find(is_alike) };
                while was.next_if(|was| Some(*was) <= found).is_some() {}
                matches.extend(found.filter(|was| unmatched.remove(was)).map(|was| (is, was)));
            }
        }
        // One with an id is itself wherever it has gone.
        for (is, element) in new.iter().enumerate().filter(|(_, element)| element.id.is_some()) {
            if !matches.contains_key(&is)
                && let Some(was) = unmatched.iter().copied().find(|was| old[*was].id == element.id)
            {
                unmatched.remove(&was);
                matches.insert(is, was);
            }
        }
        Self { old, new, new_parents: parents(new), matches }
    }

    pub fn pair(&self, new: usize) -> Option<(&'a ElementState, &'a ElementState)> {
        Some((&self.old[*self.matches.get(&new)?], &self.new[new]))
    }

    /// The outermost of the elements that are no more.
    pub fn gone(&self) -> impl Iterator<Item = &'a ElementState> {
        let kept = BTreeSet::from_iter(self.matches.values().copied());
        let all = self.old.iter().enumerate().zip(parents(self.old));
        all.filter(move |((index, _), parent)| !kept.contains(index) && parent.is_none_or(|it| kept.contains(&it)))
            .map(|((_, element), _)| element)
    }
}

fn parents(elements: &[ElementState]) -> Vec<Option<usize>> {
    let mut open: Vec<usize> = Vec::new();
    let parent = |(index, element): (usize, &ElementState)| {
        open.retain(|around| elements[*around].depth < element.depth);
        open.push(index);
        open.iter().rev().nth(1).copied()
    };
    elements.iter().enumerate().map(parent).collect()
}
