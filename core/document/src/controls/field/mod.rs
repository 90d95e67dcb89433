//! Text fields, password fields and text areas.
//!
//! A field has no text nodes. It keeps its own rows, paragraph by paragraph, and paints those that are in view.

mod editor;
mod lines;
mod paragraph;
mod view;

use std::borrow::Cow;

use editor::Editor;
use footlight_draw::Vec2;
use footlight_model::Value;
use footlight_style::{Names, States};
use footlight_text::{Fonts, graphemes};
use lines::Lines;

use super::{Correction, Kind, Memory, spells};
use crate::names;
use crate::tree::{Dirty, NodeId, Tree};

pub struct Field {
    kind: Kind,
    pub editor: Editor,
    /// What an input method has yet to commit, and the place of its own caret in that. It shows at the caret.
    composition: (String, usize),
    placeholder: String,
    /// `None` until it has been laid out.
    lines: Option<Lines>,
    /// How far it is scrolled.
    offset: Vec2,
    /// Whether its text is larger than its box, and so is clipped.
    overflows: bool,
    /// Where across the rows the caret was when it began to move up or down.
    column: Option<f32>,
    /// Whether the next layout must scroll to the caret.
    reveals_caret: bool,
    is_focused: bool,
    is_caret_lit: bool,
}

/// Where a key sends the caret. `true` is towards the end of the text.
#[derive(Clone, Copy)]
pub enum Motion {
    Grapheme(bool),
    Word(bool),
    RowEnd(bool),
    TextEnd(bool),
    /// By this many pixels down.
    Down(f32),
}

impl Tree {
    pub fn field(&self, id: NodeId) -> Option<&Field> {
        if let Memory::Field(field) = self.memory(id)? { Some(field) } else { None }
    }

    pub fn field_mut(&mut self, id: NodeId) -> Option<&mut Field> {
        if let Memory::Field(field) = self.memory_mut(id)? { Some(field) } else { None }
    }
}

impl Field {
    pub(super) fn new(kind: Kind) -> Self {
        let (editor, composition, placeholder, lines, offset, column) = Default::default();
        let (overflows, reveals_caret, is_focused, is_caret_lit) = Default::default();
        Self {
            kind,
            editor,
            composition,
            placeholder,
            lines,
            offset,
            overflows,
            column,
            reveals_caret,
            is_focused,
            is_caret_lit,
        }
    }

    pub fn is_secret(&self) -> bool {
        self.kind == Kind::Password
    }

    pub fn is_multiline(&self) -> bool {
        self.kind == Kind::TextArea
    }

    pub fn is_composing(&self) -> bool {
        !self.composition.0.is_empty()
    }

    /// Drops its shaped text.
    pub fn forget(&mut self) {
        self.lines = None;
    }

    pub(super) fn settle(tree: &mut Tree, id: NodeId, bound: Option<&Value>, table: &mut Names) -> Option<Correction> {
        tree.require_part(id, names::SELECTION);
        if let Some(bound) = bound.filter(|bound| tree.field(id).is_some_and(|field| !field.stands_for(bound))) {
            tree.set_value(id, &bound.to_string(), table);
        }
        let (element, field) = (tree.element(id)?, tree.field(id)?);
        let attribute = |name| element.attribute(name).unwrap_or_default();
        let value = Some(attribute(names::VALUE)).filter(|value| *value != field.editor.text()).map(str::to_owned);
        let placeholder = attribute(names::PLACEHOLDER).to_owned();
        let field = tree.field_mut(id)?;
        field.placeholder = placeholder;
        if let Some(value) = value {
            field.editor.reset(&value);
            field.composition = Default::default();
        }
        let shows_placeholder = field.shows_placeholder();
        tree.set_state(id, States::PLACEHOLDER_SHOWN, shows_placeholder);
        tree.mark(id, Dirty::LAYOUT | Dirty::PLACE | Dirty::PAINT);
        None
    }

    /// Whether its text may stay while its variable is `bound`. The way to a number leads through `-` and `1.`.
    fn stands_for(&self, bound: &Value) -> bool {
        let text = self.editor.text();
        let is_unfinished = matches!(bound, Value::Number(_)) && text.trim().parse::<f64>().is_err();
        spells(text, bound) || (self.is_focused && is_unfinished)
    }

    /// Runs `edit`, which tells whether it changed the text, and then shows the caret. Tells the same.
    pub fn change(tree: &mut Tree, id: NodeId, table: &mut Names, edit: impl FnOnce(&mut Self) -> bool) -> bool {
        let Some(field) = tree.field_mut(id) else { return false };
        let was_composing = field.is_composing();
        let text = edit(field).then(|| field.editor.text().to_owned());
        field.reveals_caret = true;
        if let Some(text) = &text {
            field.column = None;
            tree.set_value(id, text, table);
        } else if was_composing || field.is_composing() {
            tree.touch_control(id);
        }
        tree.mark(id, Dirty::PLACE | Dirty::PAINT);
        text.is_some()
    }

    pub fn set_focused(tree: &mut Tree, id: NodeId, is_focused: bool) {
        let Some(field) = tree.field_mut(id) else { return };
        (field.is_focused, field.is_caret_lit, field.composition) = (is_focused, is_focused, Default::default());
        field.editor.move_to(field.editor.caret(), false);
        tree.touch_control(id);
    }

    pub fn set_caret_lit(tree: &mut Tree, id: NodeId, is_lit: bool) {
        if tree.field_mut(id).is_some_and(|field| std::mem::replace(&mut field.is_caret_lit, is_lit) != is_lit) {
            tree.mark(id, Dirty::PAINT);
        }
    }

    /// `text` without the characters that it cannot hold.
    fn admit(&self, text: &str) -> String {
        text.chars()
            .filter(|&each| !each.is_control() || (self.is_multiline() && matches!(each, '\n' | '\t')))
            .collect()
    }

    /// Puts `text` in place of the selection and any composition. Tells whether the text changed.
    pub fn insert(&mut self, text: &str, limit: Option<usize>) -> bool {
        self.composition = Default::default();
        let text = self.admit(text);
        !text.is_empty() && self.editor.insert(&text, limit)
    }

    /// Shows `text` as not yet committed, in place of the selection. Tells whether the committed text changed.
    pub fn compose(&mut self, text: &str, caret: usize) -> bool {
        let text = self.admit(text);
        let caret = text.floor_char_boundary(caret);
        self.composition = (text, caret);
        self.is_composing() && self.editor.insert("", None)
    }

    /// Removes the selection, or else as far as `motion` goes. Tells whether the text changed.
    pub fn delete(&mut self, motion: Motion, fonts: &mut Fonts) -> bool {
        if self.editor.selection().is_empty() {
            self.go(motion, true, fonts);
        }
        self.editor.insert("", None)
    }

    /// Moves the caret, and tells whether it or the selection changed.
    pub fn go(&mut self, motion: Motion, extends: bool, fonts: &mut Fonts) -> bool {
        self.refresh_lines(fonts);
        let (column, selection, caret) = (self.column.take(), self.editor.selection(), self.editor.caret());
        let either = |is_forwards, start, end| if is_forwards { end } else { start };
        let (end, shown_caret) = (self.editor.text().len(), self.shown_offset(caret));
        let target = match (motion, &self.lines) {
            (Motion::Grapheme(way), _) if !extends && !selection.is_empty() => {
                either(way, selection.start, selection.end)
            }
            (Motion::Grapheme(way), _) => self.editor.grapheme_from(caret, way),
            // Where a password's words end is a part of the secret.
            (Motion::Word(way), _) if !self.is_secret() => self.editor.word_from_caret(way),
            (Motion::RowEnd(way), Some(lines)) if self.is_multiline() => lines
                .row_of(caret)
                .map_or(caret, |placed| either(way, placed.start + placed.row.range.start, placed.end())),
            (Motion::Word(way) | Motion::RowEnd(way) | Motion::TextEnd(way), _) => either(way, 0, end),
            (Motion::Down(distance), Some(lines)) => {
                let from = lines.place_of(shown_caret, fonts);
                let to = Vec2::new(column.unwrap_or(from.x), from.y + distance + lines.format.row_height / 2.0);
                let (offset, last_row) =
                    (lines.offset_at(to, fonts), lines.rows().last().map_or(0.0, |row| row.origin.y));
                self.column = Some(to.x);
                let is_at_edge = if distance < 0.0 { from.y == 0.0 } else { from.y == last_row };
                if is_at_edge { either(distance > 0.0, 0, end) } else { self.own_offset(offset) }
            }
            (Motion::Down(_), None) => caret,
        };
        self.editor.move_to(target, extends);
        (self.editor.selection(), self.editor.caret()) != (selection, caret)
    }

    /// Puts the caret nearest to `point`, which is in its content box.
    pub fn point_at(&mut self, point: Vec2, extends: bool, fonts: &mut Fonts) {
        self.refresh_lines(fonts);
        if let Some(lines) = self.lines.as_ref().filter(|_| !self.is_composing()) {
            self.editor.move_to(self.own_offset(lines.offset_at(point + self.offset, fonts)), extends);
            self.column = None;
        }
    }

    pub fn select_word(&mut self) {
        self.editor.select(if self.is_secret() { 0..usize::MAX } else { self.editor.word_around(self.editor.caret()) });
    }

    fn shows_placeholder(&self) -> bool {
        self.editor.text().is_empty() && !self.is_composing() && !self.placeholder.is_empty()
    }

    /// The text that is laid out. A password goes no further than this.
    fn shown_text(&self) -> Cow<'_, str> {
        let (text, caret, pending) = (self.editor.text(), self.editor.caret(), &self.composition.0);
        let shown: Cow<str> = if self.shows_placeholder() {
            self.placeholder.as_str().into()
        } else if self.is_secret() {
            "*".repeat(self.shown_length(text) + self.shown_length(pending)).into()
        } else if self.is_composing() {
            [&text[..caret], pending, &text[caret..]].concat().into()
        } else {
            text.into()
        };
        if !self.is_multiline() && shown.contains('\n') { shown.replace('\n', " ").into() } else { shown }
    }

    fn shown_length(&self, text: &str) -> usize {
        if self.is_secret() { graphemes(text).count() } else { text.len() }
    }

    /// Where an offset in its own text, up to the caret if it is composing, is in the shown one.
    fn shown_offset(&self, offset: usize) -> usize {
        self.shown_length(&self.editor.text()[..offset])
    }

    fn own_offset(&self, shown: usize) -> usize {
        if self.is_secret() { graphemes(self.editor.text()).take(shown).map(str::len).sum() } else { shown }
    }
}
