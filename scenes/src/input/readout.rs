//! What one device is doing, part by part.

use footlight_core::Model;
use footlight_core::action::{Axis, Control, Device, DeviceId, GlyphStyle};
use footlight_core::draw::Vec2;
use footlight_core::input::{Direction, Key, MouseButton, PadAxis, PadButton, PadInfo, PadKind};

#[rustfmt::skip]
const KEYS: [&[Key]; 5] = {
    use Key::*;
    [
        &[Escape, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0, Minus, Equal],
        &[Tab, KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight],
        &[KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote, Enter],
        &[ShiftLeft, KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash],
        &[ControlLeft, AltLeft, Space, ArrowLeft, ArrowUp, ArrowDown, ArrowRight],
    ]
};

#[rustfmt::skip]
const PAD_BUTTONS: [(&str, PadButton); 12] = {
    use PadButton::*;
    [
        ("south", South), ("east", East), ("west", West), ("north", North),
        ("up", Up), ("down", Down), ("left", Left), ("right", Right),
        ("left_bumper", LeftBumper), ("right_bumper", RightBumper), ("select", Select), ("start", Start),
    ]
};

/// Each sensor's name, and the reading that fills its gauge.
const SENSORS: [(&str, PadAxis, f32); 6] = [
    ("yaw", PadAxis::GyroYaw, 3.0),
    ("x", PadAxis::AccelX, 12.0),
    ("pitch", PadAxis::GyroPitch, 3.0),
    ("y", PadAxis::AccelY, 12.0),
    ("roll", PadAxis::GyroRoll, 3.0),
    ("z", PadAxis::AccelZ, 12.0),
];

/// What a device is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Model)]
#[expect(missing_docs, reason = "the kinds explain themselves")]
pub enum Kind {
    #[default]
    Keyboard,
    Mouse,
    Touch,
    Gamepad,
    Joystick,
}

/// The parts of a device. Those that it lacks are empty.
#[derive(Debug, Default, Model)]
pub struct Readout {
    /// What it is.
    pub kind: Kind,
    /// Whose markings it has.
    pub style: &'static str,
    /// Its keys or buttons, row by row.
    pub lamps: Vec<Vec<Lamp>>,
    /// A gamepad's sticks, or a joystick's hats.
    pub sticks: Vec<Dot>,
    /// How far a gamepad's triggers are pulled, from 0 to 1.
    pub triggers: [f32; 2],
    /// Its other axes and its sensors.
    pub gauges: Vec<Gauge>,
    /// Whether it has a touchpad.
    pub has_touchpad: bool,
    /// The fingers on that.
    pub touches: Vec<Dot>,
    /// The device that the parts were listed for.
    #[model(skip)]
    subject: Option<(DeviceId, Option<PadInfo>)>,
    /// How many buttons, axes and hats a joystick is known to have.
    #[model(skip)]
    extent: [usize; 3],
}

/// A key or button.
#[derive(Debug, Model)]
pub struct Lamp {
    /// What the sheet knows it as.
    pub part: String,
    /// What is printed on it.
    pub label: String,
    /// Whether it is held.
    pub is_down: bool,
    #[model(skip)]
    control: Control,
}

/// A place in a well, from -1 to 1 across and down.
#[derive(Debug, Model)]
#[expect(missing_docs, reason = "the fields explain themselves")]
pub struct Dot {
    pub x: f32,
    pub y: f32,
    pub is_pressed: bool,
}

/// One axis.
#[derive(Debug, Model)]
pub struct Gauge {
    /// The end of the name of its message.
    pub name: &'static str,
    /// A joystick's number for it, from 1.
    pub number: usize,
    /// Its reading.
    pub value: f32,
    /// That as a share of the gauge, from -1 to 1.
    pub share: f32,
}

impl Kind {
    pub(super) fn of(device: &Device) -> Self {
        match device.id {
            DeviceId::Keyboard => Self::Keyboard,
            DeviceId::Mouse => Self::Mouse,
            DeviceId::Touch => Self::Touch,
            DeviceId::Pad(_) if device.is_joystick() => Self::Joystick,
            DeviceId::Pad(_) => Self::Gamepad,
        }
    }

    pub(super) fn icon(self) -> &'static str {
        ["⌨", "🖱", "👋", "🎮", "🕹"][self as usize]
    }
}

impl Readout {
    pub(super) fn follow(&mut self, device: &Device) {
        if self.subject.as_ref().is_none_or(|(id, pad)| (id, pad) != (&device.id, &device.pad)) {
            *self = Self::new(device);
        }
        self.sticks.clear();
        self.gauges.clear();
        self.touches.clear();
        match self.kind {
            Kind::Keyboard | Kind::Touch => {}
            Kind::Mouse => {
                let axes = [("across", Axis::MouseX), ("down", Axis::MouseY)];
                self.gauges.extend(axes.map(|(name, axis)| Gauge::new(name, 0, device.axis(axis), 2.0)));
            }
            Kind::Gamepad => self.follow_gamepad(device),
            Kind::Joystick => self.follow_joystick(device),
        }
        self.lamps.iter_mut().flatten().for_each(|lamp| lamp.is_down = device.is_down(lamp.control));
    }

    fn new(device: &Device) -> Self {
        let key = |key: &Key| Lamp::new(&key.to_string(), *key);
        let kind = Kind::of(device);
        let lamps = match kind {
            Kind::Keyboard => KEYS.iter().map(|row| row.iter().map(key).collect()).collect(),
            Kind::Mouse => {
                use MouseButton::{Back, Forward, Left, Middle, Right};
                let buttons =
                    [("left", Left), ("right", Right), ("middle", Middle), ("back", Back), ("forward", Forward)];
                vec![buttons.map(|(part, button)| Lamp::new(part, button)).into()]
            }
            Kind::Gamepad => vec![PAD_BUTTONS.map(|(part, button)| Lamp::new(part, button)).into()],
            Kind::Touch | Kind::Joystick => vec![Vec::new()],
        };
        let extent = match device.pad.as_ref().map(|pad| pad.kind) {
            Some(PadKind::Joystick { buttons, axes, hats }) => [buttons, axes, hats].map(usize::from),
            _ => [0; 3],
        };
        Self {
            kind,
            style: device.style().unwrap_or(GlyphStyle::Keyboard).name(),
            lamps,
            has_touchpad: device.pad.as_ref().is_some_and(|pad| pad.has_touchpad),
            subject: Some((device.id, device.pad.clone())),
            extent,
            ..Self::default()
        }
    }

    fn follow_gamepad(&mut self, device: &Device) {
        let stick = |x: PadAxis, y: PadAxis, button: PadButton| {
            Dot::new(Vec2::new(device.axis(x), device.axis(y)), device.is_down(button))
        };
        self.sticks.push(stick(PadAxis::LeftX, PadAxis::LeftY, PadButton::LeftStick));
        self.sticks.push(stick(PadAxis::RightX, PadAxis::RightY, PadButton::RightStick));
        self.triggers = [PadAxis::LeftTrigger, PadAxis::RightTrigger].map(|axis| device.axis(axis).max(0.0));
        let finger = |place: &Vec2| Dot::new(place * 2.0 - 1.0, device.is_down(PadButton::Touchpad));
        self.touches.extend(device.touches.iter().flatten().map(finger));
        if device.pad.as_ref().is_some_and(|pad| pad.has_sensors) {
            self.gauges.extend(SENSORS.map(|(name, axis, full)| Gauge::new(name, 0, device.axis(axis), full)));
        }
    }

    /// Not every backend says what a joystick has, so its parts are also added as they are used.
    fn follow_joystick(&mut self, device: &Device) {
        for control in device.held.iter().copied().chain(device.axes().map(Control::Axis)) {
            let (part, index) = match control {
                Control::Button(PadButton::Numbered(index)) => (0, index),
                Control::Axis(Axis::Pad(PadAxis::Numbered(index))) => (1, index),
                Control::Button(PadButton::Hat(index, _)) => (2, index),
                _ => continue,
            };
            self.extent[part] = self.extent[part].max(usize::from(index) + 1);
        }
        let [buttons, axes, hats] = self.extent.map(|count| (0..=u8::MAX).take(count));
        for row in &mut self.lamps {
            row.extend(buttons.clone().skip(row.len()).map(|index| Lamp::new("numbered", PadButton::Numbered(index))));
        }
        let gauge = |index| Gauge::new("axis", usize::from(index) + 1, device.axis(PadAxis::Numbered(index)), 1.0);
        self.gauges.extend(axes.map(gauge));
        self.sticks.extend(hats.map(|hat| {
            let held = Direction::ALL.into_iter().filter(|way| device.is_down(PadButton::Hat(hat, *way)));
            let place = held.map(Direction::vector).sum::<Vec2>().normalize_or_zero();
            Dot::new(place, place != Vec2::ZERO)
        }));
    }
}

impl Lamp {
    fn new(part: &str, control: impl Into<Control>) -> Self {
        let control = control.into();
        Self { part: part.to_owned(), label: control.glyph(GlyphStyle::Keyboard).text, is_down: false, control }
    }
}

impl Dot {
    fn new(place: Vec2, is_pressed: bool) -> Self {
        Self { x: place.x, y: place.y, is_pressed }
    }
}

impl Gauge {
    fn new(name: &'static str, number: usize, value: f32, full: f32) -> Self {
        Self { name, number, value, share: (value / full).clamp(-1.0, 1.0) }
    }
}
