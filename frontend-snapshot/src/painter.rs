//! The walk over a draw list: clips and layers.

use std::mem;

use footlight_draw::{Backdrop, Context, Filter, Layer, Primitive, Segment, Shape, Shared, Visitor};

use crate::extent::extent;
use crate::raster::{Area, Canvas, Mapping, Outline, Pixel, Stencil, Surface};
use crate::shade::{Brush, Shaders};
use crate::{RenderError, Renderer, filter};

/// Draws what it is shown.
pub struct Painter<'a> {
    /// The innermost open layer, or the picture itself.
    canvas: Canvas,
    viewport: Area,
    shaders: &'a Shaders,
    open_layers: usize,
    /// The pixels in the open layers.
    open_pixels: usize,
    /// The first failure, after which nothing is drawn.
    error: Option<RenderError>,
}

impl<'a> Painter<'a> {
    pub fn new(surface: Surface, shaders: &'a Shaders) -> Self {
        let viewport = surface.area();
        Self { canvas: Canvas::new(surface), viewport, shaders, open_layers: 0, open_pixels: 0, error: None }
    }

    pub fn finish(self) -> Result<Surface, RenderError> {
        self.error.map_or(Ok(self.canvas.surface), Err)
    }

    fn draw_layer(&mut self, area: Area, layer: &Layer, context: &Context, content: &dyn Fn(&mut Self)) -> Option<()> {
        let mut canvas = self.open(area)?;
        if let (Some(backdrop), Some(mapping)) = (&layer.backdrop, Mapping::new(&context.transform)) {
            let behind = self.behind(backdrop, mapping.area(backdrop.shape.rect).intersection(area))?;
            canvas.paint_surface(&behind, Stencil::shape(&backdrop.shape, &mapping));
        }
        let mut surface = self.draw_on(canvas, content);
        filter::apply(&layer.filters, &mut surface);
        if let Some(mask) = &layer.mask {
            let canvas = self.open(area)?;
            let mask =
                self.draw_on(canvas, &|painter| mask.walk(&Context { opacity: 1.0, ..context.clone() }, painter));
            self.close(area);
            surface.pixels.iter_mut().zip(mask.pixels).for_each(|(pixel, mask)| *pixel = pixel.scaled(mask.alpha()));
        }
        self.close(area);
        self.canvas.paint_surface(&surface, Stencil::area(area));
        Some(())
    }

    /// A filtered copy of what has been drawn in `area`.
    fn behind(&mut self, backdrop: &Backdrop, area: Area) -> Option<Surface> {
        let area = area.grown(margin(&backdrop.filters));
        let mut copy = self.open(area)?.surface;
        let Area { columns, rows } = self.viewport;
        copy.update(|_, x, y| self.canvas.surface.get(x.clamp(0, columns.end - 1), y.clamp(0, rows.end - 1)));
        filter::apply(&backdrop.filters, &mut copy);
        self.close(area);
        Some(copy)
    }

    fn draw_on(&mut self, canvas: Canvas, content: &dyn Fn(&mut Self)) -> Surface {
        let outer = mem::replace(&mut self.canvas, canvas);
        content(self);
        mem::replace(&mut self.canvas, outer).surface
    }

    /// A clear canvas, if the limits allow one more.
    fn open(&mut self, area: Area) -> Option<Canvas> {
        self.open_layers += 1;
        self.open_pixels = self.open_pixels.saturating_add(area.len());
        if self.open_layers > Renderer::MAX_LAYERS || self.open_pixels > Renderer::MAX_LAYER_PIXELS {
            self.error = Some(RenderError::TooManyLayers);
        }
        self.error.is_none().then(|| Canvas::new(Surface::new(area, Pixel::CLEAR)))
    }

    fn close(&mut self, area: Area) {
        self.open_layers -= 1;
        self.open_pixels -= area.len();
    }
}

/// How far beyond what shows these filters read.
fn margin(filters: &[Filter]) -> i32 {
    (Filter::reach(filters) as u32).min(Renderer::MAX_REACH) as i32
}

impl Visitor for Painter<'_> {
    fn primitives(&mut self, _: &Shared<Segment>, primitives: &[Primitive], context: &Context) {
        let Some(mapping) = Mapping::new(&context.transform).filter(|_| self.error.is_none()) else { return };
        let open = self.canvas.open_area().grown(1);
        let shows = |primitive: &&Primitive| !mapping.area(primitive.bounds()).intersection(open).is_empty();
        let mut brush =
            Brush { canvas: &mut self.canvas, mapping: &mapping, opacity: context.opacity, shaders: self.shaders };
        primitives.iter().filter(shows).for_each(|primitive| brush.draw(primitive));
    }

    fn push_clip(&mut self, shape: &Shape, context: &Context) {
        self.canvas.push_clip(Mapping::new(&context.transform).map(|mapping| Outline::new(shape, &mapping)));
    }

    fn pop_clip(&mut self) {
        self.canvas.pop_clip();
    }

    fn layer(&mut self, segment: &Shared<Segment>, layer: &Layer, context: &Context, content: &dyn Fn(&mut Self)) {
        if self.error.is_some() {
            return;
        }
        let wanted = self.canvas.open_area().grown(margin(&layer.filters));
        let area = Area::around(extent(segment, context)).intersection(wanted);
        if !area.is_empty() {
            self.draw_layer(area, layer, context, content);
        }
    }
}
