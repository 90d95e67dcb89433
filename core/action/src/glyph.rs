//! What is printed on each control.

use footlight_input::{Direction, Key, MouseButton, PadAxis, PadButton};

use crate::{Axis, Binding, Control, Sign};

/// Whose markings a prompt shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the makers explain themselves")]
pub enum GlyphStyle {
    Keyboard,
    Xbox,
    PlayStation,
    Switch,
}

impl GlyphStyle {
    /// All of them.
    pub const ALL: [Self; 4] = [Self::Keyboard, Self::Xbox, Self::PlayStation, Self::Switch];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        ["keyboard", "xbox", "playstation", "switch"][self as usize]
    }
}

/// The picture of one control.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Glyph {
    /// Its outline.
    pub cap: Cap,
    /// What is printed on it, which may be empty if it has a symbol.
    pub text: String,
    /// What is drawn on it, after the text.
    pub symbol: Option<Symbol>,
}

/// The outline of a glyph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cap {
    /// A key.
    Key,
    /// One of the four under the right thumb, in this place.
    Face(Direction),
    /// A bumper or trigger.
    Shoulder,
    /// A stick.
    Stick,
    /// Any other button or axis of a pad.
    Pill,
    /// None, since the symbol is the whole control.
    Bare,
}

/// A drawing on a glyph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// An arrow.
    Arrow(Direction),
    /// A d-pad with one arm filled.
    DPad(Direction),
    /// A mouse, with any button filled.
    Mouse(Option<MouseButton>),
    /// A PlayStation shape.
    Shape(Face),
    /// Three lines.
    Menu,
    /// Two windows.
    View,
}

/// The shapes on a PlayStation pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the shapes explain themselves")]
pub enum Face {
    Triangle,
    Circle,
    Cross,
    Square,
}

impl Binding {
    /// A glyph for each control of its chord, in the order that they are pressed. `style` marks those of a pad.
    pub fn glyphs(&self, style: GlyphStyle) -> Vec<Glyph> {
        let glyphs = |control: &Control| {
            control.modifiers().names().map(|name| Glyph::new(Cap::Key, name)).chain([control.glyph(style)])
        };
        self.with.iter().chain([&self.control]).flat_map(glyphs).collect()
    }
}

impl Control {
    /// Its picture, without its modifiers. `style` marks those of a pad.
    pub fn glyph(self, style: GlyphStyle) -> Glyph {
        let mouse = |button| Glyph::drawn(Cap::Bare, Symbol::Mouse(button));
        let vertical = |sign| if sign == Sign::Minus { Direction::Up } else { Direction::Down };
        match self {
            Self::Key(stroke) => key(stroke.key),
            Self::Mouse(MouseButton::Back) => Glyph::new(Cap::Key, "Mouse 4"),
            Self::Mouse(MouseButton::Forward) => Glyph::new(Cap::Key, "Mouse 5"),
            Self::Mouse(button) => mouse(Some(button)),
            Self::Wheel(sign) => Glyph::new(Cap::Key, "Wheel").pointing(vertical(sign)),
            Self::Button(pressed) => button(pressed, style),
            Self::MOUSE_MOTION => mouse(None),
            Self::LEFT_STICK => Glyph::new(Cap::Stick, "L"),
            Self::RIGHT_STICK => Glyph::new(Cap::Stick, "R"),
            Self::GYRO => Glyph::new(Cap::Pill, "Gyro"),
            Self::Pair(x, y) => Glyph::new(Cap::Pill, &format!("{} / {}", axis(x, style).text, axis(y, style).text)),
            Self::Axis(whole) => axis(whole, style),
            Self::Half(half, sign) => match half.pair() {
                Some(stick @ (Self::LEFT_STICK | Self::RIGHT_STICK)) => {
                    let horizontal = if sign == Sign::Minus { Direction::Left } else { Direction::Right };
                    stick.glyph(style).pointing(if stick.axes()[0] == Some(half) { horizontal } else { vertical(sign) })
                }
                _ => Glyph::new(Cap::Pill, &format!("{} {}", axis(half, style).text, ["−", "+"][sign as usize])),
            },
        }
    }
}

impl Glyph {
    fn new(cap: Cap, text: &str) -> Self {
        Self { cap, text: text.to_owned(), symbol: None }
    }

    fn drawn(cap: Cap, symbol: Symbol) -> Self {
        Self { cap, text: String::new(), symbol: Some(symbol) }
    }

    fn pointing(self, way: Direction) -> Self {
        Self { symbol: Some(Symbol::Arrow(way)), ..self }
    }
}

/// A key as it is marked on a US keyboard.
fn key(key: Key) -> Glyph {
    if let Some(way) = Direction::of_arrow(key) {
        return Glyph::drawn(Cap::Key, Symbol::Arrow(way));
    }
    let name = key.to_string();
    let text = match key {
        Key::Escape => "Esc",
        Key::ShiftLeft => "Shift",
        Key::ShiftRight => "R Shift",
        Key::ControlLeft => "Ctrl",
        Key::ControlRight => "R Ctrl",
        Key::AltLeft => "Alt",
        Key::AltRight => "R Alt",
        Key::MetaLeft => "Meta",
        Key::MetaRight => "R Meta",
        Key::CapsLock => "Caps",
        Key::PageUp => "PgUp",
        Key::PageDown => "PgDn",
        Key::Backquote => "`",
        Key::Minus => "-",
        Key::Equal => "=",
        Key::BracketLeft => "[",
        Key::BracketRight => "]",
        Key::Backslash => "\\",
        Key::Semicolon => ";",
        Key::Quote => "'",
        Key::Comma => ",",
        Key::Period => ".",
        Key::Slash => "/",
        _ => name.strip_prefix("Key").or(name.strip_prefix("Digit")).filter(|rest| rest.len() == 1).unwrap_or(&name),
    };
    Glyph::new(Cap::Key, &text.replace("Numpad", "Num "))
}

/// The one of the Xbox, PlayStation and Switch markings that `style` has.
fn marked(cap: Cap, style: GlyphStyle, markings: [&str; 3]) -> Glyph {
    Glyph::new(cap, markings[(style as usize).saturating_sub(1)])
}

fn button(button: PadButton, style: GlyphStyle) -> Glyph {
    let face = |place, xbox, shape, switch| match style {
        GlyphStyle::PlayStation => Glyph::drawn(Cap::Face(place), Symbol::Shape(shape)),
        _ => marked(Cap::Face(place), style, [xbox, "", switch]),
    };
    let d_pad = |way| Glyph::drawn(Cap::Bare, Symbol::DPad(way));
    match button {
        PadButton::South => face(Direction::Down, "A", Face::Cross, "B"),
        PadButton::East => face(Direction::Right, "B", Face::Circle, "A"),
        PadButton::West => face(Direction::Left, "X", Face::Square, "Y"),
        PadButton::North => face(Direction::Up, "Y", Face::Triangle, "X"),
        PadButton::Up => d_pad(Direction::Up),
        PadButton::Down => d_pad(Direction::Down),
        PadButton::Left => d_pad(Direction::Left),
        PadButton::Right => d_pad(Direction::Right),
        PadButton::LeftBumper => marked(Cap::Shoulder, style, ["LB", "L1", "L"]),
        PadButton::RightBumper => marked(Cap::Shoulder, style, ["RB", "R1", "R"]),
        PadButton::LeftStick => marked(Cap::Stick, style, ["LS", "L3", "LS"]),
        PadButton::RightStick => marked(Cap::Stick, style, ["RS", "R3", "RS"]),
        PadButton::Select if style == GlyphStyle::PlayStation => Glyph::new(Cap::Pill, "Share"),
        PadButton::Select if style == GlyphStyle::Switch => Glyph::new(Cap::Pill, "−"),
        PadButton::Select => Glyph::drawn(Cap::Pill, Symbol::View),
        PadButton::Start if style == GlyphStyle::Switch => Glyph::new(Cap::Pill, "+"),
        PadButton::Start => Glyph::drawn(Cap::Pill, Symbol::Menu),
        PadButton::Guide => marked(Cap::Pill, style, ["Guide", "PS", "Home"]),
        PadButton::Touchpad => Glyph::new(Cap::Pill, "Touchpad"),
        PadButton::Numbered(index) => Glyph::new(Cap::Pill, &format!("B{}", u16::from(index) + 1)),
        PadButton::Hat(index, way) => Glyph::new(Cap::Pill, &format!("Hat {}", u16::from(index) + 1)).pointing(way),
    }
}

fn axis(axis: Axis, style: GlyphStyle) -> Glyph {
    let pill = |text| Glyph::new(Cap::Pill, text);
    match axis {
        Axis::MouseX => Glyph::new(Cap::Key, "Mouse X"),
        Axis::MouseY => Glyph::new(Cap::Key, "Mouse Y"),
        Axis::Pad(PadAxis::LeftTrigger) => marked(Cap::Shoulder, style, ["LT", "L2", "ZL"]),
        Axis::Pad(PadAxis::RightTrigger) => marked(Cap::Shoulder, style, ["RT", "R2", "ZR"]),
        Axis::Pad(PadAxis::LeftX) => Glyph::new(Cap::Stick, "LX"),
        Axis::Pad(PadAxis::LeftY) => Glyph::new(Cap::Stick, "LY"),
        Axis::Pad(PadAxis::RightX) => Glyph::new(Cap::Stick, "RX"),
        Axis::Pad(PadAxis::RightY) => Glyph::new(Cap::Stick, "RY"),
        Axis::Pad(PadAxis::GyroYaw) => pill("Yaw"),
        Axis::Pad(PadAxis::GyroPitch) => pill("Pitch"),
        Axis::Pad(PadAxis::GyroRoll) => pill("Roll"),
        Axis::Pad(PadAxis::AccelX) => pill("Accel X"),
        Axis::Pad(PadAxis::AccelY) => pill("Accel Y"),
        Axis::Pad(PadAxis::AccelZ) => pill("Accel Z"),
        Axis::Pad(PadAxis::Numbered(index)) => Glyph::new(Cap::Pill, &format!("Axis {}", u16::from(index) + 1)),
    }
}
