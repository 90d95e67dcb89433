//! The window, and putting pictures in it.

use std::fmt::Display;
use std::sync::Arc;

use footlight_draw::{Color, DrawList, Rect};
use wgpu::CurrentSurfaceTexture;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorGrabMode, Window};

use super::{Error, Options, cause};
use crate::connection::Connection;
use crate::{GpuError, Renderer, Target};

pub struct Screen {
    pub window: Arc<Window>,
    /// As the window last reported it. Asking would panic on X11 if another program had just destroyed the window.
    pub size: PhysicalSize<u32>,
    instance: wgpu::Instance,
    /// `None` from when it is lost until the next picture.
    surface: Option<wgpu::Surface<'static>>,
    config: wgpu::SurfaceConfiguration,
    is_configured: bool,
    has_input_method: bool,
    gpu: Connection,
    renderer: Renderer,
}

/// How an attempt to show a picture ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Shown,
    /// The window cannot be seen. It asks for a redraw when it can.
    Hidden,
    /// The surface was not ready, but should be soon.
    TryAgain,
}

impl Screen {
    pub fn open(event_loop: &ActiveEventLoop, options: &Options) -> Result<Self, Error> {
        let size = LogicalSize::new(options.size.x.max(1), options.size.y.max(1));
        let attributes = Window::default_attributes().with_title(&options.title).with_inner_size(size);
        // The connection to screen readers shows it.
        let attributes = attributes.with_visible(!cfg!(feature = "accesskit"));
        let window = Arc::new(event_loop.create_window(attributes).map_err(|error| Error::Window(cause(&error)))?);
        let display = Box::new(event_loop.owned_display_handle());
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_with_display_handle_from_env(display));
        if pollster::block_on(instance.enumerate_adapters(wgpu::Backends::all())).is_empty() {
            return Err(GpuError::NoAdapter.into());
        }
        let surface = instance.create_surface(window.clone()).map_err(failed)?;
        let gpu = Connection::open(&instance, Some(&surface))?;

        let mut config =
            surface.get_default_config(&gpu.adapter, 1, 1).ok_or_else(|| failed("it cannot be drawn to"))?;
        // These take sRGB values as they are, so the UI needs no pass of its own.
        let direct = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        let formats = surface.get_capabilities(&gpu.adapter).formats;
        config.format = formats.into_iter().find(|format| direct.contains(format)).unwrap_or(config.format);
        config.present_mode = wgpu::PresentMode::AutoVsync;

        let mut renderer = Renderer::new(&gpu.device, Target::new(config.format));
        for (name, source) in &options.shaders {
            renderer.register_shader(name, source)?;
        }
        let size = window.inner_size();
        Ok(Self {
            window,
            size,
            instance,
            surface: Some(surface),
            config,
            is_configured: false,
            has_input_method: false,
            gpu,
            renderer,
        })
    }

    pub fn set_vsync(&mut self, is_on: bool) {
        let mode = if is_on { wgpu::PresentMode::AutoVsync } else { wgpu::PresentMode::AutoNoVsync };
        self.is_configured &= std::mem::replace(&mut self.config.present_mode, mode) == mode;
    }

    pub fn lock_pointer(&self, is_locked: bool) {
        // Each system has only some of the modes. With none, the mouse still reports its motion.
        let modes =
            if is_locked { [CursorGrabMode::Locked, CursorGrabMode::Confined] } else { [CursorGrabMode::None; 2] };
        _ = self.window.set_cursor_grab(modes[0]).or_else(|_| self.window.set_cursor_grab(modes[1]));
        self.window.set_cursor_visible(!is_locked);
    }

    /// Puts the input method's window beside `caret`, or turns it off.
    pub fn place_input_method(&mut self, caret: Option<Rect>) {
        // Turning it on again would end a composition on some systems.
        if std::mem::replace(&mut self.has_input_method, caret.is_some()) != caret.is_some() {
            self.window.set_ime_allowed(caret.is_some());
        }
        if let Some(caret) = caret {
            let (place, size) = (caret.min.to_array(), caret.size().to_array());
            self.window.set_ime_cursor_area(PhysicalPosition::<f32>::from(place), PhysicalSize::<f32>::from(size));
        }
    }

    /// Draws `list` over black and presents it.
    pub fn show(&mut self, list: &DrawList) -> Result<Outcome, Error> {
        let max_side = self.gpu.device.limits().max_texture_dimension_2d;
        let size = (self.size.width.min(max_side), self.size.height.min(max_side));
        if size.0 == 0 || size.1 == 0 {
            return Ok(Outcome::Hidden);
        }
        let surface = match &mut self.surface {
            Some(surface) => surface,
            lost => lost.insert(self.instance.create_surface(self.window.clone()).map_err(failed)?),
        };
        if !self.is_configured || size != (self.config.width, self.config.height) {
            (self.config.width, self.config.height) = size;
            // The window can change or vanish at any moment, and an uncaught error would be a panic.
            let scope = self.gpu.device.push_error_scope(wgpu::ErrorFilter::Validation);
            surface.configure(&self.gpu.device, &self.config);
            self.is_configured = pollster::block_on(scope.pop()).is_none();
            if !self.is_configured {
                self.surface = None;
                return Ok(Outcome::TryAgain);
            }
        }
        let texture = match surface.get_current_texture() {
            CurrentSurfaceTexture::Success(texture) => texture,
            CurrentSurfaceTexture::Suboptimal(texture) => {
                self.is_configured = false;
                texture
            }
            CurrentSurfaceTexture::Occluded => return Ok(Outcome::Hidden),
            CurrentSurfaceTexture::Timeout => return Ok(Outcome::TryAgain),
            CurrentSurfaceTexture::Outdated => {
                self.is_configured = false;
                return Ok(Outcome::TryAgain);
            }
            CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => {
                (self.surface, self.is_configured) = (None, false);
                return Ok(Outcome::TryAgain);
            }
        };
        let view = texture.texture.create_view(&Default::default());
        self.renderer.render(&self.gpu.queue, list, &view, Some(Color::BLACK));
        self.window.pre_present_notify();
        self.gpu.queue.present(texture);
        Ok(Outcome::Shown)
    }
}

fn failed(error: impl Display) -> Error {
    Error::Window(error.to_string())
}
