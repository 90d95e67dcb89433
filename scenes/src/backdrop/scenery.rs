//! All of the backdrop that stands still.

use std::f32::consts::TAU;

use footlight_core::draw::{Color, Vec2};
use footlight_core::stage::{Affine3, Instance, Material, Mood, Quat, Solid, Vec3, vec3};
use oorandom::Rand32;

pub const LANTERN_GLASS: Material =
    Material { glow: 1.8, casts_shadow: false, ..Material::new(Color::hex(0xffa83d), 0.0, 0.6) };
pub const IRON: Material = Material::new(Color::hex(0x1c2030), 0.3, 0.5);
const FLOOR: Material =
    Material { casts_shadow: false, shows_grid: true, ..Material::new(Color::hex(0x3c4c60), 0.0, 0.5) };
const HILLS: Material = Material { casts_shadow: false, ..Material::new(Color::hex(0x2a3c50), 0.0, 1.0) };
const STARS: Material = Material { glow: 1.6, casts_shadow: false, ..Material::new(Color::hex(0xffe9bd), 0.0, 1.0) };

/// The floor, the hills and a lantern on a post. If the mood has a lamp it is night: that lantern stands where the
/// lamp is and shines, and so do the stars and some far lanterns.
pub fn scenery(mood: &Mood) -> Vec<Instance> {
    let still = |solid: Solid, material| Instance::new(&solid.build(), Affine3::IDENTITY, material);
    let flame = mood.lamp.map_or(Vec3::Y * 1.7, |lamp| lamp.position);
    let (panes, frame) = lantern();
    let post = Solid::tapered([0.06, 0.035], flame.y).at(flame.with_y(flame.y / 2.0 - 0.2));
    let foot = Solid::tapered([0.34, 0.1], 0.16).at(flame.with_y(0.08));
    let mut instances = vec![
        still(Solid::plane(Vec2::splat(600.0)), FLOOR),
        still(scattered(44, |[size, depth]| hill(3.5 + 5.0 * size * size).at(Vec3::Z * (50.0 + 22.0 * depth))), HILLS),
        still(frame.at(flame).with(post).with(foot), IRON),
    ];
    if mood.lamp.is_none() {
        instances.push(still(panes.at(flame), Material { glow: 0.0, ..LANTERN_GLASS }));
        return instances;
    }
    let afloat = scattered(26, |[height, depth]| {
        Solid::cuboid(vec3(0.14, 0.2, 0.14)).at(vec3(0.0, 0.1 + 3.0 * height * height * height, 17.0 + 22.0 * depth))
    });
    let stars = scattered(150, |[size, height]| {
        Solid::cuboid(Vec3::splat(0.05 + 0.07 * size * size)).at(vec3(0.0, 9.0 + 24.0 * height * height, 55.0))
    });
    instances.extend([still(panes.at(flame).with(afloat), LANTERN_GLASS), still(stars, STARS)]);
    instances
}

/// The panes and the frame of a lantern, 0.4 m tall without its cap, with its flame at the origin.
pub fn lantern() -> (Solid, Solid) {
    let bar = |(x, z)| Solid::cuboid(vec3(0.025, 0.4, 0.025)).at(vec3(x, 0.0, z) * 0.14);
    let frame = Solid::from_iter([(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(bar))
        .with(Solid::cuboid(vec3(0.33, 0.04, 0.33)).at(Vec3::Y * -0.21))
        .with(Solid::cone(0.27, 0.18).at(Vec3::Y * 0.29))
        .with(Solid::sphere(0.035).at(Vec3::Y * 0.39));
    (Solid::cuboid(vec3(0.27, 0.39, 0.27)), frame)
}

/// A box on its corner, half under the floor.
fn hill(height: f32) -> Solid {
    let upright = Quat::from_rotation_y(height * 5.0) * Quat::from_rotation_arc(Vec3::ONE.normalize(), Vec3::Y);
    Solid::cuboid(Vec3::splat(3.0)).turned(upright).at(Vec3::Y * -1.6).scaled(vec3(1.5, 1.0, 1.5) * height)
}

/// What `make` gives for two random numbers from 0 to 1, `count` times, spread unevenly around the y axis.
fn scattered(count: u16, make: impl Fn([f32; 2]) -> Solid) -> Solid {
    let mut random = Rand32::new(count.into());
    let one = |index| {
        let turn = (f32::from(index) + random.rand_float()) / f32::from(count);
        make([random.rand_float(), random.rand_float()]).turned(Quat::from_rotation_y(turn * TAU))
    };
    (0..count).map(one).collect()
}
