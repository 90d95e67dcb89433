//! Where each kind of input event goes.

use footlight_draw::vec2;
use footlight_input::InputEvent;
use smallvec::SmallVec;

use crate::Ui;

impl Ui {
    /// Gives an event to the actions, and then to the documents unless a capture took it.
    pub(super) fn route(&mut self, event: &InputEvent) {
        self.update_claim();
        let obeyed: SmallVec<[_; 4]> = self.input.players().iter().map(|map| map.fires().len()).collect();
        if self.input.apply(event) {
            self.apply(event);
        }
        self.obey_from(&obeyed);
        self.follow_cursor_press();
        self.interaction.is_stick_scrolling |= matches!(event, InputEvent::PadAxis(_, axis, _) if !axis.is_sensor());
    }

    fn apply(&mut self, event: &InputEvent) {
        match *event {
            InputEvent::Point(position) => self.move_mouse(Some(position)),
            InputEvent::Leave => self.move_mouse(None),
            InputEvent::Press(button) => self.press(button),
            InputEvent::Release(button) => self.release(button),
            InputEvent::Wheel(notches) => self.wheel(vec2(0.0, notches)),
            InputEvent::WheelAcross(notches) => self.wheel(vec2(notches, 0.0)),
            InputEvent::KeyDown(stroke) => self.key_down(stroke),
            InputEvent::KeyUp(stroke) => self.key_up(stroke),
            InputEvent::Type(ref text) => {
                self.close_keyboard();
                self.type_text(text);
            }
            InputEvent::Compose { ref text, caret } => self.compose(text, caret),
            InputEvent::Paste(ref text) => self.insert_text(text),
            InputEvent::TouchDown(finger, position) => self.touch_down(finger, position),
            InputEvent::TouchMove(finger, position) => drop(self.touch_move(finger, position)),
            InputEvent::TouchUp(finger) => self.touch_up(finger, false),
            InputEvent::TouchCancel(finger) => self.touch_up(finger, true),
            InputEvent::PadRemoved(_) => {
                self.close_keyboard();
                self.yield_cursor();
            }
            // These matter only through actions.
            InputEvent::Motion(_) | InputEvent::File(..) => {}
            InputEvent::PadAdded(..)
            | InputEvent::PadDown(..)
            | InputEvent::PadUp(..)
            | InputEvent::PadAxis(..)
            | InputEvent::PadTouch(..) => {}
            InputEvent::Resize(size) => self.resize(size),
            InputEvent::Scale(scale) => self.follow_scale(scale),
            #[cfg(feature = "accesskit")]
            InputEvent::ScreenReader(is_on) => self.listener = is_on.then(Default::default),
            #[cfg(not(feature = "accesskit"))]
            InputEvent::ScreenReader(_) => {}
            InputEvent::Assist(node, ref action) => self.assist(node, action),
            InputEvent::Blur => {
                (self.interaction.touch, self.interaction.modifiers) = Default::default();
                self.yield_cursor();
                self.let_go();
            }
        }
    }
}
