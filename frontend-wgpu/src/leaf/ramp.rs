//! A gradient's colours as a strip of texels, so that any number of stops costs one lookup.

use std::f32::consts::TAU;

use footlight_draw::{Bitmap, Gradient, GradientKind, PixelFormat, Stop, uvec2};
use glam::Vec4;

const MAX_TEXELS: f32 = 2048.0;
/// More than one, so that hard stops stay sharp when the gradient is magnified a little.
const TEXELS_PER_PIXEL: f32 = 2.0;

/// Colours at evenly spaced offsets.
pub struct Ramp {
    pub bitmap: Bitmap,
    /// The first texel's offset.
    pub start: f32,
    /// How much greater the last texel's offset is.
    pub span: f32,
    pub repeats: bool,
}

impl Ramp {
    /// `None` for a gradient with no stops. Unless it `is_fine`, two colours are only two texels.
    pub fn new(gradient: &Gradient, is_fine: bool) -> Option<Self> {
        let stops = &*gradient.stops;
        let (first, last) = (stops.first()?, stops.last()?);
        let repeats = gradient.repeating && first.offset < last.offset;
        let ramp = |start: f32, end: f32, colors: &[[u8; 4]]| {
            let bitmap = Bitmap::new(uvec2(colors.len() as u32, 1), PixelFormat::Rgba, colors.as_flattened())?;
            Some(Self { bitmap, start, span: (end - start).max(f32::EPSILON), repeats })
        };
        if stops.len() <= 2 && !is_fine {
            return ramp(first.offset, last.offset, &[first.color.premultiplied(), last.color.premultiplied()]);
        }
        let Reach { lowest, highest, pixels_per_unit } = Reach::of(gradient);
        let (start, end) = if repeats {
            (first.offset, last.offset)
        } else {
            // One pixel more at each end holds the colours that continue past a hard first or last stop.
            let pixel = pixels_per_unit.recip();
            let start = (first.offset - pixel).max(lowest).min(highest);
            (start, (last.offset + pixel).min(highest).max(start))
        };
        let steps = (((end - start) * pixels_per_unit * TEXELS_PER_PIXEL).ceil().min(MAX_TEXELS - 1.0) as u32).max(16);
        let offsets = (0..=steps).map(|step| start + (end - start) * step as f32 / steps as f32);
        ramp(start, end, &offsets.map(|offset| color_at(stops, offset)).collect::<Vec<_>>())
    }
}

/// The offsets that occur within a gradient's shape, and how far apart they lie at most.
struct Reach {
    lowest: f32,
    highest: f32,
    pixels_per_unit: f32,
}

impl Reach {
    fn of(gradient: &Gradient) -> Self {
        let corners = gradient.shape.rect.corners();
        let greatest = |values: [f32; 4]| Vec4::from(values).max_element();
        match gradient.kind {
            GradientKind::Linear { start, end } => {
                let length = start.distance(end).max(f32::EPSILON);
                let offsets = Vec4::from(corners.map(|corner| (corner - start).dot(end - start) / (length * length)));
                Self { lowest: offsets.min_element(), highest: offsets.max_element(), pixels_per_unit: length }
            }
            GradientKind::Radial { center, radii } => {
                let highest = greatest(corners.map(|corner| ((corner - center) / radii).length()));
                Self { lowest: 0.0, highest, pixels_per_unit: radii.max_element() }
            }
            GradientKind::Conic { center, .. } => {
                let radius = greatest(corners.map(|corner| corner.distance(center)));
                Self { lowest: 0.0, highest: 1.0, pixels_per_unit: TAU * radius }
            }
        }
    }
}

fn color_at(stops: &[Stop], offset: f32) -> [u8; 4] {
    let next = stops.partition_point(|stop| stop.offset <= offset);
    let (before, after) = (stops[next.saturating_sub(1)], stops[next.min(stops.len() - 1)]);
    let span = after.offset - before.offset;
    let share = if span > 0.0 { (offset - before.offset) / span } else { 0.0 };
    let channels = |stop: Stop| Vec4::from(stop.color.premultiplied().map(f32::from));
    channels(before).lerp(channels(after), share).round().to_array().map(|channel| channel as u8)
}
