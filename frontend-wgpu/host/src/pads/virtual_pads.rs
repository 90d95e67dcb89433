//! Devices that are not there, to give screens something to show.

use std::str::FromStr;
use std::time::Duration;

use footlight_draw::Vec2;
use footlight_input::{InputEvent, PadAxis, PadId, PadInfo, PadKind};

const REPORT_INTERVAL: Duration = Duration::from_millis(33);
/// They take their ids from the top, and leave the rest to real pads.
const MOST: usize = 32;

/// A device to pretend. Its sensors, touchpad and levers sway, too gently to count as use or be captured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VirtualDevice {
    /// A gamepad with sensors and a touchpad.
    Pad,
    /// Two identical sticks.
    Hosas,
    /// A stick and a throttle.
    Hotas,
}

impl FromStr for VirtualDevice {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name {
            "pad" => Ok(Self::Pad),
            "hosas" => Ok(Self::Hosas),
            "hotas" => Ok(Self::Hotas),
            _ => Err("the virtual devices are `pad`, `hosas` (two sticks) and `hotas` (a stick and a throttle)".into()),
        }
    }
}

impl VirtualDevice {
    fn parts(self) -> Vec<PadInfo> {
        let pad = |name: &str, kind| PadInfo { name: name.into(), kind, has_rumble: true, ..PadInfo::default() };
        let stick = pad("Virtual stick", PadKind::Joystick { buttons: 16, axes: 4, hats: 1 });
        match self {
            Self::Pad => {
                vec![PadInfo { has_sensors: true, has_touchpad: true, ..pad("Virtual pad", PadKind::PlayStation) }]
            }
            Self::Hosas => vec![stick.clone(), stick],
            Self::Hotas => vec![stick, pad("Virtual throttle", PadKind::Joystick { buttons: 24, axes: 3, hats: 2 })],
        }
    }
}

pub(super) struct VirtualPads {
    pads: Vec<(PadId, PadInfo)>,
    last_report: Option<Duration>,
}

impl VirtualPads {
    pub fn new(devices: &[VirtualDevice]) -> Self {
        let parts = devices.iter().flat_map(|device| device.parts()).take(MOST);
        Self { pads: (0..=u8::MAX).rev().map(PadId).zip(parts).collect(), last_report: None }
    }

    pub fn poll(&mut self, now: Duration, out: &mut Vec<InputEvent>) {
        match self.last_report {
            Some(last) if now < last + REPORT_INTERVAL => return,
            Some(_) => {}
            None => out.extend(self.pads.iter().map(|(id, info)| InputEvent::PadAdded(*id, Box::new(info.clone())))),
        }
        self.last_report = Some(now);
        for &(id, PadInfo { kind, .. }) in &self.pads {
            let sway = |part: u8| (now.as_secs_f32() * (0.9 + 0.3 * f32::from(part)) + f32::from(id.0)).sin();
            let mut report = |axis, value| out.push(InputEvent::PadAxis(id, axis, value));
            if let PadKind::Joystick { axes, .. } = kind {
                // The last is a lever, which rests off centre.
                let rest = |axis| if axis + 1 == axes { -0.6 } else { 0.0 };
                (0..axes).for_each(|axis| report(PadAxis::Numbered(axis), rest(axis) + 0.1 * sway(axis)));
                continue;
            }
            let turns = [PadAxis::GyroYaw, PadAxis::GyroPitch, PadAxis::GyroRoll];
            turns.into_iter().zip(0..).for_each(|(axis, part)| report(axis, sway(part)));
            report(PadAxis::AccelX, 2.0 * sway(2));
            report(PadAxis::AccelY, 9.6);
            report(PadAxis::AccelZ, 2.0 * sway(1));
            out.push(InputEvent::PadTouch(id, 0, Some(0.5 + 0.35 * Vec2::new(sway(0), sway(3)))));
        }
    }
}
