//! The renderer that a host drives.

use footlight_draw::{Color, DrawList, Segment, Shared, SharedId, UVec2, Watch, uvec2};

use crate::gpu::Uplink;
use crate::gpu::host::HostReader;
use crate::gpu::texture::Textures;
use crate::scene::plan::begin_pass;
use crate::scene::{HostPicture, Scene, Setting};
use crate::{Encoding, GpuError, ShaderError, Target};

/// Draws lists on a host's device.
///
/// It keeps what it made from earlier lists, so use one for each stream of frames. It needs wgpu's default limits and no
/// optional feature.
///
/// ```no_run
/// # use footlight_wgpu::{Renderer, Target, wgpu};
/// # fn frame(device: &wgpu::Device, queue: &wgpu::Queue, world: &wgpu::Texture, list: &footlight_draw::DrawList,
/// #          host_pass: &wgpu::RenderPassDescriptor) {
/// let mut renderer = Renderer::new(device, Target::new(world.format()));
///
/// // Each frame, after the passes that draw the world:
/// let mut encoder = device.create_command_encoder(&Default::default());
/// renderer.prepare(queue, &mut encoder, list, Some(world));
/// renderer.draw(&mut encoder.begin_render_pass(host_pass));
/// queue.submit([encoder.finish()]);
/// # }
/// ```
pub struct Renderer {
    device: wgpu::Device,
    target: Target,
    scene: Scene,
    host: HostReader,
    planned: Option<Planned>,
    stats: Stats,
}

/// What the latest frame took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The draw calls, including those of layers and 3D views.
    pub draw_calls: usize,
    /// The bytes written to buffers and textures.
    pub uploaded_bytes: usize,
    /// The passes before the one that draws to the target.
    pub layer_passes: usize,
    /// The pixels that those passes filled.
    pub layer_pixels: usize,
    /// The memory that glyphs, images and gradients hold.
    pub atlas_bytes: usize,
    /// The memory that layers and the pictures of 3D views hold.
    pub layer_bytes: usize,
}

/// What the scene's plan was made for.
struct Planned {
    root: Option<SharedId>,
    /// Keeps a later root from getting the same id.
    _watch: Option<Watch<Segment>>,
    viewport: UVec2,
    setting: Setting,
}

impl Renderer {
    /// A renderer for targets of this description. Each pipeline is compiled when a list first needs it.
    pub fn new(device: &wgpu::Device, target: Target) -> Self {
        let textures = Textures::new(device);
        let scene = Scene::new(device, &textures);
        let host = HostReader::new(textures);
        Self { device: device.clone(), target, scene, host, planned: None, stats: Stats::default() }
    }

    /// Gives `Primitive::Shader`s with this name their colour, in place of any earlier shader of that name.
    ///
    /// `wgsl` defines `shade`, and whatever that calls. `position` is measured from the shape's top left corner, and the
    /// result is sRGB with straight alpha:
    ///
    /// ```wgsl
    /// fn shade(position: vec2f, size: vec2f) -> vec4f {
    ///     return vec4f(position / size, 0.0, 1.0);
    /// }
    /// ```
    ///
    /// # Errors
    ///
    /// If it does not compile, or takes a name that the renderer's own shader uses. Nothing changes then.
    pub fn register_shader(&mut self, name: &str, wgsl: &str) -> Result<(), ShaderError> {
        self.scene.register_shader(name, wgsl, self.target)?;
        self.planned = None;
        Ok(())
    }

    /// Has elements with `decorator: shader(name)` show `texture`, stretched to their shape. Call it again whenever the
    /// texture has been drawn to, since what lies under a filter is otherwise kept as it was.
    ///
    /// # Errors
    ///
    /// Unless it is a filterable 2D texture of one sample, with the usage `TEXTURE_BINDING`, that gives premultiplied
    /// sRGB values as they are. `Rgba8Unorm` does, and can be drawn to through an `Rgba8UnormSrgb` view.
    pub fn set_texture(&mut self, name: &str, texture: &wgpu::Texture) -> Result<(), GpuError> {
        let can_bind = HostReader::can_read(texture) && texture.usage().contains(wgpu::TextureUsages::TEXTURE_BINDING);
        if !can_bind || texture.format().is_srgb() {
            return Err(GpuError::Texture(name.into()));
        }
        self.scene.set_texture(name, texture, &self.host.textures);
        self.planned = None;
        Ok(())
    }

    /// Uploads what is new in `list` and records its layers, ready for [`Renderer::draw`]. New 3D views are drawn
    /// at once, in submissions of their own.
    ///
    /// `behind` is the host's picture as it stands at this point of `encoder`, for backdrops to show. It is read if it has
    /// one sample and the usage `TEXTURE_BINDING` or `COPY_SRC`; otherwise backdrops show only the UI behind them.
    ///
    /// `encoder` must be submitted before the next list is prepared.
    pub fn prepare(
        &mut self,
        queue: &wgpu::Queue,
        encoder: &mut wgpu::CommandEncoder,
        list: &DrawList,
        behind: Option<&wgpu::Texture>,
    ) {
        // No target can be larger.
        let size = list.size.min(UVec2::splat(self.device.limits().max_texture_dimension_2d));
        let host = self.describe(behind);
        let setting = Setting { target: self.target, size, owns_pass: false, clear: None, host };
        self.prepare_for(setting, queue, encoder, list, behind);
    }

    /// Draws the prepared list over the pass's viewport, which should be of the list's size.
    ///
    /// It changes the pass's pipeline and its first two bind groups.
    pub fn draw(&self, pass: &mut wgpu::RenderPass) {
        let plan = self.scene.plan();
        plan.run_draws(plan.last.clone(), pass, &self.scene.bindings(None));
    }

    /// Draws `list` in the top left of `view`, a view of a whole texture, and submits that.
    ///
    /// The texture is first cleared to `clear`. With `None` it keeps its picture, which backdrops show as they do for
    /// [`Renderer::prepare`].
    pub fn render(
        &mut self,
        queue: &wgpu::Queue,
        list: &DrawList,
        view: &wgpu::TextureView,
        clear: Option<Color>,
    ) -> wgpu::SubmissionIndex {
        let texture = view.texture();
        let behind = clear.is_none().then_some(texture);
        let setting = Setting {
            target: Target { depth_stencil: None, ..self.target },
            size: uvec2(texture.width(), texture.height()),
            owns_pass: true,
            clear,
            host: self.describe(behind),
        };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        self.prepare_for(setting, queue, &mut encoder, list, behind);
        self.draw(&mut begin_pass(&mut encoder, view, self.scene.plan().clear, self.target.encoding));
        queue.submit([encoder.finish()])
    }

    /// What the latest list took to prepare and takes to draw.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    fn describe(&self, behind: Option<&wgpu::Texture>) -> Option<HostPicture> {
        let texture = behind.filter(|texture| HostReader::can_read(texture))?;
        // It is read in its own format, which may differ from that of the view that is drawn to.
        let is_like_target = texture.format() == self.target.format;
        let encoding: Encoding = if is_like_target { self.target } else { Target::new(texture.format()) }.encoding;
        Some(HostPicture { size: uvec2(texture.width(), texture.height()), encoding })
    }

    fn prepare_for(
        &mut self,
        setting: Setting,
        queue: &wgpu::Queue,
        encoder: &mut wgpu::CommandEncoder,
        list: &DrawList,
        behind: Option<&wgpu::Texture>,
    ) {
        let root = list.root.as_ref().map(Shared::id);
        let is_same =
            |planned: &Planned| (planned.root, planned.viewport, planned.setting) == (root, list.size, setting);
        let is_new = !self.planned.as_ref().is_some_and(is_same);
        let mut uplink = Uplink { device: &self.device, queue, bytes: 0, draw_calls: 0 };
        if is_new {
            self.scene.update(list, setting, &mut uplink);
            let _watch = list.root.as_ref().map(Shared::watch);
            self.planned = Some(Planned { root, _watch, viewport: list.size, setting });
        }

        let plan = self.scene.plan();
        self.stats = Stats {
            draw_calls: plan.last.len() + uplink.draw_calls,
            uploaded_bytes: uplink.bytes,
            atlas_bytes: self.scene.bitmap_bytes(),
            layer_bytes: self.scene.layer_bytes(),
            ..Stats::default()
        };
        let host = behind.filter(|_| !plan.reads.is_empty()).map(|host| self.host.read(host, &plan.reads, encoder));
        let bindings = self.scene.bindings(host.as_ref());
        for pass in plan.passes.iter().filter(|pass| is_new || (pass.is_live && host.is_some())) {
            plan.run_pass(pass, encoder, &bindings);
            self.stats.draw_calls += pass.draws.len();
            self.stats.layer_passes += 1;
            self.stats.layer_pixels += pass.size.element_product() as usize;
        }
    }
}
