//! The steps that stories, recordings and tests are made of.

use footlight_document::Target;
use footlight_draw::{Rect, Vec2, vec2};
use footlight_input::{InputEvent, KeyStroke, PadButton};
use serde::de::Error;
use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

/// One thing that a player does.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Value")]
pub enum Step {
    /// An event as it is, such as `{"press": "left"}`.
    Input(InputEvent),
    /// A move of the mouse or a finger that follows its element: `{"point": [x, y], "on": TARGET, "box": [..]}`.
    Aimed(InputEvent, Aim),
    /// `{"point": TARGET}` moves the mouse on to an element.
    Point(Target),
    /// `{"click": TARGET}` does so, then presses and releases the left button.
    Click(Target),
    /// `{"key": "Ctrl+KeyA"}` presses and releases a key.
    Key(KeyStroke),
    /// `{"pad": "south"}` presses and releases a button of the first pad.
    Pad(PadButton),
    /// `{"secret": NAME}` replaces the text of the focused field with one that a test supplies.
    Secret(String),
}

/// The element that a pointer was on.
#[derive(Clone, Debug, PartialEq)]
pub struct Aim {
    /// What finds it.
    pub on: Target,
    /// Its left, top, width and height at the time, in whole pixels.
    pub bounds: [i32; 4],
}

impl Aim {
    /// For an element that is at `rect`.
    pub fn new(on: Target, rect: Rect) -> Self {
        Self { on, bounds: whole(rect) }
    }

    /// The same spot of the element as `point` was, now that it is at `rect`.
    pub fn follow(&self, point: Vec2, rect: Rect) -> Vec2 {
        if whole(rect) == self.bounds {
            return point;
        }
        let [left, top, width, height] = self.bounds.map(|length| length as f32);
        let share = (point - vec2(left, top)) / vec2(width, height).max(Vec2::ONE);
        // Rounding must not carry a point at the edge off the element.
        (rect.min + share * rect.size()).min(rect.max - 0.5).max(rect.min + 0.5)
    }
}

fn whole(rect: Rect) -> [i32; 4] {
    [rect.min.x, rect.min.y, rect.size().x, rect.size().y].map(|length| length.round() as i32)
}

/// Where a pointer event is.
pub(crate) fn position_of(event: &mut InputEvent) -> Option<&mut Vec2> {
    match event {
        InputEvent::Point(at) | InputEvent::TouchDown(_, at) | InputEvent::TouchMove(_, at) => Some(at),
        _ => None,
    }
}

impl Step {
    /// A few words for what `steps` do, unless that is no more than to move a pointer or a stick, or to let go.
    pub fn caption(steps: &[Self]) -> Option<String> {
        use InputEvent::{Assist, KeyDown, PadDown, Paste, Press, Release, Resize, Scale, TouchUp, Type, Wheel};
        let words = |step: &Self| match step {
            Self::Point(target) => Some(format!("point at {target}")),
            Self::Click(target) => Some(format!("click {target}")),
            Self::Key(stroke) | Self::Input(KeyDown(stroke)) => Some(format!("key {stroke}")),
            Self::Pad(button) | Self::Input(PadDown(_, button)) => Some(format!("pad {button:?}")),
            Self::Secret(name) => Some(format!("secret {name}")),
            Self::Input(Press(button)) => Some(format!("press {button:?}")),
            Self::Input(Release(button)) => Some(format!("release {button:?}")),
            Self::Input(Resize(size)) => Some(format!("resize {}x{}", size.x, size.y)),
            Self::Input(Scale(scale)) => Some(format!("scale {scale}")),
            Self::Input(Wheel(notches)) => Some(format!("wheel {notches}")),
            Self::Input(TouchUp(_)) => Some("tap".into()),
            // The text is left out, since in a story it may be a password.
            Self::Input(Type(_)) => Some("type".into()),
            Self::Input(Paste(_)) => Some("paste".into()),
            Self::Input(Assist(..)) => Some("assist".into()),
            Self::Input(_) | Self::Aimed(..) => None,
        };
        steps.iter().filter_map(words).take(4).reduce(|all, more| format!("{all}, {more}"))
    }
}

impl From<InputEvent> for Step {
    fn from(event: InputEvent) -> Self {
        Self::Input(event)
    }
}

impl TryFrom<Value> for Step {
    type Error = serde_json::Error;

    fn try_from(mut json: Value) -> serde_json::Result<Self> {
        if let Some(fields) = json.as_object_mut()
            && let Some(on) = fields.remove("on")
        {
            let bounds = fields.remove("box").ok_or_else(|| Error::missing_field("box"))?;
            let aim = Aim { on: Target::deserialize(on)?, bounds: Deserialize::deserialize(bounds)? };
            let mut event = event(&json)?;
            position_of(&mut event)
                .ok_or_else(|| Error::custom("only a step with a position can be `on` something"))?;
            return Ok(Self::Aimed(event, aim));
        }
        let only = json.as_object().filter(|fields| fields.len() == 1).and_then(|fields| fields.iter().next());
        match only.map(|(verb, argument)| (verb.as_str(), argument)) {
            Some(("point", target)) if !target.is_array() => Target::deserialize(target).map(Self::Point),
            Some(("click", target)) => Target::deserialize(target).map(Self::Click),
            Some(("key", stroke)) => KeyStroke::deserialize(stroke).map(Self::Key),
            Some(("pad", button)) => PadButton::deserialize(button).map(Self::Pad),
            Some(("secret", name)) => String::deserialize(name).map(Self::Secret),
            _ => event(&json).map(Self::Input),
        }
    }
}

fn event(json: &Value) -> serde_json::Result<InputEvent> {
    let event = InputEvent::deserialize(json)?;
    as_stored(&event).ok_or_else(|| Error::custom("a number is out of range"))
}

/// The event as a file will give it back, if it will: one with a NaN or an infinity cannot be stored. Trying it holds
/// for any kind of event.
pub(crate) fn as_stored(event: &InputEvent) -> Option<InputEvent> {
    serde_json::from_slice(&serde_json::to_vec(event).ok()?).ok()
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Aimed<'a> {
            #[serde(flatten)]
            event: &'a InputEvent,
            on: &'a Target,
            r#box: [i32; 4],
        }

        match self {
            Self::Input(event) => event.serialize(serializer),
            Self::Aimed(event, aim) => Aimed { event, on: &aim.on, r#box: aim.bounds }.serialize(serializer),
            Self::Point(target) => entry(serializer, "point", target),
            Self::Click(target) => entry(serializer, "click", target),
            Self::Key(stroke) => entry(serializer, "key", stroke),
            Self::Pad(button) => entry(serializer, "pad", button),
            Self::Secret(name) => entry(serializer, "secret", name),
        }
    }
}

fn entry<S: Serializer>(serializer: S, verb: &str, argument: &impl Serialize) -> Result<S::Ok, S::Error> {
    let mut map = serializer.serialize_map(Some(1))?;
    map.serialize_entry(verb, argument)?;
    map.end()
}
