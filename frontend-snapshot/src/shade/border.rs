//! Borders. The ring is one stencil whose colour varies, so sides cannot leave a seam between them.

use footlight_draw::{Border, Color, Vec2, vec2};

use super::Brush;
use crate::raster::{Pixel, Sample, Stencil};

impl Brush<'_> {
    pub(super) fn border(&mut self, border: &Border) {
        let mapping = self.mapping;
        let ring = Stencil::shape(&border.outer(), mapping).without(&border.inner(), mapping);
        if border.colors.sides().into_iter().all(|color| *color == border.colors.top) {
            return self.fill(&ring, border.colors.top);
        }
        let Border { rect, widths, colors, .. } = border;
        let sides = [
            [
                Side::new(rect.min, Vec2::Y, widths.top, colors.top),
                Side::new(rect.max, Vec2::NEG_Y, widths.bottom, colors.bottom),
            ],
            [
                Side::new(rect.min, Vec2::X, widths.left, colors.left),
                Side::new(rect.max, Vec2::NEG_X, widths.right, colors.right),
            ],
        ];
        let bends = [0, 1, 2, 3].map(|corner| Bend::new(border, corner));
        self.canvas.paint_each(&ring, self.opacity, |x, y| {
            let around_bend = |point| bends.iter().flatten().find_map(|bend| bend.color_at(point));
            mapping
                .sample(x, y)
                .map_or(Pixel::CLEAR, |sample| around_bend(sample.point).unwrap_or_else(|| color_at(&sides, &sample)))
        });
    }
}

/// A round corner, along which one side's colour turns into the next one's.
struct Bend {
    corner: Vec2,
    inwards: Vec2,
    /// The point that the colours fan out from, measured inwards from the corner.
    hub: Vec2,
    /// The angles at the hub of the arc's ends.
    sweep: [f32; 2],
    colors: [Pixel; 2],
}

impl Bend {
    fn new(border: &Border, index: usize) -> Option<Self> {
        let (level, upright) = ([0, 0, 2, 2][index], [3, 1, 1, 3][index]);
        let (widths, radius) = (border.widths.sides(), border.outer().radii[index].x);
        let widths = vec2(*widths[upright], *widths[level]);
        let (corner, hub) = (border.rect.corners()[index], widths.max(Vec2::splat(radius)));
        (radius > 0.0 && widths.min_element() > 0.0).then(|| Self {
            corner,
            inwards: (border.rect.center() - corner).signum(),
            hub,
            sweep: [libm::atan2f(hub.x - radius, hub.y), libm::atan2f(hub.x, hub.y - radius)],
            colors: [level, upright].map(|side| (*border.colors.sides()[side]).into()),
        })
    }

    fn color_at(&self, point: Vec2) -> Option<Pixel> {
        let spoke = Some(self.hub - (point - self.corner) * self.inwards).filter(|spoke| spoke.min_element() > 0.0)?;
        let share = (libm::atan2f(spoke.x, spoke.y) - self.sweep[0]) / (self.sweep[1] - self.sweep[0]);
        Some(self.colors[0].mixed(self.colors[1], (share.clamp(0.0, 1.0) * 256.0 + 0.5) as u32))
    }
}

struct Side {
    /// A point on the outer edge.
    origin: Vec2,
    /// The gradient of [`Side::depth`].
    slope: Vec2,
    color: Pixel,
}

impl Side {
    fn new(origin: Vec2, inwards: Vec2, width: f32, color: Color) -> Option<Self> {
        (width > 0.0).then(|| Self { origin, slope: inwards / width, color: color.into() })
    }

    /// 0 on the outer edge and 1 on the inner. A point belongs to the side in which it is least deep.
    fn depth(&self, point: Vec2) -> f32 {
        (point - self.origin).dot(self.slope)
    }
}

/// The colour of a pixel, given the two pairs of opposite sides.
fn color_at(sides: &[[Option<Side>; 2]; 2], sample: &Sample) -> Pixel {
    let depth = |side: &Side| side.depth(sample.point);
    // Not `total_cmp`: it sees a NaN's sign, which differs between machines.
    let nearer = |a, b| if depth(b) < depth(a) { b } else { a };
    match sides.each_ref().map(|pair| pair.iter().flatten().reduce(nearer)) {
        [Some(level), Some(upright)] => {
            let share = sample.share(depth(level) - depth(upright), level.slope - upright.slope);
            level.color.mixed(upright.color, (share * 256.0 + 0.5) as u32)
        }
        [Some(side), None] | [None, Some(side)] => side.color,
        [None, None] => Pixel::CLEAR,
    }
}
