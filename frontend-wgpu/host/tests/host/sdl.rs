//! The SDL backend, through SDL's own virtual joysticks.
#![expect(unsafe_code, reason = "the sdl3 crate's virtual joysticks have no sensors, touchpads or lights")]

use std::ffi::c_void;
use std::sync::Mutex;
use std::time::Duration;

use footlight_app::Rumble;
use footlight_draw::{Color, vec2};
use footlight_host::Pads;
use footlight_input::InputEvent::{self, PadAdded, PadDown, PadRemoved, PadTouch, PadUp};
use footlight_input::{Direction, PadAxis, PadButton, PadId, PadInfo, PadKind};
use sdl3::sys::everything::*;

/// What the virtual pad's motors and light were told.
static TOLD: Mutex<Vec<Vec<u16>>> = Mutex::new(Vec::new());

extern "C" fn rumble(_: *mut c_void, strong: u16, weak: u16) -> bool {
    TOLD.lock().map(|mut told| told.push(vec![strong, weak])).is_ok()
}

extern "C" fn set_led(_: *mut c_void, red: u8, green: u8, blue: u8) -> bool {
    TOLD.lock().map(|mut told| told.push([red, green, blue].map(u16::from).into())).is_ok()
}

fn poll(pads: &mut Pads) -> Vec<InputEvent> {
    let mut events = Vec::new();
    pads.poll(&mut events);
    events
}

/// Plugs it in, and gives what SDL and the backend know it as.
fn attach(pads: &mut Pads, description: &SDL_VirtualJoystickDesc) -> (*mut SDL_Joystick, PadId, PadInfo) {
    // SAFETY: SDL is running, and copies the description.
    let id = unsafe { SDL_AttachVirtualJoystick(description) };
    let Some(PadAdded(pad, info)) = poll(pads).into_iter().next() else { panic!("it was not announced") };
    poll(pads);
    // SAFETY: any id may be asked about.
    (unsafe { SDL_GetJoystickFromID(id) }, pad, *info)
}

// One test, since SDL keeps to one thread.
#[test]
fn a_gamepad_and_a_joystick_are_heard_shaken_lit_and_unplugged() {
    let mut pads = Pads::open(&[]);
    poll(&mut pads);
    gamepad(&mut pads);
    joystick(&mut pads);
}

fn gamepad(pads: &mut Pads) {
    let sensors =
        [SDL_SENSOR_GYRO, SDL_SENSOR_ACCEL].map(|r#type| SDL_VirtualJoystickSensorDesc { r#type, rate: 100.0 });
    let touchpad = SDL_VirtualJoystickTouchpadDesc { nfingers: 2, ..Default::default() };
    let description = SDL_VirtualJoystickDesc {
        r#type: SDL_JOYSTICK_TYPE_GAMEPAD.0 as u16,
        name: c"Test pad".as_ptr(),
        vendor_id: 0x054c,
        naxes: 6,
        nbuttons: 15,
        nsensors: 2,
        sensors: sensors.as_ptr(),
        ntouchpads: 1,
        touchpads: &touchpad,
        Rumble: Some(rumble),
        SetLED: Some(set_led),
        ..SDL_VirtualJoystickDesc::new()
    };
    let (device, pad, info) = attach(pads, &description);
    let (name, kind) = ("Test pad".into(), PadKind::PlayStation);
    assert_eq!(info, PadInfo { name, kind, has_sensors: true, has_touchpad: true, has_rumble: true, has_led: true });

    // SAFETY: the backend keeps the device open, and each array has the stated length.
    unsafe {
        SDL_SetJoystickVirtualButton(device, SDL_GAMEPAD_BUTTON_EAST.0, true);
        SDL_SetJoystickVirtualAxis(device, SDL_GAMEPAD_AXIS_LEFTY.0, i16::MIN);
        SDL_SetJoystickVirtualAxis(device, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER.0, i16::MAX);
        SDL_SetJoystickVirtualTouchpad(device, 0, 1, true, 0.25, 0.75, 1.0);
        SDL_SendJoystickVirtualSensorData(device, SDL_SENSOR_GYRO, 1, [1.0, 2.0, 3.0].as_ptr(), 3);
        SDL_SendJoystickVirtualSensorData(device, SDL_SENSOR_ACCEL, 1, [0.0, 9.8, 0.0].as_ptr(), 3);
    }
    let events = poll(pads);
    let axes = [
        (PadAxis::LeftY, -1.0),
        (PadAxis::RightTrigger, 1.0),
        (PadAxis::GyroPitch, -1.0),
        (PadAxis::GyroYaw, -2.0),
        (PadAxis::GyroRoll, -3.0),
        (PadAxis::AccelY, 9.8),
    ];
    let moves = axes.map(|(axis, value)| InputEvent::PadAxis(pad, axis, value));
    for expected in moves.into_iter().chain([PadTouch(pad, 1, Some(vec2(0.25, 0.75)))]) {
        assert!(events.contains(&expected), "no {expected:?} in {events:?}");
    }
    let presses: Vec<_> = events.into_iter().filter(|event| matches!(event, PadDown(..))).collect();
    assert_eq!(presses, [PadDown(pad, PadButton::East)]);

    pads.rumble(pad, Rumble { strong: 1.0, weak: 0.0, duration: Duration::from_secs(60) });
    pads.set_led(pad, Color::rgba(1, 2, 3, 255));
    assert_eq!(*TOLD.lock().unwrap(), [vec![u16::MAX, 0], vec![1, 2, 3]]);

    // SAFETY: as above.
    unsafe { SDL_DetachVirtualJoystick(SDL_GetJoystickID(device)) };
    assert_eq!(poll(pads).last(), Some(&PadRemoved(pad)));
}

fn joystick(pads: &mut Pads) {
    let r#type = SDL_JOYSTICK_TYPE_FLIGHT_STICK.0 as u16;
    let description =
        SDL_VirtualJoystickDesc { r#type, naxes: 3, nbuttons: 20, nhats: 1, ..SDL_VirtualJoystickDesc::new() };
    let (device, pad, info) = attach(pads, &description);
    assert_eq!(info.kind, PadKind::Joystick { buttons: 20, axes: 3, hats: 1 });

    // SAFETY: the backend keeps the device open.
    unsafe {
        SDL_SetJoystickVirtualButton(device, 19, true);
        SDL_SetJoystickVirtualHat(device, 0, SDL_HAT_RIGHTUP);
    }
    let [up, right] = [Direction::Up, Direction::Right].map(|way| PadButton::Hat(0, way));
    assert_eq!(poll(pads), [PadButton::Numbered(19), up, right].map(|button| PadDown(pad, button)));

    // SAFETY: as above.
    unsafe {
        SDL_SetJoystickVirtualAxis(device, 2, i16::MAX);
        SDL_SetJoystickVirtualHat(device, 0, SDL_HAT_RIGHT);
    }
    assert!(poll(pads).ends_with(&[InputEvent::PadAxis(pad, PadAxis::Numbered(2), 1.0), PadUp(pad, up)]));
}
