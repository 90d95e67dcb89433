//! What a breakable thing is built from.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Quat, Vec2, Vec3, vec2};

use crate::Place;

const STAVES: u8 = 10;

/// Flat panels that do not overlap. Each shell stands on the origin.
#[derive(Clone, Debug, PartialEq)]
pub struct Shell {
    pub(super) panels: Vec<Panel>,
    pub(super) thickness: f32,
}

/// A convex outline in x and y, anticlockwise, with any grain along y.
#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    pub place: Place,
    pub outline: Vec<Vec2>,
}

impl Shell {
    /// One upright panel of this width and height, facing z.
    pub fn pane(size: Vec2, thickness: f32) -> Self {
        Self { panels: vec![Panel { place: Place::at(Vec3::Y * size.y / 2.0), outline: rectangle(size) }], thickness }
    }

    /// A hollow box.
    pub fn chest(size: Vec3, thickness: f32) -> Self {
        let inner = size - 2.0 * thickness;
        let sides = [
            (Quat::from_rotation_x(FRAC_PI_2), vec2(size.x, size.z), size.y),
            (Quat::IDENTITY, vec2(size.x, inner.y), size.z),
            (Quat::from_rotation_y(FRAC_PI_2), vec2(inner.z, inner.y), size.x),
        ];
        let panels = sides.into_iter().flat_map(|(rotation, sides, across)| {
            [-0.5, 0.5].map(|end| {
                let position = Vec3::Y * size.y / 2.0 + rotation * Vec3::Z * (across - thickness) * end;
                Panel { place: Place { position, rotation }, outline: rectangle(sides) }
            })
        });
        Self { panels: panels.collect(), thickness }
    }

    /// Staves and two lids.
    pub fn barrel(radius: f32, height: f32, thickness: f32) -> Self {
        let (inner, half_turn) = (radius - thickness, PI / f32::from(STAVES));
        let turns = (0..STAVES).map(|stave| 2.0 * half_turn * f32::from(stave));
        let staves = turns.clone().map(Quat::from_rotation_y).map(|rotation| Panel {
            place: Place {
                position: Vec3::Y * height / 2.0 + rotation * Vec3::Z * (radius - thickness / 2.0),
                rotation,
            },
            outline: rectangle(vec2(2.0 * inner * libm::tanf(half_turn), height)),
        });
        let lids = [thickness / 2.0, height - thickness / 2.0].map(|y| Panel {
            place: Place { position: Vec3::Y * y, rotation: Quat::from_rotation_x(FRAC_PI_2) },
            outline: turns.clone().map(|turn| Vec2::from_angle(turn) * inner).collect(),
        });
        Self { panels: staves.chain(lids).collect(), thickness }
    }

    /// The corners of all its panels.
    pub(super) fn corners(&self) -> impl Iterator<Item = Vec3> {
        let placed = |panel: &'_ Panel| {
            Vec::from_iter(slab(&panel.outline, self.thickness).map(|it| panel.place.matrix().transform_point3(it)))
        };
        self.panels.iter().flat_map(placed)
    }
}

/// The corners of an outline that is given a thickness.
pub fn slab(outline: &[Vec2], thickness: f32) -> impl Iterator<Item = Vec3> {
    outline.iter().flat_map(move |corner| [-0.5, 0.5].map(|side| corner.extend(side * thickness)))
}

fn rectangle(size: Vec2) -> Vec<Vec2> {
    [vec2(-0.5, -0.5), vec2(0.5, -0.5), vec2(0.5, 0.5), vec2(-0.5, 0.5)].map(|corner| corner * size).into()
}
