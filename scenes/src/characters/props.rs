//! The size of each prop, and a model of it for when no pack has one.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use footlight_core::draw::{Color, vec2};
use footlight_core::rig::Asset;
use footlight_core::stage::{Material, Quat, Solid, Vec3, vec3};

use super::{Cast, Piece};

const STONE: Color = Color::hex(0xcfc4b2);
const PLASTER: Color = Color::hex(0xe2d6c0);
const WOOD: Color = Color::hex(0xb98a56);
const DARK_WOOD: Color = Color::hex(0x7c5634);
const IRON: Color = Color::hex(0x50545e);
const STEEL: Color = Color::hex(0xd4d8de);
const ORANGE: Color = Color::hex(0xf07830);
const RED: Color = Color::hex(0xd8443c);

/// The room that a prop takes. It stands on the origin.
pub fn size(piece: Piece) -> Vec3 {
    match piece {
        Piece::Floor => vec3(2.0, 0.2, 2.0),
        Piece::Wall | Piece::Doorway => vec3(4.0, 3.0, 0.4),
        Piece::Door => vec3(1.6, 2.2, 0.14),
        Piece::Stairs => vec3(3.0, 1.8, 3.0),
        Piece::Column => vec3(0.8, 3.4, 0.8),
        Piece::Tree => vec3(2.2, 4.4, 2.2),
        Piece::Cone => vec3(0.4, 0.6, 0.4),
        Piece::Crate => Vec3::splat(0.9),
        Piece::Barrel => vec3(0.76, 1.0, 0.76),
        Piece::Chest => vec3(1.1, 0.65, 0.65),
        Piece::Barrier => vec3(2.6, 1.15, 0.3),
        Piece::Pole => vec3(0.4, 3.6, 0.4),
        Piece::Person | Piece::Horse | Piece::Dog => Vec3::ONE,
    }
}

/// A pack's model of a prop, fitted to its size, or else one that is made here.
pub fn model(piece: Piece, cast: &mut Cast) -> Arc<Asset> {
    let mut asset = match cast.take(piece) {
        Some((_, asset)) => asset.with_size(size(piece)),
        None => Asset::of_solids([(made(piece, size(piece)), Material::default())]),
    };
    for part in asset.parts.iter_mut().filter(|_| piece == Piece::Floor) {
        part.material = Material { casts_shadow: false, shows_grid: true, ..part.material };
    }
    asset.into()
}

fn made(piece: Piece, size: Vec3) -> Solid {
    let Vec3 { x: width, y: height, z: depth } = size;
    match piece {
        Piece::Floor => block(size, 0.0, Color::hex(0xa39c90)),
        Piece::Wall => wall(width, size),
        Piece::Doorway => both_sides(1.4, wall(1.2, size))
            .with(block(vec3(1.6, 0.7, depth * 0.75), 2.2, PLASTER))
            .with(block(vec3(1.6, 0.1, depth), 2.9, STONE)),
        Piece::Door => block(size, 0.0, DARK_WOOD).with(Solid::sphere(0.06).at(vec3(0.6, 1.05, 0.1)).colored(IRON)),
        Piece::Stairs => {
            let step = |step: u8| {
                block(vec3(width, height / 9.0 * f32::from(step + 1), depth / 9.0), 0.0, STONE)
                    .at(Vec3::Z * depth / 9.0 * (4.0 - f32::from(step)))
            };
            (0..9).map(step).collect()
        }
        Piece::Column => round([0.3, 0.26], height, 0.0, PLASTER)
            .with([0.0, height - 0.2].into_iter().map(|y| block(size.with_y(0.2), y, STONE)).collect()),
        Piece::Tree => {
            let tier = |tier: f32| round([1.1 - 0.25 * tier, 0.0], 1.8, 1.0 + 0.8 * tier, Color::hex(0x4c8a4e));
            round([0.2, 0.14], 1.2, 0.0, DARK_WOOD).with([0.0, 1.0, 2.0].into_iter().map(tier).collect())
        }
        Piece::Cone => block(size.with_y(0.04), 0.0, ORANGE)
            .with(round([0.16, 0.03], height, 0.0, ORANGE))
            .with(round([0.105, 0.079], 0.12, 0.27, Color::WHITE)),
        Piece::Crate => framed(size),
        Piece::Barrel => {
            let hoops = [0.12, 0.82].into_iter().map(|y| round([0.365; 2], 0.06, y, IRON));
            round([0.33, 0.38], 0.4, 0.0, WOOD)
                .with(round([0.38; 2], 0.2, 0.4, WOOD))
                .with(round([0.38, 0.33], 0.4, 0.6, WOOD))
                .with(hoops.collect())
        }
        Piece::Chest => {
            let body = Solid::rounded_box(size - 0.02, 0.08).at(Vec3::Y * height / 2.0).colored(DARK_WOOD);
            let band = Solid::rounded_box(size.with_x(0.18), 0.085).at(Vec3::Y * height / 2.0).colored(IRON);
            body.with(both_sides(0.32, band))
                .with(block(vec3(0.12, 0.14, 0.03), 0.35, Color::hex(0xe0a84c)).at(Vec3::Z * depth / 2.0))
        }
        Piece::Barrier => {
            let stripe = |stripe: u8| {
                block(vec3(0.15, 0.5, 0.08), 0.6, if stripe % 4 < 2 { RED } else { Color::WHITE })
                    .at(Vec3::X * 0.15 * (f32::from(stripe) - 7.5))
            };
            both_sides(1.25, block(vec3(0.1, height, 0.12), 0.0, IRON).with(block(vec3(0.1, 0.06, depth), 0.0, IRON)))
                .with((0..16).map(stripe).collect())
        }
        Piece::Pole => {
            // In many short lengths, so that it can bend.
            let shaft = Solid::lathe(&Vec::from_iter(
                (0..=18u8).map(|ring| (vec2(0.05, 0.2 * f32::from(ring)), vec2(1.0, 0.0))),
            ));
            let flag = Solid::plane(vec2(0.9, 0.55))
                .turned(Quat::from_rotation_x(FRAC_PI_2))
                .at(vec3(0.5, 3.25, 0.0))
                .colored(RED);
            shaft.with(Solid::sphere(0.08).at(Vec3::Y * height)).colored(STEEL).with(flag).with(round(
                [0.2, 0.1],
                0.1,
                0.0,
                IRON,
            ))
        }
        Piece::Person | Piece::Horse | Piece::Dog => Solid::default(),
    }
}

/// A box that stands at this height.
fn block(size: Vec3, base: f32, color: Color) -> Solid {
    Solid::cuboid(size).at(Vec3::Y * (base + size.y / 2.0)).colored(color)
}

/// A cylinder or cone that stands at this height.
fn round(radii: [f32; 2], height: f32, base: f32, color: Color) -> Solid {
    Solid::tapered(radii, height).at(Vec3::Y * (base + height / 2.0)).colored(color)
}

fn both_sides(offset: f32, solid: Solid) -> Solid {
    solid.clone().at(Vec3::X * offset).with(solid.at(Vec3::X * -offset))
}

/// With a plinth and a coping.
fn wall(width: f32, Vec3 { y: height, z: depth, .. }: Vec3) -> Solid {
    let trim = |base, tall| block(vec3(width, tall, depth), base, STONE);
    block(vec3(width, height - 0.6, depth * 0.75), 0.5, PLASTER).with(trim(0.0, 0.5)).with(trim(height - 0.1, 0.1))
}

/// A cube with a batten along each edge.
fn framed(size: Vec3) -> Solid {
    let batten = |edge: usize| {
        let (mut extent, mut place) = (Vec3::splat(0.1), (size - 0.1) / 2.0);
        (extent[edge / 4], place[edge / 4]) = (size[edge / 4], 0.0);
        place[(edge / 4 + 1) % 3] *= [1.0, -1.0][edge % 2];
        place[(edge / 4 + 2) % 3] *= [1.0, -1.0][edge / 2 % 2];
        Solid::cuboid(extent).at(place).colored(DARK_WOOD)
    };
    Solid::cuboid(size - 0.05).colored(WOOD).with((0..12).map(batten).collect()).at(Vec3::Y * size.y / 2.0)
}
