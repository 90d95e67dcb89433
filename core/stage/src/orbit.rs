//! A camera that circles a point.

use std::f32::consts::{PI, TAU};
use std::ops::RangeInclusive;

use footlight_draw::view::Camera;
use glam::{EulerRot, Quat, Vec2, Vec3};

/// A camera that circles a point. It reads no input: the game feeds it movements. Angles are radians.
#[derive(Clone, Debug, PartialEq)]
pub struct Orbit {
    /// The point that it looks at.
    pub target: Vec3,
    /// How far from that it is.
    pub distance: f32,
    /// Anticlockwise from above. At 0 it looks along -z.
    pub yaw: f32,
    /// Below 0 it looks down.
    pub pitch: f32,
    /// From the picture's top to its bottom.
    pub field_of_view: f32,
    /// The yaw that it gains in a second.
    pub drift: f32,
    /// The distances that zooming keeps to.
    pub distances: RangeInclusive<f32>,
    /// The pitches that turning keeps to.
    pub pitches: RangeInclusive<f32>,
}

impl Orbit {
    /// Turns as if the scene were dragged rightwards and down by these angles.
    pub fn turn(&mut self, by: Vec2) {
        if by.is_finite() {
            self.yaw = (self.yaw - by.x + PI).rem_euclid(TAU) - PI;
            self.pitch = within(self.pitch - by.y, &self.pitches);
        }
    }

    /// Slides the scene rightwards and down, by these shares of the picture's height. The target never sinks below 0.
    pub fn pan(&mut self, by: Vec2) {
        let height = 2.0 * self.distance * libm::tanf(self.field_of_view / 2.0);
        let target = self.target + self.rotation() * Vec3::new(-by.x, by.y, 0.0) * height;
        if target.is_finite() {
            self.target = target.clamp(Vec3::new(-1e3, 0.0, -1e3), Vec3::splat(1e3));
        }
    }

    /// Comes a tenth nearer for each step, such as a notch of the wheel. Negative steps back away.
    pub fn zoom(&mut self, steps: f32) {
        if steps.is_finite() {
            self.distance = within(self.distance * libm::powf(0.9, steps), &self.distances);
        }
    }

    /// Drifts for this many seconds.
    pub fn advance(&mut self, seconds: f32) {
        self.turn(Vec2::new(-self.drift * seconds, 0.0));
    }

    /// The level direction that it looks in.
    pub fn heading(&self) -> Vec3 {
        Quat::from_rotation_y(self.yaw) * Vec3::NEG_Z
    }

    /// The camera as it is now.
    pub fn camera(&self) -> Camera {
        let rotation = self.rotation();
        Camera { eye: self.target + rotation * Vec3::Z * self.distance, rotation, field_of_view: self.field_of_view }
    }

    fn rotation(&self) -> Quat {
        Quat::from_euler(EulerRot::YXZ, self.yaw, self.pitch, 0.0)
    }
}

/// Looks down on the origin from 9 m, does not drift, and stays above its target.
impl Default for Orbit {
    fn default() -> Self {
        Self {
            target: Vec3::ZERO,
            distance: 9.0,
            yaw: -0.6,
            pitch: -0.35,
            field_of_view: Camera::default().field_of_view,
            drift: 0.0,
            distances: 1.5..=30.0,
            pitches: -1.5..=-0.02,
        }
    }
}

fn within(value: f32, range: &RangeInclusive<f32>) -> f32 {
    value.min(*range.end()).max(*range.start())
}
