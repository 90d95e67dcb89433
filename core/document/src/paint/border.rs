//! Borders in each style.

use footlight_draw::{Border, Color, Edges, Primitive, Rect, Shape};
use footlight_style::values::BorderStyle;

use super::boxes::Outline;
use super::snap_rect;
use crate::tree::Axis;

/// The most dashes on one side.
const MAX_DASHES: f32 = 2000.0;

type Stroke = (BorderStyle, Color);

pub(super) fn paint_border(outline: &Outline, strokes: &Edges<Stroke>, out: &mut Vec<Primitive>) {
    let Outline { rect, radii, border, .. } = *outline;
    if border == Edges::default() {
        return;
    }
    let is_plain = |stroke: &&Stroke| matches!(stroke.0, BorderStyle::Solid | BorderStyle::None);
    // Every style but dashes and dots is three rings, each a third of the width.
    let rings = if strokes.sides().iter().all(is_plain) {
        &[(0.0, 1.0)][..]
    } else {
        &[(0.0, 1.0 / 3.0), (1.0 / 3.0, 2.0 / 3.0), (2.0 / 3.0, 1.0)]
    };
    for (ring, &(from, to)) in rings.iter().enumerate() {
        let depth = |share: f32| border.map(|width| (width * share + 0.5) as u32 as f32);
        let (outside, color) = (depth(from), |stroke, is_lit_side| ring_color(stroke, ring, is_lit_side));
        let colors = Edges {
            top: color(strokes.top, true),
            right: color(strokes.right, false),
            bottom: color(strokes.bottom, false),
            left: color(strokes.left, true),
        };
        let widths = depth(to) + outside.map(|width| -width);
        if widths.sides().iter().zip(colors.sides()).any(|(width, color)| **width > 0.0 && color.is_visible()) {
            let radii = radii.map(|radius| (radius - outside.start().max_element()).max(0.0));
            out.push(Primitive::Border(Border { rect: rect.inset(outside), radii, widths, colors }));
        }
    }
    let corners = rect.corners();
    for (side, (stroke, width)) in strokes.sides().into_iter().zip(border.sides()).enumerate() {
        if matches!(stroke.0, BorderStyle::Dashed | BorderStyle::Dotted) && *width > 0.0 {
            let (axis, next) = (Axis::BOTH[side % 2], (side + 1) % 4);
            let forwards = (corners[next] - corners[side]).normalize_or_zero();
            let (start, end) =
                (corners[side] + forwards * radii[side] * 0.5, corners[next] - forwards * radii[next] * 0.5);
            let inner = end + forwards.perp() * *width;
            paint_dashes(Rect { min: start.min(inner), max: start.max(inner) }, axis, *stroke, out);
        }
    }
}

fn ring_color((style, color): Stroke, ring: usize, is_top_or_left: bool) -> Color {
    let shaded =
        |is_dark: bool| if is_dark { Color::rgba(color.r / 2, color.g / 2, color.b / 2, color.a) } else { color };
    match style {
        BorderStyle::Solid => color,
        BorderStyle::Double if ring != 1 => color,
        BorderStyle::Inset => shaded(is_top_or_left),
        BorderStyle::Outset => shaded(!is_top_or_left),
        BorderStyle::Groove => shaded(is_top_or_left == (ring < 2)),
        BorderStyle::Ridge => shaded(is_top_or_left != (ring < 2)),
        BorderStyle::None | BorderStyle::Double | BorderStyle::Dashed | BorderStyle::Dotted => Color::TRANSPARENT,
    }
}

/// Fills `strip` with dashes or dots along `axis`, starting and ending with one.
fn paint_dashes(strip: Rect, axis: Axis, (style, color): Stroke, out: &mut Vec<Primitive>) {
    let (length, width) = (strip.size()[axis.index()], strip.size()[axis.across().index()]);
    let (dash, gap, radius) =
        if style == BorderStyle::Dotted { (width, width, width / 2.0) } else { (3.0 * width, 2.0 * width, 0.0) };
    let gaps = ((length - dash) / (dash + gap)).round().clamp(1.0, MAX_DASHES);
    out.extend((0..=gaps as u32).map(|index| {
        let start = strip.min + axis.vector((length - dash).max(0.0) * index as f32 / gaps, 0.0);
        Primitive::Fill(
            Shape::rounded(snap_rect(Rect::new(start, axis.vector(dash.min(length), width))), [radius; 4]),
            color,
        )
    }));
}
