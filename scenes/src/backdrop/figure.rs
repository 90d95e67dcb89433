//! The figure that turns among the equipment.

use std::f32::consts::TAU;

use footlight_core::draw::{Color, Primitive, Rect, Vec2};
use footlight_core::stage::{
    Affine3, Instance, Lamp, Lighting, Material, Orbit, Shadows, Sky, Solid, Sun, Vec3, View, vec3,
};

use super::scenery::{IRON, LANTERN_GLASS, lantern};

/// Radians a second.
const SPEED: f32 = 0.6;
const WOOD: Color = Color::hex(0xd9b383);
const CLOTH: Color = Color::hex(0x3b5f9c);
const LEATHER: Color = Color::hex(0x5a3d2e);
const BRASS: Color = Color::hex(0xe0a84c);
/// Where the lantern's flame is, under the raised hand.
const FLAME: Vec3 = vec3(-0.36, 1.07, 0.4);

/// A wooden mannequin that holds a lantern and turns on a plinth, with nothing behind it.
#[derive(Clone, Debug)]
pub struct Figure {
    parts: [Instance; 4],
    lighting: Lighting,
    angle: f32,
}

impl Figure {
    /// One that nearly faces the viewer.
    pub fn new() -> Self {
        let held = Affine3::from_translation(FLAME) * Affine3::from_scale(Vec3::splat(0.45));
        let (panes, frame) = lantern();
        let plinth = Solid::tapered([0.56, 0.52], 0.07).at(Vec3::Y * -0.035);
        let light = |digits, strength: f32| Color::hex(digits).linear() * strength;
        Self {
            parts: [
                Instance::new(&mannequin().build(), Affine3::IDENTITY, Material::new(Color::WHITE, 0.0, 0.5)),
                Instance::new(&plinth.build(), Affine3::IDENTITY, Material::new(Color::hex(0x2b3d5c), 0.2, 0.5)),
                Instance::new(&panes.build(), held, LANTERN_GLASS),
                Instance::new(&frame.build(), held, IRON),
            ],
            lighting: Lighting {
                sun: Sun {
                    direction: vec3(0.48, 0.64, 0.6),
                    light: light(0xdfe6ff, 0.9),
                    shadows: Some(Shadows { center: Vec3::Y * 0.9, radius: 1.3 }),
                },
                lamp: Some(Lamp { position: FLAME, light: light(0xffa640, 0.8), halo: 0.0 }),
                ambient: light(0x8492c8, 1.0),
                sky: Sky { zenith: light(0x2b3566, 1.0), horizon: light(0x8a5578, 1.0), ground: light(0x0e1834, 1.0) },
                ..Lighting::default()
            },
            angle: 0.35,
        }
    }

    /// Turns it.
    pub fn advance(&mut self, seconds: f32) {
        self.angle = (self.angle + SPEED * seconds) % TAU;
    }

    /// The whole figure, as large as fits in a box of this size.
    pub fn primitive(&self, size: Vec2) -> Primitive {
        let turn = Affine3::from_rotation_y(self.angle);
        let instances = self.parts.iter().map(|part| Instance { transform: turn * part.transform, ..part.clone() });
        let lamp = self.lighting.lamp.map(|lamp| Lamp { position: turn.transform_point3(FLAME), ..lamp });
        // A box narrower than this for its height would cut off the lantern.
        let distance = 4.7 * (0.62 * size.y / size.x).max(1.0);
        let orbit =
            Orbit { target: Vec3::Y * 0.85, distance, yaw: 0.0, pitch: -0.14, field_of_view: 0.46, ..Orbit::default() };
        let view = View {
            rect: Rect::from_size(size),
            camera: orbit.camera(),
            lighting: Lighting { lamp, ..self.lighting },
            instances: instances.collect(),
            ..View::default()
        };
        Primitive::View(view.into())
    }
}

impl Default for Figure {
    fn default() -> Self {
        Self::new()
    }
}

/// It faces +z, and is 1.8 m tall.
fn mannequin() -> Solid {
    let limb = |from, to, radii, color| Solid::limb([from, to], radii).colored(color);
    let leg = |side: f32| {
        let (hip, knee, ankle) =
            (vec3(0.09 * side, 0.9, 0.0), vec3(0.12 * side, 0.5, 0.02), vec3(0.14 * side, 0.1, 0.0));
        let boot = Solid::rounded_box(vec3(0.11, 0.09, 0.26), 0.04).at(vec3(0.14 * side, 0.045, 0.05));
        limb(hip, knee, [0.085, 0.058], WOOD)
            .with(limb(knee, ankle, [0.066, 0.05], LEATHER))
            .with(boot.colored(LEATHER))
    };
    let arm = |shoulder: Vec3, elbow: Vec3, hand: Vec3| {
        limb(shoulder, elbow, [0.064, 0.048], CLOTH)
            .with(limb(elbow, hand, [0.044, 0.032], WOOD))
            .with(Solid::sphere(0.048).at(hand).colored(WOOD))
    };
    let trunk = limb(Vec3::Y * 1.08, Vec3::Y * 1.32, [0.15, 0.2], CLOTH)
        .with(Solid::tapered([0.23, 0.155], 0.3).at(Vec3::Y * 0.9).colored(CLOTH))
        .with(Solid::cylinder(0.168, 0.06).at(Vec3::Y * 1.05).colored(LEATHER))
        .scaled(vec3(1.0, 1.0, 0.68));
    Solid::from_iter([
        trunk,
        Solid::rounded_box(vec3(0.07, 0.07, 0.02), 0.008).at(vec3(0.0, 1.05, 0.115)).colored(BRASS),
        Solid::tapered([0.12, 0.065], 0.07).at(Vec3::Y * 1.51).colored(BRASS),
        limb(Vec3::Y * 1.5, Vec3::Y * 1.6, [0.045; 2], WOOD),
        limb(vec3(0.0, 1.645, 0.015), Vec3::Y * 1.7, [0.085, 0.105], WOOD),
        leg(1.0),
        leg(-1.0),
        arm(vec3(0.21, 1.41, 0.0), vec3(0.3, 1.14, -0.04), vec3(0.31, 0.88, 0.04)),
        arm(vec3(-0.21, 1.41, 0.0), vec3(-0.31, 1.19, 0.14), FLAME + Vec3::Y * 0.22),
    ])
}
