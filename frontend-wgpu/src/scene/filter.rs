//! Filters, as passes from one picture to the next.

use footlight_draw::{Color, Filter, Rect, Vec2};

use super::paint::{Painter, Picture};
use crate::gpu::pipelines::Step;
use crate::gpu::records::Effect;

/// A blur narrower than this moves less than one level of colour.
const MIN_SIGMA: f32 = 0.25;
/// A wider blur is made on a smaller copy, where it is at most this wide.
const MAX_SIGMA_IN_TEXELS: f32 = 4.0;

impl Painter {
    /// Applies `filters`, and returns the part `wanted` or more, at full resolution.
    pub fn filter(&mut self, mut picture: Picture, filters: &[Filter], wanted: Rect) -> Option<Picture> {
        let area = picture.area;
        for (index, filter) in filters.iter().enumerate() {
            // Only the filters still to come need anything from outside the wanted part.
            let area = wanted.grown(Filter::reach(&filters[index + 1..]).max(0.0)).intersection(area);
            picture = match *filter {
                Filter::Blur(sigma) => {
                    let blurred = self.blur(picture, sigma)?;
                    if blurred.scale == 1.0 { blurred } else { self.resample(&blurred, area, 1.0)? }
                }
                Filter::DropShadow { offset, sigma, color } => {
                    self.drop_shadow(&picture, area, offset, sigma, color)?
                }
                Filter::Opacity(opacity) => {
                    let weights = (glam::Mat4::IDENTITY * opacity.clamp(0.0, 1.0)).to_cols_array_2d();
                    self.recolor(&picture, area, weights)?
                }
                Filter::ColorMatrix([red, green, blue]) => {
                    self.recolor(&picture, area, [red, green, blue, [0.0, 0.0, 0.0, 1.0]])?
                }
            };
        }
        Some(picture)
    }

    /// The result may have a lower resolution.
    fn blur(&mut self, mut picture: Picture, sigma: f32) -> Option<Picture> {
        if sigma.is_nan() || sigma < MIN_SIGMA {
            return Some(picture);
        }
        let sigma = sigma.min(Filter::MAX_SIGMA);
        while sigma / picture.scale > MAX_SIGMA_IN_TEXELS {
            // Texels lie on one grid whatever the area, so that a moving layer does not shimmer. The extra one on each
            // side holds the edge pixels, unmixed, for the blur to repeat.
            let scale = picture.scale * 2.0;
            let Rect { min, max } = picture.area;
            let area = Rect { min: (min / scale).floor() * scale, max: (max / scale).ceil() * scale }.grown(scale);
            picture = self.resample(&picture, area, scale)?;
        }
        // Shrinking is a box blur and enlarging a tent blur. Their variances count towards the one that is wanted.
        let resampling = if picture.scale > 1.0 { 1.0 / 12.0 + 1.0 / 6.0 } else { 0.0 };
        let sigma = ((sigma / picture.scale).powi(2) - resampling).sqrt();
        for axis in [Vec2::X, Vec2::Y] {
            let step = axis / picture.texture.size().as_vec2();
            let effect = Effect { blur: [step.x, step.y, sigma, (3.0 * sigma).ceil()], ..Effect::default() };
            picture = self.derive(Step::Blur, &picture, picture.area, picture.scale, effect)?;
        }
        Some(picture)
    }

    fn drop_shadow(
        &mut self,
        picture: &Picture,
        area: Rect,
        offset: Vec2,
        sigma: f32,
        color: Color,
    ) -> Option<Picture> {
        let mut shadow = self.blur(picture.clone(), sigma)?;
        shadow.area = shadow.area.translated(offset);
        let weights = color.premultiplied().map(|channel| [0.0, 0.0, 0.0, f32::from(channel) / 255.0]);
        let result = self.blank(area, 1.0, picture.is_live)?;
        self.pass(&result, Some(Color::TRANSPARENT), |painter, surface| {
            for (step, part) in [(Step::Recolor, &shadow), (Step::Copy, picture)] {
                let shown = part.area.intersection(area);
                if !shown.is_empty() {
                    painter.draw_picture(step, part, shown, Effect { weights, ..Effect::default() }, surface);
                }
            }
        });
        Some(result)
    }

    fn recolor(&mut self, picture: &Picture, area: Rect, weights: [[f32; 4]; 4]) -> Option<Picture> {
        self.derive(Step::Recolor, picture, area, 1.0, Effect { weights, ..Effect::default() })
    }

    fn resample(&mut self, picture: &Picture, area: Rect, scale: f32) -> Option<Picture> {
        self.derive(Step::Copy, picture, area, scale, Effect::default())
    }

    /// A new picture of `area`, made from `picture` in one step.
    fn derive(&mut self, step: Step, picture: &Picture, area: Rect, scale: f32, effect: Effect) -> Option<Picture> {
        let result = self.blank(area, scale, picture.is_live)?;
        self.pass(&result, Some(Color::TRANSPARENT), |painter, surface| {
            painter.draw_picture(step, picture, area, effect, surface);
        });
        Some(result)
    }
}
