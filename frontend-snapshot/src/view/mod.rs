//! 3D views.
//!
//! A view is drawn in bands of rows that fit in the cache. In each, the nearest opaque triangle is first found for
//! every sample, so that a pixel is lit once for each triangle that shows in it and not for those that are hidden.

mod band;
mod geometry;
mod light;
mod shadow;
mod tone;
mod triangle;

use footlight_draw::{Bitmap, PixelFormat, View};

use self::band::Band;
use self::geometry::Geometry;
use self::light::Shader;
use self::shadow::ShadowMap;
use self::tone::Tone;
use self::triangle::Triangle;
use crate::raster::{Pixel, Span};

/// The picture of a view, at its resolution.
pub fn picture(view: &View) -> Option<Bitmap> {
    let (size, tone) = (view.resolution(), Tone::new());
    let geometry = Geometry::new(view, &tone);
    let shadows = view.lighting.sun.shadows.map(|it| ShadowMap::new(it, view.lighting.sun.direction, &geometry));
    let shader = Shader::new(view, &geometry, shadows, &tone);
    let lines = line_triangles(view);

    let mut bins = vec![Vec::new(); (size.y as usize).div_ceil(Band::ROWS)];
    for face in &geometry.faces {
        let rows = Triangle::rows(geometry.on_screen(face), size);
        if !rows.is_empty() {
            let bands = rows.start as usize / Band::ROWS..(rows.end as usize).div_ceil(Band::ROWS);
            bins[bands].iter_mut().for_each(|bin| bin.push(face));
        }
    }

    let mut band = Band::new(size.x as usize);
    let mut pixels = Vec::with_capacity(size.element_product() as usize);
    for (bin, start) in bins.iter().zip((0..).step_by(Band::ROWS)) {
        let triangles = bin.iter().filter_map(|&face| Some((Triangle::new(geometry.on_screen(face), size)?, face)));
        let triangles: Vec<_> = triangles.collect();
        let (opaque, glass) = triangles.split_at(triangles.partition_point(|(_, it)| !it.instance.material.is_glass()));

        band.start(Span { start, end: (start + Band::ROWS as i32).min(size.y as i32) });
        opaque.iter().enumerate().for_each(|(index, (triangle, _))| band.cover(triangle, index));
        band.shade(|nearest, x, y| match nearest {
            Some(index) => shader.surface(opaque[index].1, opaque[index].0.weights(x, y)),
            None => shader.background(x, y),
        });
        for (triangle, face) in glass {
            band.blend(triangle, |x, y| shader.surface(face, triangle.weights(x, y)));
        }
        lines.iter().for_each(|(triangle, color)| band.blend(triangle, |_, _| *color));
        pixels.extend(band.resolved().map(|pixel| pixel.0));
    }
    Bitmap::new(size, PixelFormat::Rgba, pixels.into_flattened())
}

fn line_triangles(view: &View) -> Vec<(Triangle, Pixel)> {
    let (projection, size) = (view.projection(), view.resolution());
    let mut triangles = Vec::new();
    for line in &view.lines {
        let Some(corners) = view.outline(line, &projection) else { continue };
        // Nearer than the near plane, so that nothing hides it.
        let [a, b, c, d] = corners.map(|corner| corner.extend(2.0).extend(1.0));
        let halves = [[a, b, c], [a, c, d]].into_iter().filter_map(|half| Triangle::new(half, size));
        triangles.extend(halves.map(|half| (half.unclipped(), line.color.into())));
    }
    triangles
}
