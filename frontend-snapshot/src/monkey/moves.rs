//! What the monkey does next.

use std::time::Duration;

use footlight_draw::{Rect, Vec2, uvec2, vec2};
use footlight_input::InputEvent::{self, *};
use footlight_input::{FingerId, Key, KeyStroke, Modifiers, MouseButton, PadAxis, PadButton, PadId};
use footlight_play::{App, FRAME_TIME, Header, Session};
use oorandom::Rand32;

/// The keys that work a UI, and then some that games use.
const KEYS: &str = "Tab Tab Enter Enter Space Escape ArrowUp ArrowDown ArrowLeft ArrowRight Backspace Delete Home End \
    PageUp PageDown ShiftLeft ControlLeft AltLeft F1 F5 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit9 KeyA KeyC KeyD \
    KeyE KeyQ KeyR KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ";
const TEXTS: &[&str] = &["a", "two words ", "7", "-1e99", "\u{301}", "🐉", "אב 1", "\n\t", "日本", "<b>{{ x }}&", ""];
const MOUSE_BUTTONS: &[MouseButton] = &[MouseButton::Left, MouseButton::Left, MouseButton::Right, MouseButton::Middle];
const PAD_BUTTONS: &[PadButton] = {
    use PadButton::*;
    &[
        South,
        South,
        South,
        East,
        West,
        North,
        Up,
        Up,
        Down,
        Down,
        Left,
        Left,
        Right,
        Right,
        LeftBumper,
        RightBumper,
        Select,
        Start,
    ]
};
const AXES: &[PadAxis] = {
    use PadAxis::*;
    &[LeftX, LeftY, RightX, RightY, LeftTrigger, RightTrigger]
};
/// Looking for controls costs more than a frame does, so it is done only once in this many.
const FRAMES_PER_LOOK: u64 = 12;

pub struct Moves {
    random: Rand32,
    keys: Vec<Key>,
    /// Where the controls were at the last look.
    controls: Vec<Rect>,
    /// The events that let go of what is being held.
    held: Vec<InputEvent>,
}

impl Moves {
    pub fn new(seed: u64) -> Self {
        let keys = KEYS.split_whitespace().flat_map(str::parse).collect();
        Self { random: Rand32::new(seed), keys, controls: Vec::new(), held: Vec::new() }
    }

    /// The length and the events of the next frame.
    pub fn next(&mut self, session: &mut Session<impl App>, header: &Header) -> (Duration, Vec<InputEvent>) {
        if session.frame_number().is_multiple_of(FRAMES_PER_LOOK) {
            let elements = session.app.ui().map(|ui| ui.outline()).unwrap_or_default();
            self.controls = elements.into_iter().filter(|it| it.takes_input).map(|it| it.rect).collect();
        }
        let dt = match self.below(40) {
            0 => Duration::ZERO,
            1 => Duration::from_secs(3),
            2..8 => Duration::from_millis(self.below(400).into()),
            _ => FRAME_TIME,
        };
        (dt, (0..=self.below(3)).flat_map(|_| self.gesture(header)).collect())
    }

    fn gesture(&mut self, header: &Header) -> Vec<InputEvent> {
        let (pad, finger, place) =
            (PadId(u8::from(self.below(8) == 0)), FingerId(self.below(2).into()), self.place(header));
        match self.below(1000) {
            0..200 => vec![Point(place), Press(MouseButton::Left), Release(MouseButton::Left)],
            200..300 => vec![Point(place)],
            300..340 => {
                let button = self.pick(MOUSE_BUTTONS);
                self.press(Press(button), Release(button), 1)
            }
            340..550 => {
                let modifiers = Modifiers::from_bits_truncate(self.pick(&[0, 0, 0, 0, 0, 1, 1, 2, 3, 4]));
                let index = self.below(self.keys.len() as u32);
                let key = self.keys[index as usize];
                self.press(KeyDown(KeyStroke { key, modifiers }), KeyUp(key.into()), 6)
            }
            550..750 => {
                let button = self.pick(PAD_BUTTONS);
                self.press(PadDown(pad, button), PadUp(pad, button), 6)
            }
            750..780 => {
                let axis = self.pick(AXES);
                let tilt = self.pick(&[-1.0, -0.5, 0.1, 0.7, 1.0]);
                self.press(InputEvent::PadAxis(pad, axis, tilt), InputEvent::PadAxis(pad, axis, 0.0), 1)
            }
            780..800 => self.press(TouchDown(finger, place), TouchUp(finger), 2),
            800..815 => vec![TouchMove(finger, place)],
            815..845 => vec![Type(self.pick(TEXTS).into())],
            845..865 => {
                let turn = if self.below(3) == 2 { WheelAcross } else { Wheel };
                vec![turn(self.pick(&[-9.0, -1.0, 0.3, 1.0, 40.0]))]
            }
            865..880 => vec![self.mishap(header, pad, finger)],
            _ => self.held.drain(..).collect(),
        }
    }

    /// Something that games are seldom tried with.
    fn mishap(&mut self, header: &Header, pad: PadId, finger: FingerId) -> InputEvent {
        let text = self.pick(TEXTS).to_owned();
        match self.below(24) {
            0 => Resize(self.pick(&[uvec2(1, 1), uvec2(320, 900), uvec2(800, 600), uvec2(2560, 1080)])),
            1 | 2 => Resize(header.size),
            3 => Scale(self.pick(&[0.5, 2.0, header.scale, header.scale])),
            4..7 => Blur,
            7..10 => Leave,
            10..12 => PadRemoved(pad),
            12..14 => PadAdded(pad, Box::default()),
            14..16 => TouchCancel(finger),
            16..18 => Motion(vec2(40.0, -9.0)),
            18..21 => Paste(text.repeat(self.pick(&[1, 1, 40]))),
            _ => Compose { text, caret: self.below(9) as usize },
        }
    }

    /// Gives `down`. One time in `odds` it is held, and otherwise `up` follows at once.
    fn press(&mut self, down: InputEvent, up: InputEvent, odds: u32) -> Vec<InputEvent> {
        if self.below(odds) > 0 {
            return vec![down, up];
        }
        self.held.push(up);
        vec![down]
    }

    /// A pixel that is most often on a control, and sometimes just outside the viewport.
    fn place(&mut self, header: &Header) -> Vec2 {
        let control = self.below(self.controls.len() as u32 * 4 / 3 + 1) as usize;
        let area = self.controls.get(control).copied().unwrap_or(Rect::from_size(header.size.as_vec2()).grown(20.0));
        let place = area.min + area.size() * vec2(self.random.rand_float(), self.random.rand_float());
        if place.is_finite() { place.floor() } else { Vec2::ZERO }
    }

    fn below(&mut self, limit: u32) -> u32 {
        self.random.rand_range(0..limit)
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }
}
