//! The shapes of bodies.

use footlight_draw::view::Bounds;
use footlight_rig::Asset;
use glam::{Vec3, ivec3};

/// The most corners of a fitted hull. Each makes its contacts slower to find.
const MAX_CORNERS: usize = 32;
/// How far a figure may stick out of its hulls, as a share of its size.
pub const TOLERANCE: f32 = 0.008;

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
    let lattice = (0..343).map(|it| ivec3(it % 7, it / 7 % 7, it / 49) - 3).filter(|it| it.abs().max_element() == 3);
    let farthest = |way: Vec3| points.iter().copied().max_by(|a, b| a.dot(way).total_cmp(&b.dot(way)));
    // Each direction, the point that is farthest in it, and how far that sticks out.
    let ways = lattice.map(|way| way.as_vec3().normalize()).filter_map(|way| Some((way, farthest(way)?, f32::MAX)));
    let (mut ways, mut taken) = (ways.collect::<Vec<_>>(), Vec::new());
    while let Some(&(_, corner, _)) = ways.iter().filter(|way| way.2 > tolerance).max_by(|a, b| a.2.total_cmp(&b.2))
        && taken.len() < MAX_CORNERS
    {
        ways.iter_mut().for_each(|(way, farthest, out)| *out = out.min((*farthest - corner).dot(*way)));
        taken.push(corner);
    }
    taken
}
