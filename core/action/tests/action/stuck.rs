//! No sequence of events leaves an action stuck.

use footlight_action::{Binding, Claim, Control, DeviceId, InputAction, Placing, Sign, Trigger};
use footlight_input::{InputEvent, Key, KeyStroke, Modifiers, MouseButton, PadAxis, PadButton, PadId};
use glam::{Vec2, vec2};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::rig::{Rig, plug_stick};

const KEYS: &[Key] = &[Key::KeyR, Key::KeyT, Key::AltLeft, Key::ArrowUp, Key::Escape];
const BUTTONS: &[PadButton] = &[PadButton::South, PadButton::LeftBumper, PadButton::Down, PadButton::Numbered(0)];
const AXES: &[PadAxis] =
    &[PadAxis::LeftX, PadAxis::LeftY, PadAxis::RightTrigger, PadAxis::GyroYaw, PadAxis::Numbered(1)];
const PADS: &[PadId] = &[PadId(0), PadId(1)];
const NAMES: &[&str] = &["a", "b", "line", "plane"];

#[derive(Clone, Debug)]
enum Step {
    Frame(u64, Vec<InputEvent>),
    Context(bool),
    Claim(Claim),
    Capture(&'static str),
    Bind(&'static str, Binding),
    Mirror(bool),
    Assign(PadId, usize),
    Swap,
}

fn event() -> impl Strategy<Value = InputEvent> {
    let modifiers = select(vec![Modifiers::empty(), Modifiers::ALT]);
    let stroke = (select(KEYS), modifiers).prop_map(|(key, modifiers)| KeyStroke { key, modifiers });
    let value = prop_oneof![8 => -1.0_f32..1.0, 1 => Just(f32::NAN), 1 => Just(f32::MAX)];
    prop_oneof![
        6 => (stroke, any::<bool>()).prop_map(|(it, is_down)| if is_down { InputEvent::KeyDown(it) } else { InputEvent::KeyUp(it) }),
        3 => (select(PADS), select(BUTTONS)).prop_map(|(pad, button)| InputEvent::PadDown(pad, button)),
        3 => (select(PADS), select(BUTTONS)).prop_map(|(pad, button)| InputEvent::PadUp(pad, button)),
        5 => (select(PADS), select(AXES), value.clone()).prop_map(|(pad, axis, value)| InputEvent::PadAxis(pad, axis, value)),
        1 => value.clone().prop_map(|x| InputEvent::Motion(vec2(x * 300.0, 0.0))),
        1 => value.prop_map(|notches| InputEvent::Wheel(notches * 3.0)),
        3 => select(vec![
            InputEvent::Press(MouseButton::Left),
            InputEvent::Release(MouseButton::Left),
            InputEvent::PadRemoved(PADS[0]),
            InputEvent::Blur,
            plug_stick(0),
            plug_stick(1),
        ]),
    ]
}

fn binding() -> impl Strategy<Value = Binding> {
    let control = prop_oneof![
        select(KEYS).prop_map(Control::from),
        select(BUTTONS).prop_map(Control::from),
        select(AXES).prop_map(|axis| Control::Half(axis.into(), Sign::Plus)),
        select(vec![
            (Modifiers::ALT, Key::KeyT).into(),
            MouseButton::Left.into(),
            Control::Wheel(Sign::Plus),
            Control::LEFT_STICK,
            Control::MOUSE_MOTION,
        ]),
    ];
    (control.clone(), prop::option::weighted(0.2, control), 0..8).prop_map(|(control, with, turns)| {
        let trigger = (0..turns).fold(Trigger::Press, |trigger, _| trigger.next());
        Binding { with: with.into_iter().collect(), trigger, ..Binding::new(control) }
    })
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        24 => (select(&[0_u64, 16, 250, 600][..]), prop::collection::vec(event(), 0..4)).prop_map(|(ms, events)| Step::Frame(ms, events)),
        1 => prop::bool::weighted(0.7).prop_map(Step::Context),
        1 => select(&[Claim::None, Claim::None, Claim::Field, Claim::OnScreenKeyboard][..]).prop_map(Step::Claim),
        1 => select(NAMES).prop_map(Step::Capture),
        2 => (select(NAMES), binding()).prop_map(|(name, binding)| Step::Bind(name, binding)),
        1 => any::<bool>().prop_map(Step::Mirror),
        1 => (select(PADS), 0..2_usize).prop_map(|(pad, player)| Step::Assign(pad, player)),
        1 => Just(Step::Swap),
    ]
}

fn play(bindings: Vec<Binding>, steps: Vec<Step>) -> Rig {
    let mut actions =
        [InputAction::button("a"), InputAction::button("b"), InputAction::axis("line"), InputAction::vector("plane")];
    bindings.into_iter().enumerate().for_each(|(index, binding)| actions[index % 4].defaults.push(binding));
    let mut rig = Rig::new(actions);
    rig.input.add_player();
    for step in steps {
        match step {
            Step::Frame(ms, events) => _ = rig.frame(ms, events),
            Step::Context(is_on) => rig.map().set_context("game", is_on),
            Step::Claim(claim) => rig.input.set_claim(claim),
            Step::Capture(name) => rig.input.capture(0, name, Placing::Add),
            Step::Bind(name, binding) => rig.map().edit(name, |bindings| bindings.push(binding)),
            Step::Mirror(is_on) => rig.map().set_left_handed(is_on),
            Step::Assign(pad, player) => rig.input.assign(DeviceId::Pad(pad), player),
            Step::Swap => _ = rig.input.devices_mut().swap(DeviceId::Pad(PADS[0]), DeviceId::Pad(PADS[1])),
        }
        assert!(NAMES.iter().all(|name| rig.map().vector(name).is_finite()));
    }
    rig
}

/// Lets go of the keyboard and mouse, and then does `to_pad` to each pad.
fn hands_off(to_pad: impl Fn(PadId) -> Vec<InputEvent>) -> Vec<InputEvent> {
    let keys = KEYS.iter().map(|key| InputEvent::KeyUp((*key).into()));
    keys.chain([InputEvent::Release(MouseButton::Left)]).chain(PADS.iter().copied().flat_map(to_pad)).collect()
}

#[track_caller]
fn assert_at_rest(rig: &mut Rig, may_be_toggled: impl Fn(&Binding) -> bool) {
    rig.input.cancel_capture();
    rig.input.set_claim(Claim::None);
    rig.map().set_context("game", true);
    rig.wait(301).wait(16);
    assert_eq!(rig.input.next_change(), None);
    for map in rig.input.players() {
        assert_eq!(map.fires().len(), 0);
        let is_toggle = |binding: &Binding| binding.trigger == Trigger::Toggle && may_be_toggled(binding);
        for InputAction { name, .. } in map.actions().filter(|it| !map.bindings(&it.name).iter().any(is_toggle)) {
            assert_eq!((map.held(name), map.vector(name)), (false, Vec2::ZERO), "{name}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    #[test]
    fn however_input_ends_all_comes_to_rest(
        bindings in prop::collection::vec(binding(), 4..12),
        steps in prop::collection::vec(step(), 0..40),
    ) {
        let release = |pad| {
            let buttons = BUTTONS.iter().map(|button| InputEvent::PadUp(pad, *button));
            buttons.chain(AXES.iter().map(|axis| InputEvent::PadAxis(pad, *axis, 0.0))).collect()
        };
        let played = || play(bindings.clone(), steps.clone());
        assert_at_rest(played().frame(16, hands_off(release)), |_| true);
        assert_at_rest(played().frame(16, hands_off(|pad| vec![InputEvent::PadRemoved(pad)])), |it| !it.control.is_on_pad());
        assert_at_rest(played().send(InputEvent::Blur), |_| false);
    }
}
