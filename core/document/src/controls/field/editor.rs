//! A text, its selection and its history, with no notion of how it looks. Offsets are in bytes.

use std::collections::VecDeque;
use std::ops::Range;

use footlight_text::graphemes;
use unicode_segmentation::GraphemeCursor;

/// How many edits can be undone.
const HISTORY: usize = 256;

#[derive(Default)]
pub struct Editor {
    text: String,
    /// The end of the selection that stays, and the one that moves.
    anchor: usize,
    caret: usize,
    done: VecDeque<Edit>,
    undone: Vec<Edit>,
    /// Whether more typing joins the last edit, so that a word is undone at once.
    is_typing: bool,
}

/// Putting `new` in place of `old`.
struct Edit {
    at: usize,
    old: String,
    new: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Space,
    Letter,
    Symbol,
}

fn class(grapheme: &str) -> Class {
    match grapheme.chars().next() {
        Some(first) if first.is_alphanumeric() || first == '_' => Class::Letter,
        Some(first) if !first.is_whitespace() => Class::Symbol,
        _ => Class::Space,
    }
}

/// The length of the graphemes at the start of `run` that are of the class `wanted`.
fn span<'a>(run: impl Iterator<Item = &'a str>, wanted: Class) -> usize {
    run.take_while(|grapheme| class(grapheme) == wanted).map(str::len).sum()
}

impl Editor {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn caret(&self) -> usize {
        self.caret
    }

    pub fn selection(&self) -> Range<usize> {
        self.anchor.min(self.caret)..self.anchor.max(self.caret)
    }

    /// Takes a text from outside, which cannot be undone.
    pub fn reset(&mut self, text: &str) {
        let caret = self.caret;
        *self = Self { text: text.to_owned(), ..Self::default() };
        self.move_to(caret, false);
    }

    /// Puts the caret at the boundary between graphemes that is at or before `offset`.
    pub fn move_to(&mut self, offset: usize, extends: bool) {
        let offset = self.text.floor_char_boundary(offset);
        let is_boundary = GraphemeCursor::new(offset, self.text.len(), true).is_boundary(&self.text, 0);
        self.caret = if is_boundary == Ok(true) { offset } else { self.grapheme_from(offset, false) };
        self.anchor = if extends { self.anchor } else { self.caret };
        self.is_typing = false;
    }

    pub fn select(&mut self, range: Range<usize>) {
        self.move_to(range.start, false);
        self.move_to(range.end, true);
    }

    /// The next boundary between graphemes.
    pub fn grapheme_from(&self, offset: usize, is_forwards: bool) -> usize {
        let mut cursor = GraphemeCursor::new(offset, self.text.len(), true);
        let found = if is_forwards { cursor.next_boundary(&self.text, 0) } else { cursor.prev_boundary(&self.text, 0) };
        found.ok().flatten().unwrap_or(offset)
    }

    /// The start of the next word after the caret, or before it.
    pub fn word_from_caret(&self, is_forwards: bool) -> usize {
        if is_forwards {
            let end = self.word_around(self.caret).end;
            end + span(graphemes(&self.text[end..]), Class::Space)
        } else {
            let end = self.caret - span(graphemes(&self.text[..self.caret]).rev(), Class::Space);
            self.word_around(self.grapheme_from(end, false)).start
        }
    }

    /// The run of letters, symbols or spaces that has the grapheme at `offset`, or that ends the text there.
    pub fn word_around(&self, offset: usize) -> Range<usize> {
        let (before, after) = self.text.split_at(offset);
        let (before, after) = (graphemes(before).rev(), graphemes(after));
        let wanted = after.clone().chain(before.clone()).next().map_or(Class::Space, class);
        offset - span(before, wanted)..offset + span(after, wanted)
    }

    /// Replaces the selection with as much of `new` as leaves at most `limit` characters. Tells whether it changed.
    pub fn insert(&mut self, new: &str, limit: Option<usize>) -> bool {
        let range = self.selection();
        let kept = || self.text.chars().count() - self.text[range.clone()].chars().count();
        let mut room = limit.map_or(usize::MAX, |limit| limit.saturating_sub(kept()));
        let fits = |grapheme: &&str| room.checked_sub(grapheme.chars().count()).map(|left| room = left).is_some();
        let new: String = graphemes(new).take_while(fits).collect();
        if new.is_empty() && range.is_empty() {
            return false;
        }
        let edit = Edit { at: range.start, old: self.text[range].to_owned(), new };
        let is_one_key = graphemes(&edit.new).count() == 1;
        let joins = self.is_typing && is_one_key && class(&edit.new) != Class::Space;
        self.replace(edit.at, &edit.old, &edit.new);
        match self.done.back_mut().filter(|last| joins && last.at + last.new.len() == edit.at && edit.old.is_empty()) {
            Some(last) => last.new.push_str(&edit.new),
            None => self.done.push_back(edit),
        }
        if self.done.len() > HISTORY {
            self.done.pop_front();
        }
        self.undone.clear();
        self.is_typing = is_one_key;
        true
    }

    /// Tells whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        let Some(edit) = self.done.pop_back() else { return false };
        self.replace(edit.at, &edit.new, &edit.old);
        self.undone.push(edit);
        true
    }

    /// Tells whether there was anything to redo.
    pub fn redo(&mut self) -> bool {
        let Some(edit) = self.undone.pop() else { return false };
        self.replace(edit.at, &edit.old, &edit.new);
        self.done.push_back(edit);
        true
    }

    fn replace(&mut self, at: usize, old: &str, new: &str) {
        self.text.replace_range(at..at + old.len(), new);
        (self.anchor, self.caret, self.is_typing) = (at + new.len(), at + new.len(), false);
    }
}
