//! What a player does.

use footlight_document::Target;
use footlight_draw::uvec2;
use footlight_input::{InputEvent, MouseButton, PadButton};
use footlight_play::{App, FRAME_TIME, Line, Step, frames_in};

use super::Harness;
use crate::or_fail;

impl<A: App> Harness<A> {
    /// Plays a frame with any steps or input events.
    #[track_caller]
    pub fn send(&mut self, steps: impl IntoIterator<Item = impl Into<Step>>) -> &mut Self {
        self.step(FRAME_TIME, steps)
    }

    /// Moves the mouse on to an element, which must not be hidden.
    #[track_caller]
    pub fn point(&mut self, target: impl Into<Target>) -> &mut Self {
        self.send([Step::Point(target.into())])
    }

    /// Clicks an element, which must not be hidden.
    #[track_caller]
    pub fn click(&mut self, target: impl Into<Target>) -> &mut Self {
        self.send([Step::Click(target.into())])
    }

    /// Drags one element on to another, in three frames.
    #[track_caller]
    pub fn drag(&mut self, from: impl Into<Target>, to: impl Into<Target>) -> &mut Self {
        self.send([Step::Point(from.into()), InputEvent::Press(MouseButton::Left).into()]);
        self.point(to).send([InputEvent::Release(MouseButton::Left)])
    }

    /// Types in the field that has the focus.
    #[track_caller]
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        self.send([InputEvent::Type(text.to_owned())])
    }

    /// Presses and releases a key, such as `Enter` or `Ctrl+KeyA`.
    #[track_caller]
    pub fn key(&mut self, stroke: &str) -> &mut Self {
        self.send([Step::Key(or_fail(stroke.parse()))])
    }

    /// Presses and releases a button of the first pad.
    #[track_caller]
    pub fn pad(&mut self, button: PadButton) -> &mut Self {
        self.send([Step::Pad(button)])
    }

    /// Changes the viewport.
    #[track_caller]
    pub fn resize(&mut self, width: u32, height: u32) -> &mut Self {
        self.send([InputEvent::Resize(uvec2(width, height))])
    }

    /// Lets time pass, a frame at a time.
    #[track_caller]
    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        for _ in 0..or_fail(frames_in(seconds)) {
            self.send(None::<Step>);
        }
        self
    }

    /// Waits for up to 10 s until transitions, animations and scrolling have ended. An endless animation does not count.
    #[track_caller]
    pub fn settle(&mut self) -> &mut Self {
        self.begin_action();
        self.script.add(Line::Settle);
        for waited in 0.. {
            if or_fail(self.session.has_settled(waited)) {
                break;
            }
            or_fail(self.session.play(FRAME_TIME, &[]));
            self.note_requests();
        }
        self
    }
}
