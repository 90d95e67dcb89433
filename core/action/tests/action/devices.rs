//! Twins, players and the styles of prompts.

use footlight_action::{DeviceId, GlyphStyle, Placing, Shown};
use footlight_input::{InputEvent, Key, PadAxis, PadButton, PadId, PadInfo, PadKind};

use crate::rig::{PAD, Rig, button, plug_stick};

pub const LEFT: DeviceId = DeviceId::Pad(PadId(1));
pub const RIGHT: DeviceId = DeviceId::Pad(PadId(2));

impl Rig {
    /// Those of the pads, in the order that they were plugged in.
    pub fn labels(&self) -> Vec<String> {
        let devices = self.input.devices();
        devices.iter().filter(|device| device.pad.is_some()).map(|device| devices.label(&device.identity)).collect()
    }

    fn pull_trigger(&mut self, pad: u8) -> &mut Self {
        let trigger = PadButton::Numbered(0);
        self.frame(16, [InputEvent::PadDown(PadId(pad), trigger), InputEvent::PadUp(PadId(pad), trigger)])
    }
}

#[test]
fn twins_are_numbered_and_a_returning_one_takes_the_free_number() {
    let mut rig = Rig::new([]);
    assert_eq!(rig.send(plug_stick(1)).labels(), ["Stick"]);
    assert_eq!(rig.send(plug_stick(2)).labels(), ["Stick 1", "Stick 2"]);
    rig.input.devices_mut().rename(LEFT, " Left hand ");
    assert_eq!(rig.send(InputEvent::PadRemoved(PadId(1))).send(plug_stick(7)).labels(), ["Stick 2", "Left hand"]);
}

#[test]
fn swapped_twins_trade_their_bindings() {
    let mut rig = Rig::new([button("fire", Key::KeyF)]);
    rig.send(plug_stick(1)).send(plug_stick(2)).input.capture(0, "fire", Placing::Add);
    assert_eq!(rig.pull_trigger(1).pull_trigger(2).fired(), "");
    assert_eq!(rig.pull_trigger(1).fired(), "fire");
    assert_eq!(rig.input.devices().twin(RIGHT), Some(LEFT));
    assert!(rig.input.devices_mut().swap(LEFT, RIGHT) && !rig.input.devices_mut().swap(LEFT, DeviceId::Mouse));
    assert_eq!(rig.pull_trigger(1).fired(), "");
    assert_eq!(rig.pull_trigger(2).fired(), "fire");
}

#[test]
fn each_player_has_their_own_devices_and_bindings() {
    let mut rig = Rig::new([button("jump", PadButton::North)]);
    let second = rig.input.add_player();
    rig.input.player_mut(second).edit("jump", |bindings| bindings.push(PadButton::West.into()));
    rig.press(PadButton::North).input.assign(DeviceId::Pad(PAD), second);
    assert!(!rig.held("jump") && !rig.input.player(second).held("jump"));
    assert!(rig.press(PadButton::West).input.player(second).fired("jump"));
    assert_eq!(rig.send(InputEvent::PadDown(PadId(5), PadButton::West)).fired(), "jump", "only the first press");
}

#[test]
fn prompts_follow_deliberate_use_and_not_drift() {
    let mut rig = Rig::new([button("jump", Key::Space).bind(PadButton::South)]);
    rig.send(InputEvent::PadAdded(PAD, Box::new(PadInfo { kind: PadKind::Switch, ..PadInfo::default() })));
    assert_eq!(rig.tilt(PadAxis::LeftX, 0.2).tilt(PadAxis::GyroYaw, 5.0).input.style(0), GlyphStyle::Keyboard);
    assert_eq!(rig.tilt(PadAxis::LeftX, 0.9).input.style(0), GlyphStyle::Switch);
    assert_eq!(rig.input.prompt(0, "jump", Shown::Current), [&PadButton::South.into()]);
    assert_eq!(rig.send(InputEvent::PadRemoved(PAD)).input.style(0), GlyphStyle::Keyboard);
    rig.input.force_style(Some(GlyphStyle::PlayStation));
    assert_eq!(rig.tap("KeyA").input.prompt(0, "jump", Shown::Current), [&PadButton::South.into()]);
}
