//! Leaving out what cannot be seen.

use footlight_draw::View;
use footlight_draw::view::Bounds;
use glam::{Vec3, Vec4, Vec4Swizzles};

/// Tells what a view may show, so that the rest need not be posed, skinned or drawn.
#[derive(Clone, Debug)]
pub struct Culler {
    /// A point is in view if its dot product with each is positive.
    planes: [Vec4; 5],
    /// Where a shadow goes as it falls one metre, if there are shadows.
    fall: Option<Vec3>,
    floor: f32,
}

impl Culler {
    /// For the rectangle, camera and sun of `view`. No shadow falls below the height `floor`.
    pub fn new(view: &View, floor: f32) -> Self {
        let [x, y, z, w] = [0, 1, 2, 3].map(|row| view.projection().row(row));
        let sun = view.lighting.sun;
        let fall = sun.shadows.map(|_| -sun.direction / sun.direction.y.max(0.01));
        Self { planes: [w + x, w - x, w + y, w - y, w - z], fall, floor }
    }

    /// Whether something within this box of the world, or its shadow, may show.
    pub fn sees(&self, bounds: Bounds) -> bool {
        let shadow = self.fall.map_or(Vec3::ZERO, |fall| fall * (bounds.max.y - self.floor).max(0.0));
        self.planes.iter().all(|plane| {
            let reach = plane.xyz().abs().dot(bounds.size() / 2.0) + plane.xyz().dot(shadow).max(0.0);
            plane.dot(bounds.center().extend(1.0)) + reach >= 0.0
        })
    }
}
