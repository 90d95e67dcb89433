//! What the attributes that listen to events are called.

/// The events that an attribute such as `onclick` can name. Other attributes that start so are the game's own.
const EVENTS: &str = "animationend blur change click dblclick drag dragdrop dragend dragmove dragout dragover dragstart \
    focus handledrag hide keydown keyup load mousedown mousemove mouseout mouseover mousescroll mouseup resize scroll \
    show submit tabchange textinput transitionend unload";

/// Every event that Footlight sends.
pub fn event_names<'a>() -> impl Iterator<Item = &'a str> {
    EVENTS.split(' ')
}

/// When a handler runs, on an event's way to its target and back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Capture,
    Bubble,
}

/// The event and phase that a name such as `click` or `clickcapture` stands for.
pub(super) fn event_and_phase(name: &str) -> (&str, Phase) {
    name.strip_suffix("capture").map_or((name, Phase::Bubble), |event| (event, Phase::Capture))
}

/// The event and phase of an attribute such as `onclick`.
pub(super) fn inline_event(attribute: &str) -> Option<(&str, Phase)> {
    let (event, phase) = event_and_phase(attribute.strip_prefix("on")?);
    event_names().any(|known| known == event).then_some((event, phase))
}
