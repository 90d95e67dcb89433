//! Where a view is seen from.

use glam::camera::rh::proj::directx::perspective_infinite_reverse;
use glam::{Mat3, Mat4, Quat, Vec2, Vec3};
use serde::{Deserialize, Serialize};

/// A perspective camera that sees from [`Camera::NEAR`] on, without end.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    /// Where it is.
    pub eye: Vec3,
    /// How it is turned from looking along -z with y up.
    pub rotation: Quat,
    /// The angle from the picture's top to its bottom, in radians.
    pub field_of_view: f32,
}

impl Camera {
    /// The distance within which nothing shows.
    pub const NEAR: f32 = 0.05;

    /// From the world to the clip space of a picture of this size. Depth is 1 at [`Camera::NEAR`] and falls towards 0.
    pub fn projection(&self, size: Vec2) -> Mat4 {
        perspective_infinite_reverse(self.field_of_view, size.x / size.y, Self::NEAR)
            * Mat4::from_quat(self.rotation.conjugate())
            * Mat4::from_translation(-self.eye)
    }

    /// Turns `(x, y, 1)`, where x and y run from -1 to 1 rightwards and up, into the direction seen there.
    pub fn rays(&self, size: Vec2) -> Mat3 {
        let reach = libm::tanf(self.field_of_view / 2.0);
        Mat3::from_quat(self.rotation) * Mat3::from_diagonal(Vec3::new(reach * size.x / size.y, reach, -1.0))
    }

    /// The width of a pixel a metre away, in a picture of this height.
    pub fn pixel_angle(&self, height: u32) -> f32 {
        2.0 * libm::tanf(self.field_of_view / 2.0) / height as f32
    }
}

/// At the origin, seeing 50 degrees.
impl Default for Camera {
    fn default() -> Self {
        Self { eye: Vec3::ZERO, rotation: Quat::IDENTITY, field_of_view: 50f32.to_radians() }
    }
}
