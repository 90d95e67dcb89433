//! The tools' own `Ui`, and the sharing of input between it and the app.

use std::time::Duration;

use footlight_app::Frame;
use footlight_document::Ui;
use footlight_draw::{Segment, Shared};
use footlight_input::{FrameInput, InputEvent};
use footlight_model::Model;
use footlight_source::{Diagnostic, MemoryFiles};

use crate::inspector::{Command, Inspector};

const DOCUMENT: &str = "workbench.rml";
/// More would hide the app that they are about.
const MOST_FAULTS: usize = 4;
const NOTICE_TIME: Duration = Duration::from_secs(4);

pub struct Panels {
    pub ui: Ui,
    models: Models,
    is_under_pointer: bool,
    /// Whether the last press was on the panels.
    has_keys: bool,
    notice_left: Duration,
}

#[derive(Default, Model)]
struct Models {
    inspector: Inspector,
    banner: Banner,
}

#[derive(Default, Model)]
struct Banner {
    faults: Vec<String>,
    /// How many more there are.
    unshown: usize,
    notice: String,
}

impl Panels {
    pub fn new(viewport: Vec<InputEvent>) -> Self {
        let files = MemoryFiles::default()
            .with_text(DOCUMENT, include_str!("workbench.rml"))
            .with_text("workbench.rcss", include_str!("workbench.rcss"));
        let mut panels = Self {
            ui: Ui::new(files),
            models: Models::default(),
            is_under_pointer: false,
            has_keys: false,
            notice_left: Duration::ZERO,
        };
        panels.ui.load(DOCUMENT).err().iter().for_each(|fault| panels.report(fault));
        panels.take_input(&FrameInput { dt: Duration::ZERO, events: viewport }, None);
        panels
    }

    pub fn toggle_inspector(&mut self) {
        self.models.inspector.toggle();
        (self.is_under_pointer, self.has_keys) = (false, false);
    }

    pub fn report(&mut self, fault: &Diagnostic) {
        match &mut self.models.banner {
            Banner { faults, .. } if faults.len() < MOST_FAULTS => faults.push(fault.to_string()),
            Banner { unshown, .. } => *unshown += 1,
        }
    }

    pub fn clear_faults(&mut self) {
        (self.models.banner.faults, self.models.banner.unshown) = Default::default();
    }

    pub fn announce(&mut self, text: &str) {
        (self.models.banner.notice, self.notice_left) = (text.to_owned(), NOTICE_TIME);
    }

    /// Acts on the input that is for the tools, and gives the rest.
    pub fn take_input(&mut self, input: &FrameInput, mut subject: Option<&mut Ui>) -> FrameInput {
        use InputEvent::*;
        self.handle(&FrameInput { dt: input.dt, events: Vec::new() }, &mut subject);
        let areas = ["#inspector", "#faults"].map(|panel| self.ui.find(panel).map(|panel| panel.rect));
        let mut left_over = Vec::new();
        for event in &input.events {
            let is_typing = matches!(event, KeyDown(_) | Type(_) | Compose { .. } | Paste(_));
            let is_pointing = matches!(event, Point(_) | Press(_) | Wheel(_) | WheelAcross(_));
            let is_shared = matches!(event, Release(_) | KeyUp(_) | Leave | Blur | Resize(_) | Scale(_));
            if is_pointing || is_shared || (is_typing && self.has_keys) {
                self.handle(&FrameInput { dt: Duration::ZERO, events: vec![event.clone()] }, &mut subject);
            }
            if let Point(point) = event {
                self.is_under_pointer = areas.iter().flatten().any(|area| area.contains(*point));
            }
            let is_over_tools = self.is_under_pointer && areas.iter().any(Option::is_some);
            if matches!(event, Press(_)) {
                (self.has_keys, self.models.inspector.has_draft) = (is_over_tools, false);
            }
            if is_pointing && (is_over_tools || self.models.inspector.pick(event)) {
                left_over.push(Leave);
            } else if !(is_typing && self.has_keys) {
                left_over.push(event.clone());
            }
        }
        FrameInput { dt: input.dt, events: left_over }
    }

    fn handle(&mut self, input: &FrameInput, subject: &mut Option<&mut Ui>) {
        for command in self.ui.handle(input, &mut self.models) {
            match (command, subject.as_deref_mut()) {
                (Command::Dismiss, _) => self.clear_faults(),
                (command, Some(subject)) => self.models.inspector.obey(command, subject),
                (_, None) => {}
            }
        }
    }

    /// The marks on the app's picture, and the panels' own frame.
    pub fn frame(&mut self, subject: Option<&mut Ui>, dt: Duration) -> (Option<Shared<Segment>>, Frame) {
        self.notice_left = self.notice_left.saturating_sub(dt);
        if self.notice_left.is_zero() {
            self.models.banner.notice.clear();
        }

        let highlights = subject.and_then(|subject| self.models.inspector.follow(subject, dt));
        if let Some(row) = self.models.inspector.take_reveal() {
            self.ui.frame(&self.models);
            self.ui.select("#tree p").nth(row).scroll_into_view();
        }
        let mut frame = self.ui.frame(&self.models);
        if self.models.inspector.is_open {
            (frame.changed, frame.next_change) = (true, Some(Duration::ZERO));
        } else if !self.notice_left.is_zero() {
            frame.next_change = frame.next_change.into_iter().chain([self.notice_left]).min();
        }
        (highlights, frame)
    }
}
