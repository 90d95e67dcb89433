//! All in a view that is not a mesh: its lights, sky and air.

use glam::camera::rh::proj::directx::orthographic;
use glam::camera::rh::view::look_to_mat4;
use glam::{Mat4, Vec3, vec3};
use serde::{Deserialize, Serialize};

use crate::Color;

/// The lights, sky and air of a view.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lighting {
    /// The main light.
    pub sun: Sun,
    /// A light within the scene.
    pub lamp: Option<Lamp>,
    /// The light that reaches every surface. Those that face down get less.
    pub ambient: Vec3,
    /// What surfaces reflect, and fog fades into.
    pub sky: Sky,
    /// Whether the sky fills the background.
    pub shows_sky: bool,
    /// Fades what is far away.
    pub fog: Option<Fog>,
    /// Lines on the surfaces that ask for them.
    pub grid: Option<Grid>,
    /// Multiplies all light. What is then brighter than 0.6 is eased towards white.
    pub exposure: f32,
}

/// Light from one direction.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sun {
    /// The way to it, of length 1.
    pub direction: Vec3,
    /// What a white surface that faces it shows.
    pub light: Vec3,
    /// Where it casts shadows, if it does.
    pub shadows: Option<Shadows>,
}

/// The ball within which shadows fall. A smaller one has sharper shadows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shadows {
    /// Its middle.
    pub center: Vec3,
    /// Its radius.
    pub radius: f32,
}

/// Light from a point, which casts no shadows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lamp {
    /// Where it is.
    pub position: Vec3,
    /// Its light close by. At a distance `d` that is divided by `1 + d * d`.
    pub light: Vec3,
    /// The share of its light that shows in the air around it.
    pub halo: f32,
}

/// The light from each direction, apart from a glow around the sun.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sky {
    /// From above.
    pub zenith: Vec3,
    /// From all round.
    pub horizon: Vec3,
    /// From below.
    pub ground: Vec3,
}

/// The distances from the camera between which surfaces fade into the sky.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fog {
    /// Where it begins.
    pub start: f32,
    /// Where only the sky shows.
    pub end: f32,
}

/// Lines where a coordinate of the world is a multiple of the spacing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grid {
    /// From one line to the next.
    pub spacing: f32,
    /// The width of a line.
    pub width: f32,
    /// Their paint.
    pub color: Color,
}

impl Shadows {
    /// The side of the shadow map, in texels.
    pub fn resolution(&self) -> u32 {
        ((self.radius * 128.0) as u32).clamp(512, 2048).next_power_of_two()
    }

    /// How far from a surface its shadow is looked up, so that it does not shade itself.
    pub fn offset(&self) -> f32 {
        4.0 * self.radius / self.resolution() as f32
    }

    /// From the world to the shadow map's clip space, for a sun in this direction. Greater depth is nearer the sun.
    pub fn projection(&self, direction: Vec3) -> Mat4 {
        let (up, radius) = (if direction.y.abs() > 0.99 { Vec3::Z } else { Vec3::Y }, self.radius);
        orthographic(-radius, radius, -radius, radius, 2.0 * radius, -2.0 * radius)
            * look_to_mat4(self.center, -direction, up)
    }
}

/// Plain white light from above the default camera, with no background.
impl Default for Lighting {
    fn default() -> Self {
        Self {
            sun: Sun { direction: vec3(0.36, 0.8, 0.48), light: Vec3::splat(0.8), shadows: None },
            lamp: None,
            ambient: Vec3::splat(0.25),
            sky: Sky { zenith: Vec3::splat(0.3), horizon: Vec3::splat(0.5), ground: Vec3::splat(0.1) },
            shows_sky: false,
            fog: None,
            grid: None,
            exposure: 1.0,
        }
    }
}
