//! The 3D behind the showcase's screens, and the figure in its inventory. Each gives a primitive for a custom element
//! to paint.

mod figure;
mod scenery;

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use footlight_core::draw::{Color, Primitive, Rect, Shared, Vec2};
use footlight_core::stage::{
    Affine3, Grid, Instance, Lighting, Material, Mesh, Mood, Orbit, Quat, Shadows, Solid, Vec3, View, vec3,
};
use footlight_core::{Diagnostic, Files, Location};

pub use self::figure::Figure;
use crate::data::read_json;

/// The preset to use when none is asked for.
pub const DEFAULT_MOOD: &str = "studio";

const MOODS: &str = "moods.json";
const RING_RADIUS: f32 = 3.6;
const SHADOWS: Shadows = Shadows { center: Vec3::ZERO, radius: 8.0 };
const GRID: Grid = Grid { spacing: 2.0, width: 0.025, color: Color::rgba(159, 192, 221, 48) };

/// Each box's surface, its side in metres, and its speed of turning in radians a second.
const BOXES: [(Material, f32, f32); 7] = [
    (Material::new(Color::hex(0xe8b060), 0.9, 0.35), 1.15, 0.30),
    (Material::new(Color::hex(0x3f86c8), 0.0, 0.30), 0.95, -0.45),
    (Material::new(Color::hex(0xb8463f), 0.1, 0.60), 1.05, 0.20),
    (Material::new(Color::hex(0xc4d0e4), 1.0, 0.25), 0.85, -0.60),
    (Material::new(Color::hex(0x3f9a78), 0.2, 0.45), 1.20, 0.15),
    (Material::new(Color::hex(0x8462b8), 0.4, 0.40), 0.90, 0.50),
    (Material::new(Color::hex(0xc87850), 0.7, 0.55), 1.00, -0.25),
];

/// What the player can set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    /// Degrees from the picture's top to its bottom.
    pub field_of_view: f32,
    /// Whether the sun casts shadows.
    pub shadows: bool,
    /// Multiplies the mood's exposure.
    pub brightness: f32,
}

/// A ring of seven turning boxes around a lantern, seen by a drifting camera.
#[derive(Clone, Debug)]
pub struct Backdrop {
    /// The camera, to turn, pan and zoom.
    pub orbit: Orbit,
    /// Each takes effect in the next primitive.
    pub options: Options,
    ambience: String,
    lighting: Lighting,
    scenery: Vec<Instance>,
    cube: Shared<Mesh>,
    angles: [f32; BOXES.len()],
}

impl Backdrop {
    /// The scene in this mood. It is night if the mood has a lamp.
    pub fn new(mood: &Mood) -> Self {
        Self {
            orbit: Orbit { target: Vec3::Y * 1.6, drift: 6f32.to_radians(), ..Orbit::default() },
            options: Options::default(),
            ambience: mood.ambience.clone(),
            lighting: Lighting { grid: Some(GRID), ..mood.lighting(Some(SHADOWS)) },
            scenery: scenery::scenery(mood),
            cube: Solid::rounded_box(Vec3::ONE, 0.07).at(Vec3::Y / 2.0).build(),
            angles: std::array::from_fn(|index| index as f32 * 0.7),
        }
    }

    /// The name of the mood's sound.
    pub fn ambience(&self) -> &str {
        &self.ambience
    }

    /// Turns the boxes and drifts the camera.
    pub fn advance(&mut self, seconds: f32) {
        self.orbit.advance(seconds);
        for (angle, (.., speed)) in self.angles.iter_mut().zip(BOXES) {
            *angle = (*angle + speed * seconds) % TAU;
        }
    }

    /// The scene, filling a box of this size.
    pub fn primitive(&self, size: Vec2) -> Primitive {
        let boxes = BOXES.iter().zip(self.angles).enumerate().map(|(index, (&(material, side, _), angle))| {
            let place = Vec2::from_angle(index as f32 / BOXES.len() as f32 * TAU) * RING_RADIUS;
            let (scale, rotation) = (Vec3::splat(side), Quat::from_rotation_y(angle));
            let transform = Affine3::from_scale_rotation_translation(scale, rotation, vec3(place.x, 0.0, place.y));
            Instance::new(&self.cube, transform, material)
        });
        let instances = self.scenery.iter().cloned().chain(boxes).collect();
        let (camera, lighting) = (self.orbit.camera(), self.lighting);
        let mut view = View { rect: Rect::from_size(size), camera, lighting, instances, ..View::default() };
        view.camera.field_of_view = self.options.field_of_view.clamp(10.0, 140.0).to_radians();
        view.lighting.exposure *= self.options.brightness;
        view.lighting.sun.shadows.take_if(|_| !self.options.shadows);
        Primitive::View(view.into())
    }
}

impl Default for Options {
    fn default() -> Self {
        Self { field_of_view: 60.0, shadows: true, brightness: 1.0 }
    }
}

/// The lighting preset with this name in `moods.json`.
pub fn read_mood(files: &impl Files, name: &str) -> Result<Mood, Diagnostic> {
    let moods: BTreeMap<String, Mood> = read_json(files, MOODS)?;
    moods.get(name).cloned().ok_or_else(|| {
        let known = moods.keys().map(String::as_str).collect::<Vec<_>>().join(", ");
        Diagnostic::error(Location::start_of(MOODS), format!("there is no mood `{name}`, only: {known}"))
    })
}
