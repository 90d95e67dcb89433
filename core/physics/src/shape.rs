//! The shapes of bodies.

use footlight_draw::view::Bounds;
use footlight_rig::Asset;
use glam::{Vec3, ivec3};

/// The most corners of a fitted hull. Each makes its contacts slower to find, and only a large ball needs many.
const MAX_CORNERS: usize = 96;
/// How far a figure may stick out of its hulls, as a share of its size.
pub const TOLERANCE: f32 = 0.006;

/// A convex solid.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A box along the axes.
    Cuboid(Bounds),
    /// The smallest convex solid around these points. If they are flat, it is a thin box.
    Hull(Vec<Vec3>),
}

impl Shape {
    /// A hull of a few of an asset's vertices, which is close around it at rest.
    pub fn around(asset: &Asset) -> Self {
        let vertices = asset.vertices(&asset.rest()).concat();
        let tolerance = TOLERANCE * asset.bounds().size().max_element();
        Self::Hull(outermost(&vertices, tolerance))
    }
}

/// A few of the points, whose hull the rest stick out of by about `tolerance` at most. It keeps taking the one
/// that sticks out farthest.
pub fn outermost(points: &[Vec3], tolerance: f32) -> Vec<Vec3> {
    let probe = |way: Vec3, taken: &[Vec3]| {
        let farthest = points.iter().copied().max_by(|a, b| a.dot(way).total_cmp(&b.dot(way)))?;
        let excess = taken.iter().map(|corner| (farthest - *corner).dot(way)).fold(f32::MAX, f32::min);
        Some(Probe { way, farthest, excess })
    };
    // These directions find what sticks out past an edge or a corner, and the faces' own find what bulges over them.
    let lattice = (0..125).map(|it| ivec3(it % 5, it / 5 % 5, it / 25) - 2).filter(|it| it.abs().max_element() == 2);
    let mut probes: Vec<_> = lattice.filter_map(|way| probe(way.as_vec3().normalize(), &[])).collect();
    let mut taken = Vec::new();
    while let Some(&Probe { farthest: corner, excess, .. }) = probes.iter().max_by(|a, b| a.excess.total_cmp(&b.excess))
        && excess > tolerance
        && taken.len() < MAX_CORNERS
    {
        probes.iter_mut().for_each(|it| it.excess = it.excess.min((it.farthest - corner).dot(it.way)));
        let normals = faces_at(corner, &taken);
        taken.push(corner);
        probes.extend(normals.into_iter().filter_map(|way| probe(way, &taken)));
    }
    taken
}

/// A direction, the point that is farthest in it, and how much farther that is than any corner so far.
struct Probe {
    way: Vec3,
    farthest: Vec3,
    excess: f32,
}

/// The outward normals of the faces that meet at `corner`, in the hull of it and `others`.
fn faces_at(corner: Vec3, others: &[Vec3]) -> Vec<Vec3> {
    const ROUNDING: f32 = 1e-5;
    let pairs = others.iter().enumerate().flat_map(|(index, a)| others[..index].iter().map(move |b| (*a, *b)));
    let normals = pairs.filter_map(|(a, b)| (a - corner).cross(b - corner).try_normalize());
    let is_outward = |normal: &Vec3| others.iter().all(|other| (*other - corner).dot(*normal) <= ROUNDING);
    normals.flat_map(|normal| [normal, -normal]).filter(is_outward).collect()
}
