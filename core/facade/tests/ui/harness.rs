//! A `Ui` with one document and some data, and a player's hands.
#![allow(dead_code, reason = "each module of tests uses its own part")]

use std::time::Duration;

use footlight_core::draw::{Rect, Vec2, uvec2};
use footlight_core::input::{FrameInput, InputEvent, KeyStroke, MouseButton};
use footlight_core::model::{Data, Step};
use footlight_core::{Call, Diagnostic, DocumentId, ElementInfo, Files, Frame, MemoryFiles, Model, Request, Ui};
use serde_json::Value as Json;

pub const FRAME_TIME: Duration = Duration::from_micros(16_667);

/// Lines are 20 pixels high, and the viewport is 400 by 300.
const BASE_SHEET: &str = "body { width: 100%; height: 100%; font-size: 16px; line-height: 20px; }
    div, p, form { display: block; }";

/// A whole document, whose model is called `m`.
pub fn document(sheet: &str, body: &str) -> String {
    format!("<rml><head><style>{BASE_SHEET}{sheet}</style></head><body data-model=\"m\">{body}</body></rml>")
}

/// The document that a page of the manual gives as its example, as `main.rml`.
pub fn example(page: &str) -> MemoryFiles {
    let (_, rest) = page.split_once("```html").unwrap();
    MemoryFiles::default().with_text("main.rml", rest.split_once("```").unwrap().0)
}

pub struct Screen<M = Data> {
    pub ui: Ui,
    pub document: DocumentId,
    pub model: M,
    /// The latest frame.
    pub frame: Frame,
    /// All that the frames so far have asked for, and reported.
    pub requests: Vec<Request>,
    pub faults: Vec<Diagnostic>,
    calls: Vec<Call>,
}

impl Screen {
    /// Shows `body`, with `data` as its model.
    pub fn new(sheet: &str, body: &str, data: Json) -> Self {
        Self::with_model(sheet, body, serde_json::from_value(data).unwrap())
    }

    /// Shows `main.rml`, with `data` as its model.
    pub fn with_data(files: MemoryFiles, data: Json) -> Self {
        Self::with_files(files, serde_json::from_value(data).unwrap())
    }

    /// Replaces the variable at a path such as `rows.2.name`, and plays a frame.
    pub fn set(&mut self, path: &str, value: Json) -> &mut Self {
        *self.variable(path) = serde_json::from_value(value).unwrap();
        self.step([])
    }

    pub fn get(&mut self, path: &str) -> Json {
        serde_json::to_value(self.variable(path)).unwrap()
    }

    fn variable(&mut self, path: &str) -> &mut Data {
        let step = |name: &str| name.parse().map_or_else(|_| Step::Field(name.into()), Step::Index);
        self.model.at_mut(&path.split('.').map(step).collect::<Vec<_>>()).unwrap()
    }
}

impl<M: Model> Screen<M> {
    pub fn with_model(sheet: &str, body: &str, model: M) -> Self {
        Self::with_files(MemoryFiles::default().with_text("main.rml", &document(sheet, body)), model)
    }

    /// Shows `main.rml`.
    pub fn with_files(files: impl Files + 'static, model: M) -> Self {
        let mut ui = Ui::new(files);
        let document = ui.load("main.rml").unwrap();
        let (frame, requests, faults, calls) = Default::default();
        let mut screen = Self { ui, document, model, frame, requests, faults, calls };
        screen.step([InputEvent::Resize(uvec2(400, 300))]);
        screen
    }

    /// Plays one frame.
    pub fn step(&mut self, events: impl IntoIterator<Item = InputEvent>) -> &mut Self {
        let input = FrameInput { dt: FRAME_TIME, events: events.into_iter().collect() };
        let mut models = ("m", &mut self.model);
        self.calls.extend(self.ui.handle::<Call>(&input, &mut models));
        self.frame = self.ui.frame(&models);
        self.requests.extend(self.frame.requests.iter().cloned());
        self.faults.extend(self.frame.diagnostics.iter().cloned());
        self
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        for _ in 0..(seconds * 60.0).round() as u32 {
            self.step([]);
        }
        self
    }

    pub fn point(&mut self, place: impl Into<Vec2>) -> &mut Self {
        self.step([InputEvent::Point(place.into())])
    }

    pub fn hover(&mut self, selector: &str) -> &mut Self {
        let middle = self.rect(selector).center();
        self.point(middle)
    }

    pub fn press(&mut self) -> &mut Self {
        self.step([InputEvent::Press(MouseButton::Left)])
    }

    pub fn release(&mut self) -> &mut Self {
        self.step([InputEvent::Release(MouseButton::Left)])
    }

    pub fn click(&mut self, selector: &str) -> &mut Self {
        self.hover(selector).press().release()
    }

    /// Presses and releases keys, one a frame, written like `Tab Shift+End`.
    pub fn keys(&mut self, strokes: &str) -> &mut Self {
        for stroke in strokes.split_whitespace().map(|stroke| stroke.parse::<KeyStroke>().unwrap()) {
            self.step([InputEvent::KeyDown(stroke), InputEvent::KeyUp(stroke.key.into())]);
        }
        self
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        self.step([InputEvent::Type(text.into())])
    }

    #[track_caller]
    pub fn find(&mut self, selector: &str) -> ElementInfo {
        self.ui.find(selector).unwrap_or_else(|| panic!("nothing displayed matches `{selector}`"))
    }

    pub fn has(&mut self, selector: &str) -> bool {
        self.ui.find(selector).is_some()
    }

    #[track_caller]
    pub fn rect(&mut self, selector: &str) -> Rect {
        self.find(selector).rect
    }

    /// The left, top, width and height of an element.
    #[track_caller]
    pub fn bounds(&mut self, selector: &str) -> [f32; 4] {
        let rect = self.rect(selector);
        [rect.min.x, rect.min.y, rect.size().x, rect.size().y]
    }

    #[track_caller]
    pub fn text(&mut self, selector: &str) -> String {
        self.find(selector).text
    }

    /// The own texts of all that matches, displayed or not.
    pub fn texts(&mut self, selector: &str) -> Vec<String> {
        self.ui.select(selector).describe().into_iter().map(|element| element.text).collect()
    }

    /// The messages of the faults since this was last asked.
    pub fn complaints(&mut self) -> Vec<String> {
        self.faults.drain(..).map(|fault| fault.message).collect()
    }

    /// Checks that the picture is the one that would be made from scratch.
    #[track_caller]
    pub fn assert_fresh(&mut self) -> &mut Self {
        self.ui.forget_caches();
        let fresh = self.ui.frame(&("m", &mut self.model));
        assert_eq!(self.frame.draw_list.flatten(), fresh.draw_list.flatten());
        self
    }

    /// Checks that a frame without input does no work, and asks for no other.
    #[track_caller]
    pub fn assert_idle(&mut self) -> &mut Self {
        let before = self.step([]).ui.counts();
        self.step([]);
        assert_eq!((self.ui.counts(), self.frame.changed, self.frame.next_change), (before, false, None));
        self
    }

    /// The focused element's id, or an empty one.
    pub fn focus(&self) -> String {
        self.ui.focused().and_then(|element| element.id).unwrap_or_default()
    }

    /// The callbacks since this was last asked, written like `buy(3, rope)`.
    pub fn calls(&mut self) -> Vec<String> {
        let written = |Call { name, arguments }| {
            format!("{name}({})", arguments.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "))
        };
        self.calls.drain(..).map(written).collect()
    }
}
