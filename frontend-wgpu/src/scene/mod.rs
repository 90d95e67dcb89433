//! Walking a draw list to plan its frame.

mod batch;
mod canvas;
mod filter;
mod kept;
mod layer;
mod overlap;
mod paint;
pub mod plan;

use std::collections::BTreeMap;
use std::sync::Arc;

use footlight_draw::{Color, Context, DrawList, Layer, Primitive, Rect, Segment, Shape, Shared, UVec2, Visitor};

use self::batch::Batcher;
use self::canvas::{Base, Canvas};
use self::kept::KeptLayers;
use self::paint::{Painter, Surface};
use self::plan::{Bindings, Plan};
use crate::gpu::Uplink;
use crate::gpu::atlas::Atlas;
use crate::gpu::pipelines::{Pipelines, Step};
use crate::gpu::pool::Pool;
use crate::gpu::records::Effect;
use crate::gpu::tables::Tables;
use crate::gpu::texture::{Texture, Textures};
use crate::leaf::{Leaves, Supplies};
use crate::view::Views;
use crate::{Encoding, ShaderError, Target};

/// All but the list that a plan depends on.
#[derive(Clone, Copy, PartialEq)]
pub struct Setting {
    pub target: Target,
    /// The target's size.
    pub size: UVec2,
    /// Whether the renderer begins the last pass itself, so that nothing comes between its passes and that one.
    pub owns_pass: bool,
    /// The colour that the target starts as, if the renderer is to clear it.
    pub clear: Option<Color>,
    /// The host's picture, if it can be read.
    pub host: Option<HostPicture>,
}

/// What a plan needs to know of the texture that holds the host's picture.
#[derive(Clone, Copy, PartialEq)]
pub struct HostPicture {
    pub size: UVec2,
    pub encoding: Encoding,
}

/// Everything that is kept from one frame to the next.
pub struct Scene {
    painter: Painter,
    atlas: Atlas,
    leaves: Leaves,
    views: Views,
    kept: KeptLayers,
    host_textures: BTreeMap<String, Arc<Texture>>,
    /// The canvas that the walk is adding to.
    canvas: Canvas,
}

impl Scene {
    pub fn new(device: &wgpu::Device, textures: &Textures) -> Self {
        let tables = Tables::new(device);
        Self {
            atlas: Atlas::new(textures.clone()),
            leaves: Leaves::new(&tables.heap),
            views: Views::new(textures.clone()),
            kept: KeptLayers::default(),
            host_textures: BTreeMap::new(),
            canvas: Canvas::new(Rect::NOTHING),
            painter: Painter {
                pipelines: Pipelines::new(device, tables.layout(), textures.layout()),
                tables,
                pool: Pool::new(textures.clone()),
                batcher: Batcher::default(),
                plan: Plan::default(),
                host: None,
            },
        }
    }

    /// The plan for the latest list.
    pub fn plan(&self) -> &Plan {
        &self.painter.plan
    }

    pub fn bindings<'a>(&'a self, host: Option<&'a Texture>) -> Bindings<'a> {
        Bindings { tables: &self.painter.tables, atlas: self.atlas.texture(), host }
    }

    pub fn bitmap_bytes(&self) -> usize {
        self.atlas.bytes()
    }

    pub fn layer_bytes(&self) -> usize {
        self.painter.pool.bytes()
    }

    /// Registers a host's shader, and forgets all that was made without it.
    pub fn register_shader(&mut self, name: &str, source: &str, target: Target) -> Result<(), ShaderError> {
        self.painter.pipelines.register(name, source, target)?;
        self.leaves.clear();
        self.kept = KeptLayers::default();
        Ok(())
    }

    /// Names a host's texture, and forgets the layers that may show it as it was.
    pub fn set_texture(&mut self, name: &str, texture: &wgpu::Texture, textures: &Textures) {
        if self.host_textures.get(name).is_none_or(|known| known.raw != *texture) {
            self.host_textures.insert(name.into(), Arc::new(textures.wrap(texture.clone())));
            self.leaves.clear();
        }
        self.kept = KeptLayers::default();
    }

    /// Replaces the plan with one for `list`, and uploads what it needs.
    pub fn update(&mut self, list: &DrawList, setting: Setting, uplink: &mut Uplink) {
        let area = Rect::from_size(setting.size.as_vec2());
        let viewport = Rect::from_size(list.size.as_vec2()).intersection(area);
        let base = match setting.host {
            Some(_) => Base::Host,
            None => Base::Color(setting.clear.unwrap_or(Color::TRANSPARENT)),
        };
        self.canvas.reset(viewport, base);
        self.painter.plan.reset();
        self.painter.plan.clear = setting.clear;
        self.painter.host = setting.host;
        self.painter.tables.rewind();
        self.kept.sweep();
        self.painter.pool.age();
        self.leaves.sweep();
        self.atlas.sweep();
        self.views.sweep();
        if !viewport.is_empty() {
            list.walk(&mut Walker { scene: self, uplink, viewport, depth: 0 });
            self.finish(Surface { area, target: setting.target }, setting);
        }
        self.painter.tables.flush(uplink);
    }

    /// Plans the draws that put the root canvas on the host's target.
    fn finish(&mut self, surface: Surface, setting: Setting) {
        let Self { painter, canvas, .. } = self;
        let first = match setting.target.encoding {
            Encoding::Srgb => {
                let first = painter.plan.draws.len();
                let (cover, items) = paint::uncovered(&canvas.items, surface.area, setting.owns_pass);
                painter.plan.clear = cover.or(setting.clear);
                painter.draw_items(items, surface);
                first
            }
            Encoding::Linear => {
                // The UI can blend with its base in sRGB too, if the result can stand in for that base.
                let takes_base = match canvas.base {
                    Base::Color(color) => color.a == u8::MAX,
                    Base::Host => setting.owns_pass && setting.target.format.is_srgb(),
                };
                if !takes_base {
                    canvas.base = Base::Color(Color::TRANSPARENT);
                    canvas.is_live = !painter.plan.reads.is_empty();
                }
                let picture = painter.picture_of(canvas, canvas.bounds());
                let first = painter.plan.draws.len();
                if let Some(picture) = picture {
                    painter.draw_picture(Step::ExportLinear, &picture, picture.area, Effect::default(), surface);
                }
                first
            }
        };
        painter.plan.last = first..painter.plan.draws.len();
    }
}

/// One walk of a list.
struct Walker<'a, 'gpu> {
    scene: &'a mut Scene,
    uplink: &'a mut Uplink<'gpu>,
    viewport: Rect,
    /// How many layers the walk is inside.
    depth: u32,
}

impl Visitor for Walker<'_, '_> {
    fn primitives(&mut self, segment: &Shared<Segment>, primitives: &[Primitive], context: &Context) {
        let Scene {
            host_textures, painter: Painter { tables, pipelines, pool, .. }, atlas, leaves, views, canvas, ..
        } = self.scene;
        let supplies = Supplies { uplink: self.uplink, atlas, pipelines, views, pool, textures: host_textures };
        let runs = leaves.runs(segment, primitives, &mut tables.heap, supplies);
        canvas.place(runs, &context.transform, context.opacity, tables);
    }

    fn push_clip(&mut self, shape: &Shape, context: &Context) {
        self.scene.canvas.push_clip(shape, &context.transform, &mut self.scene.painter.tables);
    }

    fn pop_clip(&mut self) {
        self.scene.canvas.pop_clip();
    }

    fn layer(&mut self, segment: &Shared<Segment>, layer: &Layer, context: &Context, content: &dyn Fn(&mut Self)) {
        self.place_layer(segment, layer, context, content);
    }
}
