//! The renderer and its limits.

use std::fmt;

use footlight_draw::{Color, Content, DrawList, Primitive, Segment, UVec2, Vec2, stream};
use glam::IVec2;

use crate::Picture;
use crate::painter::Painter;
use crate::raster::{Area, Pixel, Surface};
use crate::shade::Shaders;

/// Turns draw lists into pictures. It keeps nothing from one list to the next.
pub struct Renderer {
    background: Color,
    shaders: Shaders,
}

/// Why a draw list was not drawn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RenderError {
    /// A side of the viewport is 0 or more than [`Renderer::MAX_SIDE`].
    #[error("cannot draw a viewport of {}x{}: each side must be from 1 to {}", .0.x, .0.y, Renderer::MAX_SIDE)]
    Viewport(UVec2),
    /// The list is past [`Renderer::MAX_DEPTH`].
    #[error("the draw list nests segments more than {} deep", Renderer::MAX_DEPTH)]
    TooDeep,
    /// The list is past [`Renderer::MAX_ITEMS`].
    #[error("the draw list places more than {} segments, primitives, glyphs and triangles", Renderer::MAX_ITEMS)]
    TooLarge,
    /// The list is past [`Renderer::MAX_LAYERS`] or [`Renderer::MAX_LAYER_PIXELS`].
    #[error(
        "filters and masks nest more than {} deep, or need more than {} pixels at once",
        Renderer::MAX_LAYERS,
        Renderer::MAX_LAYER_PIXELS
    )]
    TooManyLayers,
}

impl Renderer {
    /// The longest side of a viewport.
    pub const MAX_SIDE: u32 = 8192;
    /// The deepest that segments may nest.
    pub const MAX_DEPTH: usize = stream::MAX_DEPTH;
    /// The most segments, primitives, glyphs and triangles in a list, counting a shared one each time that it is placed.
    pub const MAX_ITEMS: usize = stream::MAX_ITEMS;
    /// The most layers, masks and backdrops that may be open at once.
    pub const MAX_LAYERS: usize = 64;
    /// The most pixels that they may hold together.
    pub const MAX_LAYER_PIXELS: usize = 1 << 27;
    /// A layer's filters take whatever is farther than this from its visible part to be clear.
    pub const MAX_REACH: u32 = 1024;

    /// A renderer that draws over opaque black and has no shaders.
    pub fn new() -> Self {
        Self { background: Color::BLACK, shaders: Shaders::new() }
    }

    /// Sets what pictures are drawn over, which may be transparent.
    pub fn set_background(&mut self, color: Color) {
        self.background = color;
    }

    /// Colours each [`Primitive::Shader`] of this name with `shader(point, size)`, where `size` is that of the shape's
    /// rectangle and `point` is a pixel's centre, from that rectangle's top left corner.
    pub fn set_shader(
        &mut self,
        name: impl Into<String>,
        shader: impl Fn(Vec2, Vec2) -> Color + Send + Sync + 'static,
    ) {
        self.shaders.insert(name.into(), Box::new(shader));
    }

    /// Draws `list`, unless it is past one of the limits above.
    pub fn render(&self, list: &DrawList) -> Result<Picture, RenderError> {
        if list.size.min_element() == 0 || list.size.max_element() > Self::MAX_SIDE {
            return Err(RenderError::Viewport(list.size));
        }
        if let Some(root) = &list.root {
            check_size(root, 1, &mut 0)?;
        }
        let surface = Surface::new(Area::new(IVec2::ZERO, list.size.as_ivec2()), self.background.into());
        let mut painter = Painter::new(surface, &self.shaders);
        list.walk(&mut painter);
        let pixels = painter.finish()?.pixels.into_iter();
        let pixels: Vec<[u8; 4]> = match self.background.a {
            u8::MAX => pixels.map(|pixel| pixel.0).collect(),
            _ => pixels.map(Pixel::straight).collect(),
        };
        Picture::from_rgba(list.size, pixels.into_flattened()).ok_or(RenderError::Viewport(list.size))
    }
}

/// Refuses a tree whose walk would overflow the stack or, through sharing, never end.
fn check_size(segment: &Segment, depth: usize, items: &mut usize) -> Result<(), RenderError> {
    if depth > Renderer::MAX_DEPTH {
        return Err(RenderError::TooDeep);
    }
    *items += 1;
    match segment.content() {
        Content::Primitives(primitives) => {
            for primitive in primitives {
                *items = items.saturating_add(match primitive {
                    Primitive::Text { run, .. } => 1 + run.glyphs().len(),
                    Primitive::View(view) => view.items(),
                    _ => 1,
                });
            }
        }
        Content::Group(group) => {
            let mask = group.layer.as_ref().and_then(|layer| layer.mask.as_ref());
            for child in group.children.iter().map(|child| &child.segment).chain(mask) {
                check_size(child, depth + 1, items)?;
            }
        }
    }
    if *items > Renderer::MAX_ITEMS { Err(RenderError::TooLarge) } else { Ok(()) }
}

impl Default for Renderer {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Renderer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Renderer").field("background", &self.background).field("shaders", &self.shaders.keys()).finish()
    }
}
