//! A document with JSON data, for tests to poke.

use std::time::Duration;

use footlight_app::Frame;
use footlight_document::{Counts, Ui};
use footlight_draw::{Rect, uvec2};
use footlight_generate::documents::markup;
use footlight_input::{FrameInput, InputEvent};
use footlight_model::{Call, Data, Step};
use footlight_source::MemoryFiles;
use serde_json::{Value, json};

pub struct Screen {
    pub ui: Ui,
    pub data: Data,
    pub frame: Frame,
}

impl Screen {
    /// Shows `body` at 400 by 300 pixels, with `variables` as its model.
    pub fn new(sheet: &str, body: &str, variables: &Value) -> Self {
        Self::of(MemoryFiles::default().with_text("screen.rml", &markup(sheet, body)), variables)
    }

    /// Shows `screen.rml` from `files`.
    pub fn of(files: MemoryFiles, variables: &Value) -> Self {
        let mut screen = Self { ui: Ui::new(files), data: Data::default(), frame: Frame::default() };
        screen.ui.load("screen.rml").unwrap();
        screen.set(variables);
        screen.step(0, [InputEvent::Resize(uvec2(400, 300))]);
        screen
    }

    /// Replaces the model, without making a frame.
    pub fn set(&mut self, variables: &Value) {
        self.data = serde_json::from_value(json!({ "m": variables })).unwrap();
    }

    /// The work that the next frame does, after `edit` has changed the variable at `path`.
    pub fn work_after(&mut self, path: &[Step], edit: impl FnOnce(&mut Data)) -> Counts {
        let model = self.data.at_mut(&[Step::Field("m".into())]).unwrap();
        edit(model.at_mut(path).unwrap());
        let before = self.ui.counts();
        self.step(16, []);
        self.ui.counts() - before
    }

    pub fn rect(&mut self, selector: &str) -> Rect {
        self.ui.find(selector).unwrap().rect
    }

    /// The last frame's diagnostics, as a user sees them.
    pub fn messages(&self) -> Vec<String> {
        self.frame.diagnostics.iter().map(ToString::to_string).collect()
    }

    pub fn step(&mut self, milliseconds: u64, events: impl IntoIterator<Item = InputEvent>) {
        let input = FrameInput { dt: Duration::from_millis(milliseconds), events: events.into_iter().collect() };
        self.ui.handle::<Call>(&input, &mut self.data);
        self.frame = self.ui.frame(&self.data);
    }
}
