//! The shapes that solids start as.

use std::f32::consts::{FRAC_PI_2, TAU};

use footlight_draw::Color;
use footlight_draw::view::{MeshData, Vertex};
use glam::{Quat, Vec2, Vec3, vec2, vec3};

use crate::Solid;

/// The facets around a round shape.
const AROUND: usize = 20;
/// The facets from a ball's equator to its pole.
const TO_POLE: usize = 5;

impl Solid {
    /// A rectangle that faces up, with these sides along x and z.
    pub fn plane(size: Vec2) -> Self {
        let point = |x: usize, z: usize| vec3(x as f32 - 0.5, 0.0, 0.5 - z as f32) * vec3(size.x, 0.0, size.y);
        Self::sheet(2, 2, |x, z| (point(x, z), Vec3::Y))
    }

    /// A box with these sides.
    pub fn cuboid(size: Vec3) -> Self {
        Self::six_sides(|normal, right, up| {
            Self::sheet(2, 2, |x, y| ((normal / 2.0 + right * (x as f32 - 0.5) + up * (y as f32 - 0.5)) * size, normal))
        })
    }

    /// A box with these sides, whose edges are rounded to `radius`.
    pub fn rounded_box(size: Vec3, radius: f32) -> Self {
        // For each row: the end of the side that it is at, and how far its normal leans that way.
        const ROWS: [(f32, f32); 6] = [(-1.0, 1.0), (-1.0, 0.414), (-1.0, 0.0), (1.0, 0.0), (1.0, 0.414), (1.0, 1.0)];
        let radius = radius.min(size.min_element() / 2.0).max(0.0);
        Self::six_sides(|normal, right, up| {
            Self::sheet(ROWS.len(), ROWS.len(), |x, y| {
                let (right, up) = (right * ROWS[x].0, up * ROWS[y].0);
                let outwards = (normal + right * ROWS[x].1 + up * ROWS[y].1).normalize();
                ((normal + right + up) * (size / 2.0 - radius) + outwards * radius, outwards)
            })
        })
    }

    /// A ball.
    pub fn sphere(radius: f32) -> Self {
        Self::capsule(radius, 0.0)
    }

    /// A cylinder of this length, with half a ball added at each end.
    pub fn capsule(radius: f32, length: f32) -> Self {
        Self::limb([Vec3::Y * -length / 2.0, Vec3::Y * length / 2.0], [radius; 2])
    }

    /// A capsule between two points, with a radius for each.
    pub fn limb([from, to]: [Vec3; 2], radii: [f32; 2]) -> Self {
        let half = |end: usize| {
            (0..=TO_POLE).map(move |step| {
                let normal = Vec2::from_angle((step as f32 / TO_POLE as f32 + end as f32 - 1.0) * FRAC_PI_2);
                (normal * radii[end] + Vec2::Y * from.distance(to) * end as f32, normal)
            })
        };
        let rotation = Quat::from_rotation_arc(Vec3::Y, (to - from).normalize_or(Vec3::Y));
        Self::lathe(&Vec::from_iter(half(0).chain(half(1)))).turned(rotation).at(from)
    }

    /// A cylinder with flat ends.
    pub fn cylinder(radius: f32, height: f32) -> Self {
        Self::tapered([radius; 2], height)
    }

    /// A cone with its point up.
    pub fn cone(radius: f32, height: f32) -> Self {
        Self::tapered([radius, 0.0], height)
    }

    /// A cylinder with one radius at the bottom and another at the top.
    pub fn tapered([bottom, top]: [f32; 2], height: f32) -> Self {
        let (low, high) = (vec2(bottom, -height / 2.0), vec2(top, height / 2.0));
        let side = vec2(height, bottom - top).normalize_or(Vec2::X);
        Self::lathe(&[(low * Vec2::Y, Vec2::NEG_Y), (low, Vec2::NEG_Y)])
            .with(Self::lathe(&[(low, side), (high, side)]))
            .with(Self::lathe(&[(high, Vec2::Y), (high * Vec2::Y, Vec2::Y)]))
    }

    /// A convex outline in x and y, anticlockwise, with this thickness along z.
    pub fn prism(outline: &[Vec2], thickness: f32) -> Self {
        let depth = |side: usize| (side as f32 - 0.5) * thickness;
        let edges = outline.iter().zip(outline.iter().cycle().skip(1)).map(|(&from, &to)| {
            let normal = (from - to).perp().normalize_or_zero().extend(0.0);
            Self::sheet(2, 2, |end, side| ([from, to][end].extend(depth(side)), normal))
        });
        let corner =
            |it: &Vec2| Vertex { position: it.extend(depth(1)), normal: Vec3::Z, uv: *it, color: Color::WHITE };
        let triangles = (2..outline.len() as u32).map(|last| [0, last - 1, last]).collect();
        let face = Self(MeshData { vertices: outline.iter().map(corner).collect(), triangles, ..MeshData::default() });
        edges.chain([face.clone().scaled(vec3(1.0, 1.0, -1.0)), face]).collect()
    }

    /// An outline swept about the y axis. From the bottom up, each point is a radius and a height, with its normal.
    pub fn lathe(outline: &[(Vec2, Vec2)]) -> Self {
        Self::sheet(AROUND + 1, outline.len(), |step, row| {
            let turn = Vec2::from_angle((step % AROUND) as f32 / AROUND as f32 * TAU);
            let swept = |point: Vec2| vec3(point.x * turn.y, point.y, point.x * turn.x);
            (swept(outline[row].0), swept(outline[row].1))
        })
    }

    /// A grid of points, given the position and normal of each. From its front, columns run rightwards and rows up.
    pub fn sheet(columns: usize, rows: usize, point: impl Fn(usize, usize) -> (Vec3, Vec3)) -> Self {
        let mut data = MeshData::default();
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            let (position, normal) = point(column, row);
            let share = |index: usize, count: usize| index as f32 / (count - 1).max(1) as f32;
            let uv = vec2(share(column, columns), 1.0 - share(row, rows));
            let here = data.vertices.len() as u32;
            data.vertices.push(Vertex { position, normal, uv, color: Color::WHITE });
            if row > 0 && column > 0 {
                let below = here - columns as u32;
                data.triangles.extend([[below - 1, below, here], [below - 1, here, here - 1]]);
            }
        }
        Self(data)
    }

    /// Joins what `side` makes from each side's normal, and its right and up as seen from outside.
    fn six_sides(side: impl Fn(Vec3, Vec3, Vec3) -> Self) -> Self {
        let normals = Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]);
        let up_of = |normal: Vec3| if normal.y == 0.0 { Vec3::Y } else { Vec3::NEG_Z };
        normals.map(|normal| side(normal, up_of(normal).cross(normal), up_of(normal))).collect()
    }
}
