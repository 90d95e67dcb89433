//! Testing an app from `cargo test`.

mod act;
mod look;
mod record;

use std::panic::Location;
use std::time::Duration;

use footlight_app::{Frame, Request};
use footlight_document::Ui;
use footlight_play::{App, Header, MemoryHost, NO_UI, Replay, Script, Session, Step};
use footlight_source::Diagnostic;

use crate::{Renderer, or_fail};

/// An [`App`] under test, with no window, clock, clipboard or stored files but its own.
///
/// Each action takes a frame of 1/60 s, and can be chained. Elements are named by a selector or a
/// [`Target`](footlight_document::Target).
///
/// # Panics
///
/// Whatever cannot be done fails the test with the reason. So does a warning from the app, unless
/// [`Harness::expect_warning`] comes next.
pub struct Harness<A: App> {
    /// What draws its pictures. Give it the app's shaders.
    pub renderer: Renderer,
    session: Session<A>,
    header: Header,
    script: Script,
    replay: Option<Replay>,
    requests: Vec<Request>,
    /// The test's line that played the last frame.
    last_action: &'static Location<'static>,
}

impl<A: App> Harness<A> {
    /// Starts `app` at 1280x720.
    #[track_caller]
    pub fn new(app: A) -> Self {
        Self::start(app, Header::default())
    }

    /// Starts `app` as `header` says, which is also the header of a recording that is saved.
    #[track_caller]
    pub fn start(app: A, header: Header) -> Self {
        let session = Session::start(app, &header);
        Self {
            renderer: Renderer::new(),
            requests: session.frame().requests.clone(),
            session,
            header,
            script: Script::default(),
            replay: None,
            last_action: Location::caller(),
        }
    }

    /// The app.
    pub fn app(&self) -> &A {
        &self.session.app
    }

    /// The app, to change. That shows with the next frame, and is no part of a recording.
    pub fn app_mut(&mut self) -> &mut A {
        &mut self.session.app
    }

    /// The app's `Ui`.
    #[track_caller]
    pub fn ui(&mut self) -> &mut Ui {
        or_fail(self.session.app.ui().ok_or(NO_UI))
    }

    /// What answers the app's requests.
    pub fn host(&mut self) -> &mut MemoryHost {
        &mut self.session.host
    }

    /// The last frame.
    pub fn frame(&self) -> &Frame {
        self.session.frame()
    }

    /// All that the app has asked of its host since this was last called.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Takes the warning that has `text` in it, of which there must be one.
    #[track_caller]
    pub fn expect_warning(&mut self, text: &str) -> Diagnostic {
        let warnings = &mut self.session.warnings;
        match warnings.iter().position(|warning| warning.to_string().contains(text)) {
            Some(index) => warnings.remove(index),
            None => panic!("there is no warning with {text:?} in it{}", listed(warnings)),
        }
    }

    /// Plays a frame that is `dt` after the last. Typing that follows a move of the focus takes another, of no length.
    #[track_caller]
    pub fn step(&mut self, dt: Duration, steps: impl IntoIterator<Item = impl Into<Step>>) -> &mut Self {
        self.begin_action();
        let steps: Vec<Step> = steps.into_iter().map(Into::into).collect();
        let note = |frame: &Frame| self.requests.extend(frame.requests.iter().cloned());
        or_fail(self.script.play(&mut self.session, dt, &steps, note));
        self
    }

    fn note_requests(&mut self) {
        self.requests.extend(self.session.frame().requests.iter().cloned());
    }

    #[track_caller]
    fn begin_action(&mut self) {
        self.refuse_warnings();
        self.last_action = Location::caller();
    }

    #[track_caller]
    fn refuse_warnings(&mut self) {
        let warnings = std::mem::take(&mut self.session.warnings);
        assert!(warnings.is_empty(), "unexpected warning after {}{}", self.last_action, listed(&warnings));
    }
}

impl<A: App> Drop for Harness<A> {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.refuse_warnings();
        }
    }
}

fn listed(warnings: &[Diagnostic]) -> String {
    warnings.iter().map(|warning| format!("\n{warning}")).collect()
}
