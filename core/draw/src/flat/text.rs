//! The text of a flattened list. The digest is made from it, so it must leave out nothing that tells lists apart.

use std::fmt::{self, Display, Formatter, from_fn};

use glam::Vec2;
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

use super::{Entry, Flat, Item};
use crate::stream::view_digest;
use crate::{
    Bitmap, Border, Filter, GlyphRun, Gradient, GradientKind, Image, Primitive, Rect, Shadow, Shape, Transform,
};

impl Display for Flat {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "viewport {}x{}", self.size.x, self.size.y)?;
        write_entries(f, &self.entries, 0)
    }
}

fn write_entries(f: &mut Formatter, entries: &[Entry], indent: usize) -> fmt::Result {
    for entry in entries {
        let indent = indent + entry.depth;
        writeln!(f, "{}{entry}", "  ".repeat(indent))?;
        if let Item::Layer { mask: Some(mask), .. } = &entry.item {
            writeln!(f, "{}mask", "  ".repeat(indent + 1))?;
            write_entries(f, mask, indent + 2)?;
        }
    }
    Ok(())
}

/// One line, which leaves out the depth and a layer's mask.
impl Display for Entry {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match &self.item {
            Item::Primitive(item, 1.0) => write_primitive(f, item)?,
            Item::Primitive(item, opacity) => {
                write!(f, "{} opacity {}", from_fn(|f| write_primitive(f, item)), number(*opacity))?
            }
            Item::Clip(clip) => write!(f, "clip {}", shape(clip))?,
            Item::Layer { backdrop, filters: own, .. } => {
                write!(f, "layer{}", filters(own))?;
                if let Some(backdrop) = backdrop {
                    write!(f, " backdrop {}{}", shape(&backdrop.shape), filters(&backdrop.filters))?;
                }
            }
        }
        match &self.transform {
            Transform::Offset(Vec2::ZERO) => Ok(()),
            Transform::Offset(offset) => write!(f, " at {}", point(*offset)),
            Transform::Affine(affine) => write!(f, " affine {}", numbers(affine.to_cols_array())),
            Transform::Projective(matrix) => write!(f, " projective {}", numbers(matrix.to_cols_array())),
        }
    }
}

fn write_primitive(f: &mut Formatter, primitive: &Primitive) -> fmt::Result {
    match primitive {
        Primitive::Fill(area, color) => write!(f, "fill {} {color:?}", shape(area)),
        Primitive::Border(Border { rect, radii, widths, colors }) => {
            let outer = Shape { rect: *rect, radii: radii.map(Vec2::splat) };
            let widths = one_or_four(widths.sides(), |width| number(*width));
            let colors = one_or_four(colors.sides(), |color| format!("{color:?}"));
            write!(f, "border {} width {widths} {colors}", shape(&outer))
        }
        Primitive::Gradient(gradient) => write_gradient(f, gradient),
        Primitive::Shadow(shadow) => {
            let Shadow { shape: blurred, caster, sigma, color, inset } = &**shadow;
            let side = if *inset { "inside" } else { "outside" };
            write!(f, "shadow {} sigma {} {color:?} {side} {}", shape(blurred), number(*sigma), shape(caster))
        }
        Primitive::Image(Image { bitmap, rect: place, source, tint, repeat }) => {
            let repeat = if *repeat { " repeating" } else { "" };
            write!(f, "image {} from {} of {} {tint:?}{repeat}", rect(*place), rect(*source), pixels(bitmap))
        }
        Primitive::Text { origin, run, color } => write!(f, "text {} {} {color:?}", point(*origin), glyphs(run)),
        Primitive::Shader(area, name) => write!(f, "shader {} {name:?}", shape(area)),
        Primitive::View(view) => {
            let (eye, count) = (numbers(view.camera.eye.to_array()), view.instances.len());
            write!(f, "view {} from {eye} instances:{count}:{:016x}", rect(view.rect), view_digest(view))
        }
    }
}

fn write_gradient(f: &mut Formatter, Gradient { shape: area, kind, stops, repeating }: &Gradient) -> fmt::Result {
    write!(f, "gradient {} {}", shape(area), if *repeating { "repeating " } else { "" })?;
    match *kind {
        GradientKind::Linear { start, end } => write!(f, "linear {} to {}", point(start), point(end))?,
        GradientKind::Radial { center, radii } => write!(f, "radial {} radii {}", point(center), point(radii))?,
        GradientKind::Conic { center, angle } => write!(f, "conic {} angle {}", point(center), number(angle))?,
    }
    stops.iter().try_for_each(|stop| write!(f, " {}{:?}", number(stop.offset), stop.color))
}

/// Each filter, after a space.
fn filters(filters: &[Filter]) -> impl Display {
    from_fn(move |f| {
        filters.iter().try_for_each(|filter| match *filter {
            Filter::Blur(sigma) => write!(f, " blur({})", number(sigma)),
            Filter::DropShadow { offset, sigma, color } => {
                write!(f, " drop-shadow({} {} {color:?})", point(offset), number(sigma))
            }
            Filter::Opacity(opacity) => write!(f, " opacity({})", number(opacity)),
            Filter::ColorMatrix(rows) => write!(f, " color-matrix({})", joined(rows.map(numbers), " ")),
        })
    })
}

fn pixels(bitmap: &Bitmap) -> impl Display {
    let size = bitmap.size();
    from_fn(move |f| write!(f, "{:?}:{}x{}:{:016x}", bitmap.format(), size.x, size.y, xxh3_64(bitmap.pixels())))
}

fn glyphs(run: &GlyphRun) -> impl Display {
    let mut hash = Xxh3Default::new();
    for glyph in run.glyphs() {
        let (size, offset) = (glyph.bitmap.size(), glyph.offset + 0.0);
        let header = [size.x, size.y, glyph.bitmap.format().bytes() as u32, offset.x.to_bits(), offset.y.to_bits()];
        hash.update(header.map(u32::to_le_bytes).as_flattened());
        hash.update(glyph.bitmap.pixels());
    }
    let hash = hash.digest();
    from_fn(move |f| write!(f, "glyphs:{}:{hash:016x}", run.glyphs().len()))
}

fn shape(shape: &Shape) -> impl Display {
    let radius = |radius: Vec2| {
        from_fn(move |f| if radius.x == radius.y { number(radius.x).fmt(f) } else { point(radius).fmt(f) })
    };
    from_fn(move |f| match shape.radii {
        [Vec2::ZERO, Vec2::ZERO, Vec2::ZERO, Vec2::ZERO] => rect(shape.rect).fmt(f),
        radii => write!(f, "{} radius {}", rect(shape.rect), one_or_four(radii, radius)),
    })
}

fn rect(rect: Rect) -> impl Display {
    from_fn(move |f| write!(f, "{}..{}", point(rect.min), point(rect.max)))
}

fn point(point: Vec2) -> impl Display {
    numbers(point.to_array())
}

fn numbers<const N: usize>(values: [f32; N]) -> impl Display {
    joined(values.map(number), ",")
}

/// Adding zero turns -0, which equals 0, into 0.
fn number(value: f32) -> f32 {
    value + 0.0
}

/// The values of four sides or corners, or just one if they are alike.
fn one_or_four<T: Copy + PartialEq, D: Display>(values: [T; 4], show: impl Fn(T) -> D) -> impl Display {
    let alike = values.iter().all(|value| *value == values[0]);
    from_fn(move |f| if alike { show(values[0]).fmt(f) } else { joined(values.map(&show), "/").fmt(f) })
}

fn joined<const N: usize>(parts: [impl Display; N], separator: &str) -> impl Display {
    from_fn(move |f| {
        parts
            .iter()
            .enumerate()
            .try_for_each(|(index, part)| write!(f, "{}{part}", if index > 0 { separator } else { "" }))
    })
}
