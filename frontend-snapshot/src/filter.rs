//! Filters over a surface. Whatever lies outside the surface counts as clear.

use std::{array, mem};

use footlight_draw::{Filter, Vec2};

use crate::raster::{Pixel, Span, Surface};

/// Fewer leave errors of 2% where several edges are near.
const BOX_PASSES: u8 = 5;

/// Applies `filters` in order.
pub fn apply(filters: &[Filter], surface: &mut Surface) {
    for filter in filters {
        match *filter {
            Filter::Blur(sigma) => blur(surface, sigma),
            Filter::DropShadow { offset, sigma, color } => drop_shadow(surface, offset, sigma, color.into()),
            Filter::Opacity(opacity) => surface.update(|pixel, _, _| pixel.faded(opacity)),
            Filter::ColorMatrix(matrix) => surface.update(|pixel, _, _| recolor(pixel, &matrix)),
        }
    }
}

fn recolor(pixel: Pixel, matrix: &[[f32; 4]; 3]) -> Pixel {
    let [r, g, b, a] = pixel.0.map(f32::from);
    let [r, g, b] = matrix.map(|row| (row[0] * r + row[1] * g + row[2] * b + row[3] * a + 0.5) as u8);
    Pixel([r, g, b, u8::MAX].map(|channel| channel.min(pixel.alpha())))
}

fn drop_shadow(surface: &mut Surface, offset: Vec2, sigma: f32, color: Pixel) {
    let far = Vec2::splat(Span::FAR as f32);
    let back = (-offset).clamp(-far, far);
    let (whole, weights) = (back.floor().as_ivec2(), ((back - back.floor()) * 256.0).as_uvec2());
    let mut shadow = Surface::new(surface.area(), Pixel::CLEAR);
    shadow.update(|_, x, y| {
        let (x, y) = (x + whole.x, y + whole.y);
        let [above, below] = [y, y + 1].map(|y| surface.get(x, y).mixed(surface.get(x + 1, y), weights.x));
        color.scaled(above.mixed(below, weights.y).alpha())
    });
    blur(&mut shadow, sigma);
    surface.pixels.iter_mut().zip(shadow.pixels).for_each(|(pixel, shadow)| *pixel = pixel.over(shadow));
}

/// Approximates a Gaussian by box blurs each way, so that a pixel costs the same whatever `sigma` is.
fn blur(surface: &mut Surface, sigma: f32) {
    if sigma.is_nan() || sigma <= 0.0 || surface.pixels.is_empty() {
        return;
    }
    let sigma = sigma.min(Filter::MAX_SIGMA);
    let kernel = BoxKernel::with_variance(sigma * sigma / f32::from(BOX_PASSES));
    let mut turned = vec![Pixel::CLEAR; surface.pixels.len()];
    let area = surface.area();
    blur_rows_into_columns(&surface.pixels, area.columns.len(), &kernel, &mut turned);
    blur_rows_into_columns(&turned, area.rows.len(), &kernel, &mut surface.pixels);
}

/// Blurs each row of `source` and stores it as a column of `target`, so that doing it twice blurs both ways.
fn blur_rows_into_columns(source: &[Pixel], width: usize, kernel: &BoxKernel, target: &mut [Pixel]) {
    let (height, margin) = (source.len() / width, kernel.radius + 1);
    let mut line = vec![[0.0; 4]; width + 2 * margin];
    let mut spare = line.clone();
    for (y, row) in source.chunks(width).enumerate() {
        line[margin..].iter_mut().zip(row).for_each(|(value, pixel)| *value = pixel.0.map(f32::from));
        for _ in 0..BOX_PASSES {
            kernel.convolve(&line, &mut spare[margin..][..width]);
            mem::swap(&mut line, &mut spare);
        }
        for (pixel, value) in target[y..].iter_mut().step_by(height).zip(&line[margin..]) {
            *pixel = Pixel(value.map(|channel| (channel + 0.5) as u8));
        }
    }
}

/// A box with a fainter tap at each end, which lets its variance be anything.
struct BoxKernel {
    radius: usize,
    /// The weight of each tap within the radius.
    inner: f32,
    /// The weight of the two taps just outside it.
    outer: f32,
}

impl BoxKernel {
    fn with_variance(variance: f32) -> Self {
        // The widest plain box that is not too wide; one of radius r has the variance r(r + 1)/3.
        let radius = ((3.0 * variance + 0.25).sqrt() - 0.5).floor();
        let width = 2.0 * radius + 1.0;
        let missing = variance - radius * (radius + 1.0) / 3.0;
        let end = width * missing / (2.0 * ((radius + 1.0) * (radius + 1.0) - variance));
        let total = width + 2.0 * end;
        Self { radius: radius as usize, inner: 1.0 / total, outer: end / total }
    }

    /// `line` is longer than `output` by `radius + 1` at each end.
    fn convolve(&self, line: &[[f32; 4]], output: &mut [[f32; 4]]) {
        let width = 2 * self.radius + 1;
        let mut sum = line[1..=width].iter().fold([0.0; 4], |sum: [f32; 4], tap| array::from_fn(|i| sum[i] + tap[i]));
        for (output, ([before, first], after)) in output.iter_mut().zip(line.array_windows().zip(&line[width + 1..])) {
            *output = array::from_fn(|i| sum[i] * self.inner + (before[i] + after[i]) * self.outer);
            sum = array::from_fn(|i| sum[i] + (after[i] - first[i]));
        }
    }
}
