//! Whether two pictures are alike.

use std::fmt;

use footlight_draw::{Rect, UVec2, Vec2, uvec2};
use image::{Rgba, RgbaImage};

use crate::Picture;

/// How far a channel may be outside the range of the other picture's 3x3 neighbourhood.
const CHANNEL_SLACK: u8 = 16;
/// One in this many pixels that are not background may be wrong.
const PIXELS_PER_WRONG: usize = 200;
/// This many pixels may always be wrong.
const LEAST_ALLOWED: usize = 30;

/// How alike two pictures must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tolerance {
    /// Every byte is the same. Use it for pictures from [`Renderer`](crate::Renderer).
    Exact,
    /// Allows for another renderer's anti-aliasing and rounding, and ignores alpha.
    ///
    /// A pixel is wrong if, in either picture, a channel is more than 16 outside the range of the other picture's 3x3
    /// neighbourhood. 30 pixels may be wrong, or 0.5% of those that do not have one of the wanted picture's two most
    /// common colours if that is more.
    Perceptual,
}

/// How two pictures fail to be alike.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Mismatch {
    /// Their sizes differ.
    #[error("the picture is {}x{}, not {}x{}", got.x, got.y, want.x, want.y)]
    Size {
        /// The size that was drawn.
        got: UVec2,
        /// The size that was wanted.
        want: UVec2,
    },
    /// Too many pixels are wrong.
    #[error("{0}")]
    Pixels(Difference),
}

/// The wrong pixels of a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    /// How many there are.
    pub wrong: usize,
    /// How many the tolerance allows.
    pub allowed: usize,
    /// The rectangle around them.
    pub bounds: Rect,
    /// The wanted picture in dim grey, with the wrong pixels in magenta and a yellow frame around them.
    pub image: Picture,
}

/// Checks that `got` is like `want`.
pub fn compare(got: &Picture, want: &Picture, tolerance: Tolerance) -> Result<(), Mismatch> {
    if got.size() != want.size() {
        return Err(Mismatch::Size { got: got.size(), want: want.size() });
    }
    if got == want {
        return Ok(());
    }
    let (got, want) = (&got.0, &want.0);
    let is_wrong = |x, y| {
        got[(x, y)] != want[(x, y)]
            && (tolerance == Tolerance::Exact || stands_out(got, want, x, y) || stands_out(want, got, x, y))
    };
    let wrong: Vec<UVec2> =
        got.enumerate_pixels().filter(|&(x, y, _)| is_wrong(x, y)).map(|(x, y, _)| uvec2(x, y)).collect();
    let allowed = match tolerance {
        Tolerance::Exact => 0,
        Tolerance::Perceptual => LEAST_ALLOWED.max(foreground(want) / PIXELS_PER_WRONG),
    };
    if wrong.len() <= allowed {
        return Ok(());
    }
    let bounds = wrong.iter().map(|at| Rect::new(at.as_vec2(), Vec2::ONE)).fold(Rect::NOTHING, Rect::union);
    Err(Mismatch::Pixels(Difference { wrong: wrong.len(), allowed, bounds, image: highlight(want, &wrong, bounds) }))
}

/// Whether a pixel of `picture` is unlike all that `other` has around that place.
fn stands_out(picture: &RgbaImage, other: &RgbaImage, x: u32, y: u32) -> bool {
    let near = |at: u32, count: u32| at.saturating_sub(1)..count.min(at + 2);
    let around = || near(y, other.height()).flat_map(|y| near(x, other.width()).map(move |x| other[(x, y)]));
    (0..3).any(|channel| {
        let value = picture[(x, y)][channel];
        around().all(|pixel| value < pixel[channel].saturating_sub(CHANNEL_SLACK))
            || around().all(|pixel| value > pixel[channel].saturating_add(CHANNEL_SLACK))
    })
}

/// The number of pixels that have neither of the two most common colours.
fn foreground(picture: &RgbaImage) -> usize {
    let mut colors: Vec<u32> = picture.pixels().map(|&Rgba([r, g, b, _])| u32::from_le_bytes([r, g, b, 0])).collect();
    colors.sort_unstable();
    let mut counts: Vec<usize> = colors.chunk_by(u32::eq).map(<[u32]>::len).collect();
    counts.sort_unstable();
    counts.iter().rev().skip(2).sum()
}

fn highlight(want: &RgbaImage, wrong: &[UVec2], bounds: Rect) -> Picture {
    let mut image = RgbaImage::from_fn(want.width(), want.height(), |x, y| {
        let point = uvec2(x, y).as_vec2();
        if bounds.grown(4.0).contains(point) && !bounds.grown(3.0).contains(point) {
            return Rgba([255, 220, 0, 255]);
        }
        let grey = image::Pixel::to_luma(&want[(x, y)])[0] / 2;
        Rgba([grey, grey, grey, 255])
    });
    for at in wrong {
        image[(at.x, at.y)] = Rgba([255, 0, 255, 255]);
    }
    Picture(image)
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { wrong, allowed, bounds, .. } = self;
        let (pixels, size) = (if *wrong == 1 { "pixel" } else { "pixels" }, bounds.size());
        write!(
            f,
            "{wrong} wrong {pixels} ({allowed} allowed) in {}x{} at {},{}",
            size.x, size.y, bounds.min.x, bounds.min.y
        )
    }
}
