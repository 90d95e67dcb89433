//! Naming an element, and finding it again.

use std::fmt;

use footlight_draw::{Rect, Vec2, vec2};
use footlight_style::SelectorList;
use serde::{Deserialize, Serialize};

use super::ElementState;
use super::words::collapsed;
use crate::Ui;
use crate::paint::hit;
use crate::tree::{NodeId, Origin};

/// A way to find an element that shows. A string converts to a selector.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", expecting = r#"expected a selector, {"text": ...} or {"label": ...}"#)]
pub enum Target {
    /// The innermost element that says just this. White space does not matter.
    Text(String),
    /// The element that a screen reader calls this: by its `aria-label`, `alt` or `label`, or a button by its text.
    Label(String),
    /// A CSS selector.
    #[serde(untagged)]
    Selector(String),
}

/// Why the pointer cannot get to a [`Target`].
#[derive(Clone, Debug, PartialEq)]
pub enum Miss {
    /// Nothing that shows matches it.
    Absent,
    /// It is scrolled away or off the screen, is behind a modal document or takes no pointer events.
    OutOfReach,
    /// This element is in the way.
    Behind(Target),
}

/// The places to try a click at, as shares of a side. The middle is first.
const SPOTS: [f32; 5] = [0.5, 0.25, 0.75, 0.04, 0.96];

impl Target {
    /// A [`Target::Text`].
    pub fn text(text: &str) -> Self {
        Self::Text(text.to_owned())
    }

    /// A [`Target::Label`].
    pub fn label(label: &str) -> Self {
        Self::Label(label.to_owned())
    }
}

impl<S: AsRef<str> + ?Sized> From<&S> for Target {
    fn from(selector: &S) -> Self {
        Self::Selector(selector.as_ref().to_owned())
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text(text) => write!(f, "the text {text:?}"),
            Self::Label(label) => write!(f, "the label {label:?}"),
            Self::Selector(selector) => write!(f, "`{selector}`"),
        }
    }
}

impl Ui {
    /// The elements that show and match, from the front document to the back. `None` is for a malformed selector.
    pub fn look_up(&mut self, target: &Target) -> Option<Vec<ElementState>> {
        let (found, labels) = (self.matches(target, usize::MAX)?, self.labels());
        Some(found.into_iter().filter_map(|id| self.state_with(id, &labels)).collect())
    }

    /// The rectangle on screen around the first match.
    pub fn bounds_of(&mut self, target: &Target) -> Option<Rect> {
        self.matches(target, 1)?.first().map(|&id| self.tree.on_screen(id))
    }

    /// A pixel at which the pointer is on the first match: its middle, unless that is hidden.
    pub fn reach(&mut self, target: &Target) -> Result<Vec2, Miss> {
        let id = self.matches(target, 1).and_then(|found| found.first().copied()).ok_or(Miss::Absent)?;
        let area = self.tree.on_screen(id).intersection(Rect::from_size(self.size().as_vec2()));
        if area.is_empty() || !self.is_reachable(id) {
            return Err(Miss::OutOfReach);
        }
        let mut spots = SPOTS.iter().flat_map(|&y| SPOTS.map(|x| (area.min + area.size() * vec2(x, y)).floor()));
        // Text that takes no pointer events still leads to the button that it is in.
        let taker = self.tree.lineage(id).find(|&id| self.tree[id].style.takes_pointer && self.is_operable(id));
        let taker = taker.filter(|_| !self.tree[id].style.takes_pointer).unwrap_or(id);
        let is_on = |spot: &Vec2| self.under(*spot).is_some_and(|top| self.tree.lineage(top).any(|it| it == taker));
        spots.find(is_on).ok_or_else(|| {
            let cover = self.under(area.center()).filter(|top| self.tree.lineage(id).all(|around| around != *top));
            cover.and_then(|cover| self.name(cover)).map_or(Miss::OutOfReach, Miss::Behind)
        })
    }

    /// What finds the control at a pixel, or else the element there, with its rectangle on screen.
    pub fn target_at(&mut self, point: Vec2) -> Option<(Target, Rect)> {
        let mut around = self.tree.lineage(self.under(point)?).filter(|&id| self.tree.is_markup(id));
        let control = around.clone().find(|&id| self.is_operable(id));
        let id = control.filter(|&id| self.is_whole_control(id)).or_else(|| around.next())?;
        Some((self.name(id)?, self.tree.on_screen(id)))
    }

    /// What finds the element that has the focus.
    pub fn focus_target(&mut self) -> Option<Target> {
        self.name(self.tree.owner(self.interaction.focus.element.filter(|&id| self.tree.is_shown(id))?))
    }

    /// The topmost element at a pixel, looking through a drag's copy.
    fn under(&self, point: Vec2) -> Option<NodeId> {
        let top = |passed| self.reachable().find_map(|id| hit(&self.tree, self.documents[id].root, point, [passed; 2]));
        let is_ghost = |id: &NodeId| self.tree.element(*id).is_some_and(|it| matches!(it.origin, Origin::Ghost(_)));
        let first = top(None)?;
        self.tree.lineage(first).find(is_ghost).map_or(Some(first), |ghost| top(Some(ghost)))
    }

    fn matches(&mut self, target: &Target, most: usize) -> Option<Vec<NodeId>> {
        Some(match target {
            Target::Selector(selector) => {
                let selector = SelectorList::parse(selector, &mut self.assets.names)?;
                self.visible().filter(|&id| self.tree.matches(id, &selector)).take(most).collect()
            }
            Target::Label(label) => {
                let (label, labels) = (Some(collapsed(label)), self.labels());
                self.visible()
                    .filter(|&id| self.tree.is_markup(id) && self.label(id, &labels) == label)
                    .take(most)
                    .collect()
            }
            Target::Text(text) => {
                let text = collapsed(text);
                let says = |id: &NodeId| {
                    self.tree.is_markup(*id)
                        && (self.own_text(*id) == text || self.text_in(*id).as_ref() == Some(&text))
                };
                self.visible().filter(|id| says(id) && !self.tree[*id].children.iter().any(says)).take(most).collect()
            }
        })
    }

    /// The target for an element that is least likely to find another after the document is edited.
    fn name(&mut self, id: NodeId) -> Option<Target> {
        let (element, names) = (self.tree.element(id)?, &self.assets.names);
        let mut around = self.tree.lineage(id).filter_map(|id| self.tree.element(id)?.id);
        let anchor = around.next().map(|anchor| format!("#{}", names.text(anchor)));
        let (tag, within) = (names.text(element.tag), anchor.clone().map(|it| it + " ").unwrap_or_default());
        let by_class = element.classes.iter().map(|class| format!("{within}{tag}.{}", names.text(*class)));
        let by_id = anchor.filter(|_| element.id.is_some());
        let mut unique: Vec<_> = by_id.into_iter().chain(by_class).map(Target::Selector).collect();
        unique.extend(self.is_whole_control(id).then(|| self.label(id, &self.labels())).flatten().map(Target::Label));
        if let Some(found) = unique.into_iter().find(|it| self.matches(it, 2).is_some_and(|found| found == [id])) {
            return Some(found);
        }
        let paths = [true, false].map(|stops_at_id| Target::Selector(self.path(id, stops_at_id)));
        paths.into_iter().find(|path| self.matches(path, 1).is_some_and(|found| found == [id]))
    }

    /// A selector that goes down to an element from its document, or from the nearest id around it.
    pub(super) fn path(&self, id: NodeId, stops_at_id: bool) -> String {
        let (mut parts, names) = (Vec::new(), &self.assets.names);
        for (id, element) in self.tree.lineage(id).filter_map(|id| Some((id, self.tree.element(id)?))) {
            if let Some(name) = element.id.filter(|_| stops_at_id) {
                parts.push(format!("#{}", names.text(name)));
                break;
            }
            let siblings = self.tree[id].parent.map_or(&[][..], |parent| &self.tree[parent].children);
            let mut alike =
                siblings.iter().filter(|it| self.tree.is_markup(**it) && self.tree.has_tag(**it, element.tag));
            let (tag, is_only) = (names.text(element.tag), alike.clone().nth(1).is_none());
            parts.push(match alike.position(|it| *it == id) {
                Some(index) if !is_only => format!("{tag}:nth-of-type({})", index + 1),
                _ => tag.to_owned(),
            });
        }
        parts.reverse();
        parts.join(" > ")
    }
}
