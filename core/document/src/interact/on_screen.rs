//! The on-screen keyboard.
//!
//! The field keeps the focus, so its caret shows and it gets no `blur`. The chosen key only has the focus's states.

use footlight_draw::{Rect, Vec2};
use footlight_input::{Direction, Key};
use footlight_source::Diagnostic;
use footlight_style::States;

use super::actions::Intent;
use super::navigate::cost;
use crate::assets::KEYBOARD_PATH;
use crate::controls::Motion;
use crate::tree::NodeId;
use crate::{DocumentId, Ui, names};

#[derive(Default)]
pub struct Keyboard {
    /// Loaded when it is first needed.
    pub document: Option<DocumentId>,
    is_off: bool,
    was_entered: bool,
    /// The field that it is open for.
    field: Option<NodeId>,
    /// The chosen key, and where that was last seen.
    chosen: Option<(NodeId, Vec2)>,
}

/// What a key does other than type its text.
#[derive(Clone, Copy)]
pub(super) enum Command {
    Erase,
    Space,
    Left,
    Right,
    Enter,
    Close,
}

impl Command {
    fn named(name: &str) -> Option<Self> {
        Some(match name {
            "erase" => Self::Erase,
            "space" => Self::Space,
            "left" => Self::Left,
            "right" => Self::Right,
            "enter" => Self::Enter,
            "close" => Self::Close,
            _ => return None,
        })
    }
}

impl Ui {
    /// Uses the document at `path` as the on-screen keyboard. With `None` there is none, for a platform with its own.
    pub fn set_keyboard(&mut self, path: Option<&str>) -> Result<(), Diagnostic> {
        let document = path.map(|path| self.load(path)).transpose()?;
        document.into_iter().for_each(|document| self.hide(document));
        let fresh = Keyboard { document, is_off: document.is_none(), ..Keyboard::default() };
        std::mem::replace(&mut self.interaction.keyboard, fresh).document.into_iter().for_each(|old| self.close(old));
        Ok(())
    }

    /// Whether the on-screen keyboard shows.
    pub fn has_keyboard_open(&self) -> bool {
        self.interaction.keyboard.field.is_some()
    }

    /// Whether it was its Enter key that last closed it.
    pub fn was_keyboard_entered(&self) -> bool {
        self.interaction.keyboard.was_entered
    }

    /// Opens it if the focus is in a field that can be typed in.
    pub(super) fn open_keyboard(&mut self) {
        let is_writable = |id: &NodeId| self.tree.attribute(*id, names::READONLY).is_none();
        let Some(field) = self.focused_field().filter(is_writable) else { return };
        if self.interaction.keyboard.document.is_none() && !self.interaction.keyboard.is_off {
            self.set_keyboard(Some(KEYBOARD_PATH)).unwrap_or_else(|fault| self.assets.faults.push(fault));
        }
        let Some((document, body)) = self.keyboard_body() else { return };
        let covers_field = self.tree.border_box(field).center().y > self.assets.environment.size.y / 2.0;
        self.tree.set_class(body, self.assets.names.intern("above"), covers_field);
        self.turn_page(None);
        self.choose_key(None);
        self.interaction.keyboard.field = Some(field);
        self.interaction.keyboard.was_entered = false;
        self.edit(field, |field, fonts| field.go(Motion::TextEnd(true), false, fonts));
        self.show(document);
    }

    /// Hides the on-screen keyboard, if it shows. Its field keeps the focus.
    pub fn close_keyboard(&mut self) {
        if let Some(document) = self.interaction.keyboard.field.take().and(self.interaction.keyboard.document) {
            self.hide(document);
        }
    }

    /// Closes it if its field has lost the focus, and keeps the choice on a key that shows. Tells whether it did either.
    pub(crate) fn settle_keyboard(&mut self) -> bool {
        let Keyboard { field: Some(field), chosen, .. } = self.interaction.keyboard else { return false };
        if self.focused_field() != Some(field) {
            self.close_keyboard();
            return true;
        }
        if chosen.is_some_and(|(key, _)| self.tree.is_shown(key)) {
            return false;
        }
        let distance = |key: NodeId| match chosen {
            Some((_, place)) => self.tree.border_box(key).center().distance(place),
            None => f32::from(self.attribute(key, "first").is_none()),
        };
        let nearest = self.keys().min_by(|a, b| distance(*a).total_cmp(&distance(*b)));
        self.choose_key(nearest);
        nearest.is_some()
    }

    pub(super) fn work_keyboard(&mut self, intent: Intent) {
        let chosen =
            self.interaction.keyboard.chosen.map(|chosen| chosen.0).filter(|key| self.tree.get(*key).is_some());
        match (intent, chosen) {
            (Intent::Back, _) => self.close_keyboard(),
            (Intent::Type(command), _) => self.run_command(command),
            (Intent::Accept, Some(key)) => self.click(key, &Self::modifier_parameters),
            (Intent::Steer(direction), Some(key)) => self.choose_key(self.key_beside(key, direction).or(chosen)),
            (_, None) => {}
        }
    }

    /// Does what the key around `clicked` says, if that is on the open keyboard.
    pub(super) fn strike_key(&mut self, clicked: NodeId) -> Option<()> {
        let (document, _) = self.keyboard_body().filter(|_| self.has_keyboard_open())?;
        self.tree.get(clicked).filter(|node| node.document == document)?;
        let key = self.tree.enclosing(clicked, self.assets.names.find("key")?)?;
        let [command, page] = ["does", "page"].map(|name| self.attribute(key, name).map(str::to_owned));
        self.choose_key(Some(key));
        match (command, page) {
            (Some(command), _) => self.run_command(Command::named(&command)?),
            (_, Some(page)) => self.turn_page(Some(page.as_str()).filter(|page| !page.is_empty())),
            _ => self.type_text(&self.describe(key)?.text),
        }
        Some(())
    }

    fn run_command(&mut self, command: Command) {
        let Some(field) = self.focused_field() else { return };
        let mut strike = |key: Key| {
            self.key_down(key.into());
            self.key_up(key.into());
        };
        match command {
            Command::Erase => strike(Key::Backspace),
            Command::Enter => {
                strike(Key::Enter);
                if self.tree.field(field).is_some_and(|field| !field.is_multiline()) {
                    self.interaction.keyboard.was_entered = true;
                    self.close_keyboard();
                }
            }
            Command::Space => self.type_text(" "),
            Command::Left | Command::Right => {
                let motion = Motion::Grapheme(matches!(command, Command::Right));
                self.edit(field, |field, fonts| field.go(motion, false, fonts));
            }
            Command::Close => self.close_keyboard(),
        }
    }

    fn turn_page(&mut self, page: Option<&str>) {
        if let Some((_, body)) = self.keyboard_body() {
            let name = self.assets.names.intern("page");
            self.tree.set_attribute(body, name, page, &mut self.assets.names);
        }
    }

    /// The next key in `direction`, going round at the edge.
    fn key_beside(&self, key: NodeId, direction: Direction) -> Option<NodeId> {
        let nearest = |from: Rect| {
            let costs = self.keys().filter_map(|id| Some((cost(direction, from, self.tree.border_box(id))?, id)));
            costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|nearest| nearest.1)
        };
        let (here, across) = (self.tree.border_box(key), direction.vector() * self.assets.environment.size);
        nearest(here).or_else(|| nearest(here.translated(-across)))
    }

    fn choose_key(&mut self, key: Option<NodeId>) {
        let chosen = key.map(|key| (key, self.tree.border_box(key).center()));
        let old = std::mem::replace(&mut self.interaction.keyboard.chosen, chosen).map(|old| old.0);
        for id in old.into_iter().chain(key) {
            for state in [States::FOCUS, States::FOCUS_VISIBLE] {
                self.tree.set_state(id, state, Some(id) == key);
            }
        }
    }

    fn keyboard_body(&self) -> Option<(DocumentId, NodeId)> {
        let document = self.interaction.keyboard.document?;
        Some((document, self.documents.get(document)?.root))
    }

    fn keys(&self) -> impl Iterator<Item = NodeId> {
        let tag = self.assets.names.find("key");
        let shown = self.keyboard_body().into_iter().flat_map(|(document, _)| self.shown_elements(document));
        shown.filter(move |id| tag.is_some_and(|tag| self.tree.has_tag(*id, tag)))
    }
}
