//! What `img` and `svg` elements and image decorators show.

use footlight_draw::{Bitmap, Rect, Shared, Vec2, vec2};
use footlight_source::{Location, resolve_path};
use footlight_style::Stylist;
use footlight_style::values::MAX_LENGTH;

use crate::assets::Assets;
use crate::controls::Kind;
use crate::names;
use crate::tree::Element;

/// A part of a bitmap.
#[derive(Clone)]
pub struct Region {
    pub bitmap: Shared<Bitmap>,
    pub source: Rect,
    /// The viewport's pixels to one of its own.
    pub scale: f32,
}

impl Region {
    /// The sprite called `name`, which is named at `at`.
    pub fn of_sprite(name: &str, at: &Location, stylist: &Stylist, assets: &mut Assets) -> Option<Self> {
        let Some(sprite) = stylist.sprite(name) else {
            assets.warn(at, format!("no sprite is called `{name}`"));
            return None;
        };
        let bitmap = assets.image(&sprite.image, &sprite.location)?;
        Some(Self { bitmap, source: sprite.rect, scale: assets.environment.dp_ratio / sprite.resolution })
    }

    pub fn of_file(path: &str, at: &Location, assets: &mut Assets) -> Option<Self> {
        let bitmap = assets.image(path, at)?;
        Some(Self { source: Rect::from_size(bitmap.size().as_vec2()), bitmap, scale: assets.environment.dp_ratio })
    }

    /// The size at which it is meant to be seen.
    pub fn natural_size(&self) -> Vec2 {
        (self.source.size().abs() * self.scale).min(Vec2::splat(MAX_LENGTH))
    }
}

pub enum Picture {
    /// It has no source, or one that has been reported.
    Missing,
    Raster(Region),
    #[cfg(feature = "svg")]
    Vector(Box<resvg::usvg::Tree>),
}

impl Element {
    /// Whether its size and look come from something other than its children.
    pub fn is_replaced(&self) -> bool {
        matches!(self.tag, names::IMG | names::SVG)
            || self.custom.is_some()
            || self.control_kind().is_some_and(Kind::is_replaced)
    }

    /// Whether what is written in it is not laid out. A progress bar's size is its own, but it shows its content.
    pub fn ignores_content(&self) -> bool {
        self.is_replaced() && self.control_kind() != Some(Kind::Progress)
    }

    pub fn picture(&mut self, stylist: &Stylist, assets: &mut Assets) -> &Picture {
        let picture = self.picture.take().unwrap_or_else(|| {
            let picture = if self.custom.is_some() {
                None
            } else if self.tag == names::SVG {
                self.vector(assets)
            } else {
                self.raster(stylist, assets).map(Picture::Raster)
            };
            Box::new(picture.unwrap_or(Picture::Missing))
        });
        self.picture.insert(picture)
    }

    /// Its size where its style gives none.
    pub fn natural_size(&mut self, stylist: &Stylist, assets: &mut Assets) -> Vec2 {
        let dp_ratio = assets.environment.dp_ratio;
        let measured = self.custom.as_ref().map_or(Vec2::ZERO, |custom| custom.natural_size);
        let own = match self.picture(stylist, assets) {
            Picture::Missing => measured,
            Picture::Raster(region) => region.natural_size(),
            #[cfg(feature = "svg")]
            Picture::Vector(tree) => {
                (vec2(tree.size().width(), tree.size().height()) * dp_ratio).min(Vec2::splat(MAX_LENGTH))
            }
        };
        let stated = |name| self.number(name).filter(|size| *size >= 0.0).map(|size| size * dp_ratio);
        let in_proportion =
            |scale: f32| if scale.is_finite() { (own * scale).min(Vec2::splat(MAX_LENGTH)) } else { own };
        match (stated(names::WIDTH), stated(names::HEIGHT)) {
            (Some(width), Some(height)) => vec2(width, height),
            (Some(width), None) => in_proportion(width / own.x).with_x(width),
            (None, Some(height)) => in_proportion(height / own.y).with_y(height),
            (None, None) => own,
        }
    }

    fn source_path(&self) -> Option<String> {
        self.attribute(names::SRC).filter(|src| !src.is_empty()).map(|src| resolve_path(&self.plan.location.file, src))
    }

    fn raster(&self, stylist: &Stylist, assets: &mut Assets) -> Option<Region> {
        let at = &self.plan.location;
        if let Some(name) = self.attribute(names::SPRITE).filter(|name| !name.is_empty()) {
            return Region::of_sprite(name, at, stylist, assets);
        }
        let whole = Region::of_file(&self.source_path()?, at, assets)?;
        let Some(rect) = self.attribute(names::RECT) else { return Some(whole) };
        let number = |word: &str| word.parse::<f32>().ok().filter(|number| number.abs() < MAX_LENGTH);
        match rect.split([' ', ',']).filter(|word| !word.is_empty()).map(number).collect::<Option<Vec<_>>>().as_deref()
        {
            Some(&[x, y, width, height]) => {
                Some(Region { source: Rect::new(vec2(x, y), vec2(width, height)), ..whole })
            }
            _ => {
                assets.warn(at, "`rect` takes four numbers: x, y, width and height".into());
                Some(whole)
            }
        }
    }

    #[cfg(not(feature = "svg"))]
    fn vector(&self, assets: &mut Assets) -> Option<Picture> {
        assets.warn(&self.plan.location, "`<svg>` needs Footlight's `svg` feature".into());
        None
    }

    #[cfg(feature = "svg")]
    fn vector(&self, assets: &mut Assets) -> Option<Picture> {
        use resvg::usvg::{Options, Resolvers, Tree};
        let at = &self.plan.location;
        let source = match self.source_path() {
            Some(path) => {
                assets.read_text(&path, at).map_err(|fault| assets.faults.push(fault)).ok()?.text().to_owned()
            }
            None => self.inline_svg(assets)?,
        };
        let mut resolvers = Resolvers::default();
        // By default it would read the files that an image names from the disk.
        resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
        let tree = Tree::from_str(&source, &Options::default(), &resolvers)
            .map_err(|why| assets.warn(at, format!("the SVG cannot be read: {why}")));
        tree.ok().map(|tree| Picture::Vector(Box::new(tree)))
    }

    /// The element's own content, as an SVG file.
    #[cfg(feature = "svg")]
    fn inline_svg(&self, assets: &Assets) -> Option<String> {
        let content = self.plan.source.as_deref().filter(|content| !content.trim().is_empty())?;
        let attribute = |name: &str| {
            let value = self.attribute(assets.names.find(&name.to_ascii_lowercase())?)?;
            Some(format!(" {name}=\"{}\"", footlight_markup::escape(value)))
        };
        let attributes: String = ["width", "height", "viewBox", "fill", "stroke", "stroke-width"]
            .into_iter()
            .filter_map(attribute)
            .collect();
        Some(format!("<svg xmlns=\"http://www.w3.org/2000/svg\"{attributes}>{content}</svg>"))
    }
}

impl Picture {
    /// The pixels to stretch over an area of `size`.
    pub fn region(&self, #[cfg_attr(not(feature = "svg"), expect(unused_variables))] size: Vec2) -> Option<Region> {
        match self {
            Self::Missing => None,
            Self::Raster(region) => Some(region.clone()),
            #[cfg(feature = "svg")]
            Self::Vector(tree) => {
                let pixels = size.round().as_uvec2().min(footlight_draw::UVec2::splat(Bitmap::MAX_SIDE / 2));
                let mut canvas = resvg::tiny_skia::Pixmap::new(pixels.x, pixels.y)?;
                let scale = pixels.as_vec2() / vec2(tree.size().width(), tree.size().height());
                resvg::render(tree, resvg::tiny_skia::Transform::from_scale(scale.x, scale.y), &mut canvas.as_mut());
                let bitmap = Shared::new(Bitmap::new(pixels, footlight_draw::PixelFormat::Rgba, canvas.take())?);
                Some(Region { bitmap, source: Rect::from_size(pixels.as_vec2()), scale: 1.0 })
            }
        }
    }
}
