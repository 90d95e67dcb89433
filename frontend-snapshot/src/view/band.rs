//! Some rows of a view's picture, with four samples in each pixel.

use std::array;

use glam::{Vec2, vec2};

use super::triangle::Triangle;
use crate::raster::{Pixel, Span};

/// Where GPUs put them.
const SAMPLES: [Vec2; 4] = [vec2(0.375, 0.125), vec2(0.875, 0.375), vec2(0.125, 0.625), vec2(0.625, 0.875)];
/// Stands for no triangle.
const NOTHING: u32 = u32::MAX;

pub struct Band {
    width: usize,
    rows: Span,
    /// For each of the samples, its depth in every pixel.
    depths: [Vec<f32>; 4],
    /// Likewise, the triangle that has that depth.
    nearest: [Vec<u32>; 4],
    colors: Vec<[Pixel; 4]>,
}

impl Band {
    pub const ROWS: usize = 8;

    pub fn new(width: usize) -> Self {
        let pixels = width * Self::ROWS;
        Self {
            width,
            rows: Span::EMPTY,
            depths: array::from_fn(|_| vec![0.0; pixels]),
            nearest: array::from_fn(|_| vec![NOTHING; pixels]),
            colors: Vec::with_capacity(pixels),
        }
    }

    /// Empties it, to hold these rows.
    pub fn start(&mut self, rows: Span) {
        self.rows = rows;
        self.depths.iter_mut().for_each(|depths| depths.fill(0.0));
        self.nearest.iter_mut().for_each(|nearest| nearest.fill(NOTHING));
        self.colors.clear();
    }

    /// Notes `index` in the samples where this triangle is the nearest so far.
    pub fn cover(&mut self, triangle: &Triangle, index: usize) {
        for y in triangle.rows.intersection(self.rows).iter() {
            for (sample, offset) in SAMPLES.into_iter().enumerate() {
                let stretch = triangle.stretch(y, offset);
                let places = self.place(stretch.columns.start, y)..self.place(stretch.columns.end, y);
                let samples = self.depths[sample][places.clone()].iter_mut().zip(&mut self.nearest[sample][places]);
                for (step, (old, nearest)) in samples.enumerate() {
                    let new = stretch.depth(step as i32);
                    (*old, *nearest) = if new > *old { (new, index as u32) } else { (*old, *nearest) };
                }
            }
        }
    }

    /// Colours every sample, asking once for each triangle that shows in a pixel.
    pub fn shade(&mut self, color_of: impl Fn(Option<usize>, i32, i32) -> Pixel) {
        for y in self.rows.iter() {
            for x in 0..self.width as i32 {
                let nearest: [u32; 4] = array::from_fn(|sample| self.nearest[sample][self.place(x, y)]);
                let mut colors = [Pixel::CLEAR; 4];
                for (sample, &index) in nearest.iter().enumerate() {
                    colors[sample] = match nearest[..sample].iter().position(|&earlier| earlier == index) {
                        Some(earlier) => colors[earlier],
                        None => color_of((index != NOTHING).then_some(index as usize), x, y),
                    };
                }
                self.colors.push(colors);
            }
        }
    }

    /// Blends a triangle over the shaded samples that do not hide it.
    pub fn blend(&mut self, triangle: &Triangle, color_at: impl Fn(i32, i32) -> Pixel) {
        for y in triangle.rows.intersection(self.rows).iter() {
            let stretches = SAMPLES.map(|offset| triangle.stretch(y, offset));
            for x in stretches.iter().map(|stretch| stretch.columns).fold(Span::EMPTY, Span::hull).iter() {
                let (place, mut color) = (self.place(x, y), None);
                for (sample, stretch) in stretches.iter().enumerate() {
                    let columns = stretch.columns;
                    if columns.iter().contains(&x) && stretch.depth(x - columns.start) > self.depths[sample][place] {
                        let below = &mut self.colors[place][sample];
                        *below = color.get_or_insert_with(|| color_at(x, y)).over(*below);
                    }
                }
            }
        }
    }

    /// The mean of each pixel's samples.
    pub fn resolved(&self) -> impl Iterator<Item = Pixel> {
        self.colors.iter().map(|&[a, b, c, d]| match a == b && a == c && a == d {
            true => a,
            false => {
                Pixel(array::from_fn(|i| ([a, b, c, d].iter().fold(2, |sum, it| sum + u16::from(it.0[i])) / 4) as u8))
            }
        })
    }

    #[inline]
    fn place(&self, x: i32, y: i32) -> usize {
        (y - self.rows.start) as usize * self.width + x as usize
    }
}
