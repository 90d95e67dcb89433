//! An inspector for any app, itself made of documents, and a place to show what is wrong with a save.
#![forbid(unsafe_code)]

// The derives name the facade, which depends on this crate.
extern crate self as footlight_core;

mod element;
mod highlight;
mod inspector;
mod panels;
mod variables;

use footlight_app::Frame;
use footlight_document::Ui;
use footlight_draw::{Group, Segment};
use footlight_input::{FrameInput, InputEvent, Key};
use footlight_model as model;
use footlight_play::App;
use footlight_source::Diagnostic;
use panels::Panels;

/// The key that opens and closes the inspector.
const KEY: Key = Key::F12;

/// An app with tools over it. F12 opens the inspector, and each fault shows in a banner until the next reload.
///
/// The tools have a `Ui` of their own, so they do not change what they look at, and they cost nothing until they show.
pub struct Workbench<A> {
    /// The app. It must give its `Ui` through [`App::ui`].
    pub app: A,
    panels: Option<Box<Panels>>,
    /// The last `Resize` and `Scale`, for the panels to start with.
    viewport: [Option<InputEvent>; 2],
}

impl<A: App> Workbench<A> {
    /// Wraps an app.
    pub fn new(app: A) -> Self {
        Self { app, panels: None, viewport: [None, None] }
    }

    /// Reads the app's documents again. One that no longer loads stays as it was, under its error.
    pub fn reload(&mut self) {
        if let Some(panels) = &mut self.panels {
            panels.clear_faults();
        }
        let errors = self.app.ui().map(Ui::reload).unwrap_or_default();
        self.report(&errors);
    }

    /// Shows faults in the banner.
    pub fn report(&mut self, faults: &[Diagnostic]) {
        faults.iter().for_each(|fault| self.panels().report(fault));
    }

    /// Shows a line of text for a few seconds.
    pub fn announce(&mut self, text: &str) {
        self.panels().announce(text);
    }

    /// The `Ui` of the tools, once any has shown.
    pub fn tools(&mut self) -> Option<&mut Ui> {
        Some(&mut self.panels.as_mut()?.ui)
    }

    fn panels(&mut self) -> &mut Panels {
        self.panels.get_or_insert_with(|| Box::new(Panels::new(self.viewport.iter().flatten().cloned().collect())))
    }
}

impl<A: App> App for Workbench<A> {
    fn step(&mut self, input: &FrameInput) -> Frame {
        for event in &input.events {
            match event {
                InputEvent::Resize(_) => self.viewport[0] = Some(event.clone()),
                InputEvent::Scale(_) => self.viewport[1] = Some(event.clone()),
                InputEvent::KeyDown(stroke) if stroke.key == KEY => self.panels().toggle_inspector(),
                _ => {}
            }
        }
        let mut frame = match &mut self.panels {
            Some(panels) => {
                let left_over = panels.take_input(input, self.app.ui());
                self.app.step(&left_over)
            }
            None => self.app.step(input),
        };
        self.report(&frame.diagnostics);
        let Some(panels) = &mut self.panels else { return frame };

        let (highlights, own) = panels.frame(self.app.ui(), input.dt);
        let layers = [frame.draw_list.root.take(), highlights, own.draw_list.root];
        frame.draw_list.root = Some(Segment::group(Group::new(layers.into_iter().flatten())));
        frame.changed |= own.changed;
        frame.next_change = frame.next_change.into_iter().chain(own.next_change).min();
        frame.used.pointer |= own.used.pointer;
        frame.requests.extend(own.requests);
        frame.diagnostics.extend(own.diagnostics);
        frame
    }

    fn ui(&mut self) -> Option<&mut Ui> {
        self.app.ui()
    }
}
