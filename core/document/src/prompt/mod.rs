//! The `prompt` element, which shows what to press for an action.
//!
//! Its content is made here as ordinary elements, so sheets can restyle it. Only the symbols are painted here.

mod symbol;

use std::sync::Arc;

use footlight_action::{Binding, Cap, Glyph, GlyphStyle, Shown};
use footlight_input::PadButton;
use footlight_source::{Diagnostic, Location};
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};
pub use symbol::WithSymbols;

use crate::assets::GLYPHS_PATH;
use crate::load::Attributes;
use crate::tree::{Content, NodeId, Origin};
use crate::{Ui, names};

pub struct Prompt {
    id: NodeId,
    /// The attributes, and the revision of the input, that its content was last checked against.
    checked_for: Option<(Arc<Attributes>, u64)>,
    look: Option<Look>,
}

/// All that a prompt's content follows from.
#[derive(PartialEq)]
struct Look {
    /// Each binding's glyphs, and the name of its trigger.
    chords: Vec<(Vec<Glyph>, &'static str)>,
    style: GlyphStyle,
    label: String,
}

impl Prompt {
    pub fn new(id: NodeId) -> Self {
        Self { id, checked_for: None, look: None }
    }
}

impl Ui {
    /// Brings the prompts that show in step with their attributes, the bindings and the device in use.
    pub(crate) fn settle_prompts(&mut self) {
        if self.tree.prompts.is_empty() {
            return;
        }
        let (mut prompts, revision) = (std::mem::take(&mut self.tree.prompts), self.input.revision());
        prompts.retain_mut(|prompt| {
            let Some(attributes) = self.tree.element(prompt.id).map(|element| element.attributes()) else {
                return false;
            };
            let is_fresh =
                prompt.checked_for.as_ref().is_some_and(|old| Arc::ptr_eq(&old.0, attributes) && old.1 == revision);
            if !is_fresh && self.shown.contains(&self.tree[prompt.id].document) {
                prompt.checked_for = Some((attributes.clone(), revision));
                if let Some(look) = self.look_of(prompt.id).filter(|look| prompt.look.as_ref() != Some(look)) {
                    self.add_glyph_sheet(prompt.id);
                    self.fill_prompt(prompt.id, prompt.look.insert(look));
                }
            }
            true
        });
        self.tree.prompts = prompts;
    }

    /// `None` for an element with no `action` or `button`, which is some game's own kind of `prompt`.
    fn look_of(&mut self, id: NodeId) -> Option<Look> {
        let (element, table, faults) = (self.tree.element(id)?, &self.assets.names, &mut self.assets.faults);
        let attribute = |name| element.attribute(table.find(name)?);
        let index = |name| attribute(name)?.trim().parse::<usize>().ok();
        let fault = |message| Diagnostic::warning(element.plan.location.clone(), message);
        let (button, player) = (attribute("button"), index("player").unwrap_or(0));
        let action = attribute("action").or(button.and(Some("")))?;
        let map = self.input.player(player);
        if !action.is_empty() && map.action(action).is_none() {
            let known = map.actions().map(|action| action.name.as_str());
            faults.push(fault(format!("no action called `{action}` is declared")).suggesting(action, known));
        }
        let device = attribute("device").unwrap_or_default();
        let forced = GlyphStyle::ALL.into_iter().find(|style| style.name() == device);
        if forced.is_none() && !matches!(device, "" | "pad") {
            let known = GlyphStyle::ALL.map(GlyphStyle::name).into_iter().chain(["pad"]);
            faults.push(fault(format!("`{device}` is not a device")).suggesting(device, known));
        }
        let unforced = if device == "pad" { Shown::Pad } else { Shown::Current };
        let shown = index("binding").map(Shown::Binding).or(forced.map(Shown::Style)).unwrap_or(unforced);
        let fixed = button.filter(|name| !name.is_empty()).and_then(|name| {
            let parsed = PadButton::deserialize(StrDeserializer::<Error>::new(name));
            parsed.map_err(|_| faults.push(fault(format!("`{name}` is not a button of a pad")))).ok().map(Binding::new)
        });
        let bindings = fixed.as_ref().map_or_else(|| self.input.prompt(player, action, shown), |fixed| vec![fixed]);
        let is_on_pad = bindings.first().is_some_and(|binding| binding.control.is_on_pad());
        let style = if is_on_pad { forced.unwrap_or(self.input.pad_style(player)) } else { GlyphStyle::Keyboard };
        let chord = |binding: &Binding| (binding.glyphs(style), binding.trigger.name());
        let label = attribute("label").unwrap_or_default().to_owned();
        Some(Look { chords: bindings.into_iter().map(chord).collect(), style, label })
    }

    /// Only a document that has a prompt pays for these rules.
    fn add_glyph_sheet(&mut self, prompt: NodeId) {
        let document = &mut self.documents[self.tree[prompt].document];
        let sheet = self.assets.sheet(GLYPHS_PATH, &Location::start_of(GLYPHS_PATH));
        if sheet.is_ok_and(|sheet| document.stylist.add_first(sheet)) {
            document.restyle_all(&mut self.tree);
        }
    }

    fn fill_prompt(&mut self, id: NodeId, Look { chords, style, label }: &Look) {
        self.tree.clear_markup(id);
        self.tree.set_class(id, self.assets.names.intern("unbound"), chords.is_empty());
        for (glyphs, trigger) in chords {
            for (index, glyph) in glyphs.iter().enumerate() {
                if index > 0 {
                    self.add_piece(id, "glyphjoin", &[], "+");
                }
                let [cap, place] = cap_classes(glyph.cap);
                let trigger = if index + 1 == glyphs.len() { trigger } else { "" };
                let piece = self.add_piece(id, "glyph", &[cap, place, style.name(), trigger], &glyph.text);
                if let Some((piece, drawn)) = piece.zip(glyph.symbol) {
                    self.tree.add_custom_tag(self.assets.names.intern(symbol::TAG));
                    for element in self.add_piece(piece, symbol::TAG, &[], "").into_iter() {
                        self.tree.set_attribute(element, names::NAME, symbol::name(drawn), &mut self.assets.names);
                    }
                }
            }
        }
        if chords.is_empty() {
            self.add_piece(id, "glyph", &["none"], "–");
        }
        if !label.is_empty() {
            self.add_piece(id, "promptlabel", &[], label);
        }
        self.tree.reorder_generated(id);
    }

    fn add_piece(&mut self, parent: NodeId, tag: &str, classes: &[&str], text: &str) -> Option<NodeId> {
        let id = self.tree.insert_generated(parent, usize::MAX, self.assets.names.intern(tag), Origin::Markup)?;
        for class in classes.iter().filter(|class| !class.is_empty()) {
            self.tree.set_class(id, self.assets.names.intern(class), true);
        }
        if !text.is_empty() {
            self.tree.append(id, Content::text(text));
        }
        Some(id)
    }
}

fn cap_classes(cap: Cap) -> [&'static str; 2] {
    match cap {
        Cap::Key => ["keycap", ""],
        Cap::Face(place) => ["face", ["north", "east", "south", "west"][place as usize]],
        Cap::Shoulder => ["shoulder", ""],
        Cap::Stick => ["stick", ""],
        Cap::Pill => ["pill", ""],
        Cap::Bare => ["bare", ""],
    }
}
