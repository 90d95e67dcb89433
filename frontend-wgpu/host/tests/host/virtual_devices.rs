//! Pretended devices, and pads while the window is in the background.

use footlight_host::{Pads, VirtualDevice};
use footlight_input::{InputEvent, PadAxis, PadId};

/// What the virtual ones did. The machine may have real ones too.
fn poll(pads: &mut Pads) -> Vec<InputEvent> {
    let mut events = Vec::new();
    pads.poll(&mut events);
    events
        .retain(|event| matches!(event, InputEvent::PadAdded(PadId(224..), _) | InputEvent::PadAxis(PadId(224..), ..)));
    events
}

#[test]
#[cfg_attr(feature = "sdl3", ignore = "SDL keeps to the thread of its own test")]
fn they_are_announced_in_the_background_but_move_only_in_front() {
    let mut pads = Pads::open(&["hosas", "pad"].map(|name| name.parse().unwrap()));
    let mut events = Vec::new();
    pads.set_focused(false, &mut events);
    let name = |event| if let InputEvent::PadAdded(_, info) = event { info.name } else { format!("{event:?}") };
    assert_eq!(
        poll(&mut pads).into_iter().map(name).collect::<Vec<_>>(),
        ["Virtual stick", "Virtual stick", "Virtual pad"]
    );

    pads.set_focused(true, &mut events);
    let is_lever =
        |event: &&InputEvent| matches!(event, InputEvent::PadAxis(PadId(224..), PadAxis::Numbered(3), ..-0.4));
    assert_eq!(events.iter().filter(is_lever).count(), 2);
}

#[test]
fn an_unknown_name_lists_the_known_ones() {
    assert!("wheel".parse::<VirtualDevice>().unwrap_err().contains("`hosas`"));
}
