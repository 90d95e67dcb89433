//! What the inspector shows, and what its controls do.

use std::time::Duration;

use footlight_document::{ElementState, Ui};
use footlight_draw::{Segment, Shared};
use footlight_input::InputEvent;
use footlight_model::{Event, Model};

use crate::element::Details;
use crate::highlight::Highlights;
use crate::variables::Variables;

/// How long what it lists may be out of date. Listing a large tree takes far longer than a frame of it.
const REFRESH: Duration = Duration::from_millis(250);
/// How many rows of the tree are made, around the chosen one.
const MOST_ROWS: usize = 2000;

#[derive(Event)]
pub enum Command {
    /// The row of the tree at this index.
    Choose(usize),
    Hover(usize),
    Unhover,
    /// A property and its value, and whether Enter was pressed.
    SetProperty(String, String, bool),
    /// `property: value`
    Declare(String, bool),
    SetVariable(usize, String, bool),
    Refresh,
    Dismiss,
}

#[derive(Default, Model)]
pub struct Inspector {
    pub is_open: bool,
    is_picking: bool,
    is_left: bool,
    shows_work: bool,
    tree: Vec<TreeRow>,
    /// How many elements have no row.
    unlisted: usize,
    details: Option<Details>,
    variables: Variables,
    #[model(skip)]
    outline: Vec<ElementState>,
    #[model(skip)]
    chosen: Option<u64>,
    #[model(skip)]
    hovered: Option<u64>,
    #[model(skip)]
    highlights: Highlights,
    /// The time until it looks again.
    #[model(skip)]
    fresh_for: Duration,
    /// Whether a field has text that is not entered yet, which a refresh could replace.
    #[model(skip)]
    pub has_draft: bool,
    #[model(skip)]
    must_reveal: bool,
}

#[derive(Model)]
struct TreeRow {
    depth: usize,
    selector: String,
    text: String,
    is_chosen: bool,
    #[model(skip)]
    key: u64,
}

impl Inspector {
    pub fn toggle(&mut self) {
        (self.is_open, self.is_picking, self.fresh_for) = (!self.is_open, false, Duration::ZERO);
    }

    /// Follows the pointer over the app while picking, and tells whether it is.
    pub fn pick(&mut self, event: &InputEvent) -> bool {
        if !self.is_picking {
            return false;
        }
        match event {
            InputEvent::Point(point) => {
                // The smallest, and not the topmost, so that a document that covers the window hides nothing.
                let area = |element: &&ElementState| element.rect.size().element_product();
                let under = self.outline.iter().rev().filter(|element| element.rect.contains(*point));
                self.hovered = under.min_by(|a, b| area(a).total_cmp(&area(b))).map(|element| element.key);
            }
            InputEvent::Press(_) => {
                (self.chosen, self.is_picking) = (self.hovered.take(), false);
                (self.fresh_for, self.must_reveal) = (Duration::ZERO, true);
            }
            _ => {}
        }
        true
    }

    pub fn obey(&mut self, command: Command, subject: &mut Ui) {
        let key = |index: usize| self.tree.get(index).map(|row| row.key);
        let mut set = |name: &str, value: &str| {
            self.chosen.into_iter().for_each(|key| _ = subject.select_key(key).set_style(name.trim(), value.trim()));
        };
        match command {
            Command::Hover(index) => return self.hovered = key(index),
            Command::Unhover => return self.hovered = None,
            Command::Choose(index) => self.chosen = key(index),
            Command::SetProperty(name, value, true) => set(&name, &value),
            Command::Declare(text, true) => {
                text.split(';').filter_map(|each| each.split_once(':')).for_each(|(name, value)| set(name, value));
            }
            Command::SetVariable(index, text, true) => self.variables.assign(index, &text, subject),
            Command::Refresh | Command::Dismiss => {}
            Command::SetProperty(..) | Command::Declare(..) | Command::SetVariable(..) => return self.has_draft = true,
        }
        (self.fresh_for, self.has_draft) = (Duration::ZERO, false);
    }

    /// Looks at the app after its frame, and gives the marks to draw over it.
    pub fn follow(&mut self, subject: &mut Ui, dt: Duration) -> Option<Shared<Segment>> {
        let work = subject.trace(self.is_open && self.shows_work);
        if !self.is_open {
            return None;
        }
        self.fresh_for = self.fresh_for.saturating_sub(dt);
        if self.fresh_for.is_zero() && !self.has_draft {
            self.refresh(subject);
        }
        self.highlights.advance(dt, work);
        Some(self.highlights.segment(self.hovered.or(self.chosen).and_then(|key| subject.examine(key))))
    }

    /// The row of an element that has just been picked.
    pub fn take_reveal(&mut self) -> Option<usize> {
        std::mem::take(&mut self.must_reveal).then(|| self.tree.iter().position(|row| row.is_chosen))?
    }

    fn refresh(&mut self, subject: &Ui) {
        self.fresh_for = REFRESH;
        self.outline = subject.outline();
        let chosen = self.outline.iter().position(|element| Some(element.key) == self.chosen);
        let row = |element: &ElementState| TreeRow {
            depth: element.depth,
            selector: element.selector(),
            text: element.own_text.chars().take(40).collect(),
            is_chosen: Some(element.key) == self.chosen,
            key: element.key,
        };
        let first = chosen.unwrap_or(0).saturating_sub(MOST_ROWS / 2);
        self.tree = self.outline.iter().skip(first).take(MOST_ROWS).map(row).collect();
        self.unlisted = self.outline.len() - self.tree.len();
        self.details = chosen.and_then(|index| Details::of(&self.outline[index], subject));
        self.variables.refresh(subject);
    }
}
