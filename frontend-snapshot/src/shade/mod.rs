//! The colour of each primitive at each point.

mod bitmap;
mod border;
mod gradient;
mod shadow;

use std::collections::BTreeMap;

use footlight_draw::{Color, Primitive, Vec2};

pub use self::bitmap::{Beyond, bilinear};
use crate::raster::{Canvas, Mapping, Pixel, Stencil};

/// The host's shaders, by name.
pub type Shaders = BTreeMap<String, Box<dyn Fn(Vec2, Vec2) -> Color + Send + Sync>>;

/// Draws the primitives of one segment.
pub struct Brush<'a> {
    pub canvas: &'a mut Canvas,
    pub mapping: &'a Mapping,
    pub opacity: f32,
    pub shaders: &'a Shaders,
}

impl Brush<'_> {
    pub fn draw(&mut self, primitive: &Primitive) {
        let mapping = self.mapping;
        match primitive {
            Primitive::Fill(shape, color) => self.fill(&Stencil::shape(shape, mapping), *color),
            Primitive::Border(border) => self.border(border),
            Primitive::Gradient(gradient) => self.gradient(gradient),
            Primitive::Shadow(shadow) => self.shadow(shadow),
            Primitive::Image(image) => self.image(image),
            Primitive::Text { origin, run, color } => {
                run.glyphs().iter().for_each(|glyph| self.glyph(glyph, *origin, *color));
            }
            Primitive::View(view) => self.view(view),
            Primitive::Shader(shape, name) => {
                let Some(shader) = self.shaders.get(&**name) else { return };
                self.canvas.paint_each(&Stencil::shape(shape, mapping), self.opacity, |x, y| {
                    shader(mapping.point(x, y) - shape.rect.min, shape.rect.size()).into()
                });
            }
        }
    }

    fn fill(&mut self, stencil: &Stencil, color: Color) {
        let color = Pixel::from(color).faded(self.opacity);
        if color != Pixel::CLEAR {
            self.canvas.paint(stencil, 1.0, |_, _, colors| colors.fill(color));
        }
    }
}
